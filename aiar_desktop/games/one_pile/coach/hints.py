"""Which move a hint gives, and what is good about it. No card that is face down is named."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, pairwise

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import DRAW, Card, Move
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.coach import rules_of_thumb
from aiar_desktop.games.one_pile.coach.plain import plain_reason
from aiar_desktop.games.one_pile.coach.reasons import Why
from aiar_desktop.games.one_pile.coach.words import LONGEST_STEP, named, remark, run_of, the
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.solver.answers import Solution, Solver
from aiar_desktop.solver.coach import Remark

_SHORTEST_RUN, _LONGEST_RUN = 3, 6
"""Of those worth numbering on the table."""
_SOON = 8
"""In moves."""
_PATIENCE = 6
"""How many checkpoints, a millisecond or two apart, the proof of a favoured move may take."""


class _TooSlowError(Exception):
    pass


def favoured_win(
    position: PilePosition, solver: Solver, checkpoint: Checkpoint = carry_on
) -> Solution:
    """It begins with the winning move that the rules favour, among those quickly proved."""
    solution = solver.solve(position, checkpoint)
    for card in rules_of_thumb.ranked(position) if solution.moves else ():
        if card == solution.moves[0]:
            break
        with suppress(_TooSlowError):
            if (rest := solver.solve(position.play(card), _impatient(checkpoint))).wins:
                return Solution(rest.outlook, (card, *rest.moves))
    return solution


def _impatient(checkpoint: Checkpoint) -> Checkpoint:
    calls = count()

    def check() -> None:
        checkpoint()
        if next(calls) == _PATIENCE:
            raise _TooSlowError

    return check


def why_good(
    position: PilePosition, solution: Solution, solver: Solver, checkpoint: Checkpoint = carry_on
) -> tuple[Remark, ...]:
    """Two at most of: that the first move alone wins, the reason for it, and its run."""
    if not solution.moves:
        return ()
    legal = rules_of_thumb.ranked(position) if position.rules.is_one_chain else position.legal_moves
    others: list[Move] = [other for other in legal if other != solution.moves[0]]

    def loses(move: Move) -> bool:
        return solution.wins and not solver.finds_win(position.play(move), checkpoint)

    # A reason must tell the move from its most tempting rival.
    loser = next(filter(loses, others), None)
    rival = loser or next(iter(others), None)
    only = loser and all(map(loses, others)) and remark(Phrase("It is the only move that wins."))
    reason = next(_reasons(position, solution, rival, bool(loser), solver, checkpoint), None)
    run = _run(position, solution.moves)
    if reason and reason.run and not solver.finds_win(position.replay(reason.run), checkpoint):
        reason = reason._replace(run=())  # the player would take numbered cards for advice
    onward = None
    if len(run) >= _SHORTEST_RUN and not (reason and reason.run):
        onward = Remark(Phrase("It starts the run {run}.", run=run_of(run)), run=run)
        if rival is DRAW:
            reason = None  # the run is the reason not to draw
    return tuple(each for each in (only, reason, onward) if each)[:2]


def _reasons(
    position: PilePosition,
    solution: Solution,
    rival: Move | None,
    loses: bool,
    solver: Solver,
    checkpoint: Checkpoint,
) -> Iterator[Remark]:
    """The most telling comes first."""
    move, one_chain = solution.moves[0], position.rules.is_one_chain
    if rival is None:
        yield remark(
            Phrase("No card fits.") if move is DRAW else Phrase("It is the only card that fits.")
        )
        return
    if isinstance(rival, Card):
        proof = _proof(position, rival, checkpoint) if loses else None
        rule = None
        if one_chain and isinstance(move, Card):
            rule = rules_of_thumb.preferring(position, move, rival)
        # A rule can be used again, so only a proof that is seen at a glance comes before it.
        if rule and not (proof and proof.supposed):
            yield rule.remark
        if proof:
            yield proof
        if not one_chain:
            yield from _kept_for_later(position, rival, solution.moves)
    if loses and not position.rules.hides_covered:
        yield from _freed_in_time(position, solution.moves)
    instead = the(rival) if isinstance(rival, Card) else Phrase("drawing now")
    if loses and position.rules.hides_cards:
        yield remark(Phrase("As the hidden cards lie, {move} would lose.", move=instead))
    elif loses:
        yield remark(Phrase("No simple check shows it, but {move} would lose.", move=instead))
    elif not position.rules.scored:
        yield remark(Phrase("Every card that fits can still win."))
    else:
        ours, theirs = (solver.solve(position.play(m), checkpoint).score for m in (move, rival))
        if ours is not None and theirs is not None:
            yield remark(_compared(instead, ours - theirs))


def _compared(move: Phrase, cost: int) -> Phrase:
    if cost:
        return Phrase(
            "As the hidden cards lie, {move} would score {cost} less.", move=move, cost=cost
        )
    return Phrase("As the hidden cards lie, {move} would score just as much.", move=move)


def _proof(position: PilePosition, card: Card, checkpoint: Checkpoint) -> Remark | None:
    """That the card loses: in full if that takes one step, and otherwise its gist."""
    after, name = position.play(card), named(card)
    if position.rules.hides_covered and not set(after.free_cards) <= set(position.free_cards):
        return None  # the proof might name a card that is still face down
    if after.is_dead_end:
        text = Phrase("After the {card}, nothing would fit.", card=name)
        return remark(text)._replace(supposed=(card,))
    if not (reason := plain_reason(after, checkpoint)):
        return None
    first, *more = reason.steps
    text = Phrase("After the {card}: {proof}", card=name, proof=first.text)
    if first.run:
        return remark(Phrase("The {card} soon leads to a dead end.", card=name))
    if not more and len(str(text)) <= LONGEST_STEP:
        return remark(text)._replace(supposed=(card,))
    if reason.steps[-1].supposed:
        text = Phrase("After the {card}, every way on soon goes wrong.", card=name)
    elif reason.kind == Why.LAST_CARD:
        text = Phrase("After the {card}, the wrong cards would have to come last.", card=name)
    elif reason.kind in (Why.SPLIT, Why.WALLED, Why.ONE_WAY):
        text = Phrase("The {card} would leave too few links between the ranks.", card=name)
    else:
        text = Phrase("The {card} would leave a rank short of neighbours.", card=name)
    return remark(text)


def _kept_for_later(position: PilePosition, card: Card, moves: Sequence[Move]) -> Iterator[Remark]:
    for move, following in pairwise(moves):
        if move == card and isinstance(following, Card) and following in _in_view(position):
            text = Phrase(
                "Keep the {card}: later it leads to the {following}.",
                card=named(card),
                following=named(following),
            )
            yield remark(text)


def _freed_in_time(position: PilePosition, moves: Sequence[Move]) -> Iterator[Remark]:
    for card in position.play(moves[0]).free_cards:
        if card not in position.free_cards and card in moves[:_SOON]:
            yield remark(Phrase("It frees the {card}, which is needed soon.", card=named(card)))


def _run(position: PilePosition, moves: Sequence[Move]) -> tuple[Card, ...]:
    """The first cards of the moves, as far as they are in view and the next hints would agree."""
    run: list[Card] = []
    here, one_chain = position, position.rules.is_one_chain
    for move in moves[:_LONGEST_RUN]:
        if not isinstance(move, Card) or move not in _in_view(position):
            break
        if one_chain and run and move != rules_of_thumb.ranked(here)[0]:
            break
        run.append(move)
        here = here.play(move)
    return tuple(run)


def _in_view(position: PilePosition) -> tuple[Card, ...]:
    return position.free_cards if position.rules.hides_covered else position.table_cards
