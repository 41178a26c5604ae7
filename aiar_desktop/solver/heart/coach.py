"""The coach of Heart to Heart."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from aiar_desktop.engine.card_names import card_name, rank_name
from aiar_desktop.engine.cards import DRAW, RANKS, Move, cards_of
from aiar_desktop.engine.heart.position import HeartPosition
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.solver.answers import Checkpoint, Solution, Solver, carry_on
from aiar_desktop.solver.coach import NO_ORDER, Coach, Explanation, Furthest, Remark
from aiar_desktop.solver.heart.reasons import KINDS, at_a_glance
from aiar_desktop.solver.heart.solver import HeartSolver, spares_of

_MOST_SENTENCES: Final = 2


class HeartCoach(Coach[HeartPosition]):
    kinds = KINDS

    def plain_reason(
        self, position: HeartPosition, checkpoint: Checkpoint = carry_on
    ) -> Explanation | None:
        return at_a_glance(position)

    def why_lost(self, position: HeartPosition, checkpoint: Checkpoint = carry_on) -> Explanation:
        reason = at_a_glance(position) or _short_of_spares(position)
        return reason or super().why_lost(position, checkpoint)

    def why_good(
        self,
        position: HeartPosition,
        solution: Solution,
        solver: Solver,
        checkpoint: Checkpoint = carry_on,
    ) -> tuple[Remark, ...]:
        pair = next((move for move in solution.moves if move is not DRAW), None)
        if pair is None:
            return ()
        draws = solution.moves.index(pair)
        remarks = _on_drawing(position, draws, pair) if draws else _on_pairing(position, pair)
        return tuple(islice(remarks, _MOST_SENTENCES))

    def furthest(
        self, position: HeartPosition, solver: Solver, checkpoint: Checkpoint = carry_on
    ) -> Furthest:
        moves = HeartSolver(position).best_line(position)
        return Furthest(moves, tuple(filter(None, position.replay(moves).heart)), proved=True)


def _short_of_spares(position: HeartPosition) -> Explanation | None:
    """The ranks with which more spares would win. One that has just lost the game is among them."""
    solver, spares = HeartSolver(position), spares_of(position)
    steps = tuple(
        Remark(
            Phrase("With more {ranks} to draw, it could be won.", ranks=rank_name(rank, True)),
            tuple(position.of_rank(rank)),
        )
        for rank in RANKS
        if not solver.fewest_left(position.filled, (*spares[:rank], 4, *spares[rank + 1 :]))
    )
    lost = Remark(Phrase("No order of the remaining cards clears the table."))
    return Explanation(NO_ORDER, (lost, *steps)) if steps else None


def _on_drawing(position: HeartPosition, draws: int, pair: Move) -> Iterator[Remark]:
    card, spare = cards_of(pair)
    names = {"spare": card_name(spare), "card": card_name(card)}
    if draws == 1:
        text = Phrase("The next card is the {spare}, which pairs with the {card}.", **names)
    else:
        text = Phrase(
            "Draw {count} times, until you see the {spare}. It pairs with the {card}.",
            count=draws,
            **names,
        )
    yield Remark(text, (card,))
    # The line takes the soonest pair that wins, so any that comes sooner loses.
    for sooner, trap in position.coming_pairs():
        if sooner < draws:
            ranks = rank_name(trap.card.rank, plural=True)
            yield Remark(Phrase("Pairing {ranks} before then would lose.", ranks=ranks))


def _on_pairing(position: HeartPosition, pair: Move) -> Iterator[Remark]:
    rank = cards_of(pair)[0].rank
    rest, ranks = tuple(position.play(pair).of_rank(rank)), rank_name(rank, plural=True)
    if not rest:
        yield Remark(Phrase("It is safe: that leaves no {ranks} in the heart.", ranks=ranks))
    elif len(rest) == 1:
        text = Phrase("It is safe: the {card} still has a partner to draw.", card=card_name(*rest))
        yield Remark(text, rest)
    else:
        text = Phrase("The last two {ranks} can then be freed together.", ranks=ranks)
        yield Remark(text, rest)
