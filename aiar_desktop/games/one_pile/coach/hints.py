"""What is good about the move that a hint gives."""

from collections.abc import Iterator
from itertools import islice, pairwise, takewhile
from operator import itemgetter

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import DRAW, RANKS, Card, Move
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.coach.cases import LONGEST_STEP
from aiar_desktop.games.one_pile.coach.plain import plain_reason
from aiar_desktop.games.one_pile.coach.words import named, remark
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.solver.answers import Solution, Solver
from aiar_desktop.solver.coach import Remark

_MOST_SENTENCES = 2
_SHORTEST_RUN = 4


def why_good(
    position: PilePosition, solution: Solution, solver: Solver, checkpoint: Checkpoint = carry_on
) -> tuple[Remark, ...]:
    """Short, true sentences on the solution's first move. They name no card that is face down."""
    if not solution.moves:
        return ()
    sentences = (
        *_against_the_others(position, solution, solver, checkpoint),
        *islice(_what_follows(position, solution.moves), 1),
    )
    return tuple(map(remark, sentences[:_MOST_SENTENCES]))


def _against_the_others(
    position: PilePosition, solution: Solution, solver: Solver, checkpoint: Checkpoint
) -> Iterator[Phrase]:
    move = solution.moves[0]
    others = [other for other in position.legal_moves if other != move]
    if not others:
        yield Phrase("No card fits.") if move is DRAW else Phrase("It is the only card that fits.")
    elif solution.wins:
        losing = [each for each in others if not solver.finds_win(position.play(each), checkpoint)]
        if losing == others:
            yield Phrase("It is the only move that wins.")
        warnings = (_warning(position, card, checkpoint) for card in losing if card is not DRAW)
        if plainest := min(filter(None, warnings), key=itemgetter(0), default=None):
            yield plainest[1]


def _warning(
    position: PilePosition, card: Card, checkpoint: Checkpoint
) -> tuple[int, Phrase] | None:
    """The effort and the words of a brief proof that the card loses."""
    after = position.play(card)
    if position.rules.hides_covered and not set(after.free_cards) <= set(position.free_cards):
        return None  # the proof might name a card that is still face down
    if after.is_dead_end:
        return 0, Phrase("After the {card}, nothing would fit.", card=named(card))
    if not (reason := plain_reason(after, checkpoint)):
        return None
    proof = remark(*(step.text for step in reason.steps)).text
    if len(str(proof)) > LONGEST_STEP:
        return None
    if not reason.by_lines:
        proof = Phrase("After the {card}: {proof}", card=named(card), proof=proof)
    return reason.effort, proof


def _what_follows(position: PilePosition, moves: tuple[Move, ...]) -> Iterator[Phrase]:
    """The most telling comes first."""
    before_a_draw = takewhile(lambda move: move is not DRAW, moves)
    run = [move for move in before_a_draw if isinstance(move, Card)]
    if not run:
        return
    after = position.play(run[0])
    freed = [card for card in after.free_cards if card not in position.free_cards]
    if position.stock and len(run) > 2:
        yield Phrase("It starts a run of {count} cards.", count=len(run))
    if position.rules.hides_covered:
        if freed:
            yield Phrase("It turns up two cards.") if freed[1:] else Phrase("It turns up a card.")
        return
    if (straight := _straight(run)) >= _SHORTEST_RUN:
        yield Phrase(
            "It starts a straight run of {count} cards, to the {card}.",
            count=straight,
            card=named(run[straight - 1]),
        )
    if freed and after.fits(freed[0]):
        yield Phrase("It frees the {card}, which can follow it.", card=named(freed[0]))
    if freed and freed[0].rank not in {card.rank for card in position.free_cards}:
        yield Phrase("It frees the {card}, a rank that was out of reach.", card=named(freed[0]))


def _straight(run: list[Card]) -> int:
    """How many cards are played before the ranks turn round."""
    steps = [(later.rank - card.rank) % len(RANKS) for card, later in pairwise(run)]
    return 1 + sum(1 for _ in takewhile(lambda step: step == steps[0], steps))
