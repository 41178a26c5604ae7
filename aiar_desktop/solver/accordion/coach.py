"""The coach of Accordion."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from aiar_desktop.engine.accordion.position import AccordionPosition
from aiar_desktop.engine.card_names import card_name, rank_name
from aiar_desktop.engine.cards import Move, cards_of
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.solver.accordion.beam import Beam, Step, search, sweeper_ranks
from aiar_desktop.solver.accordion.reasons import (
    KINDS,
    at_a_glance,
    cut_off_cards,
    groups,
    untouched_card,
)
from aiar_desktop.solver.accordion.solver import moves_along
from aiar_desktop.solver.answers import Checkpoint, Solution, Solver, carry_on
from aiar_desktop.solver.coach import Coach, Explanation, Furthest, Remark

_MOST_SENTENCES: Final = 2
_MOST_COMPARED: Final = 6
"""Among more moves there is hardly ever only one that wins."""
_FEWEST_SWEEPERS: Final = 3
_FURTHEST_WIDTHS: Final = (1, 8, 64)


class AccordionCoach(Coach[AccordionPosition]):
    kinds = KINDS

    def plain_reason(
        self, position: AccordionPosition, checkpoint: Checkpoint = carry_on
    ) -> Explanation | None:
        return at_a_glance(position)

    def why_lost(
        self, position: AccordionPosition, checkpoint: Checkpoint = carry_on
    ) -> Explanation:
        reason = at_a_glance(position) or untouched_card(position, checkpoint)
        return reason or super().why_lost(position, checkpoint)

    def why_good(
        self,
        position: AccordionPosition,
        solution: Solution,
        solver: Solver,
        checkpoint: Checkpoint = carry_on,
    ) -> tuple[Remark, ...]:
        if not solution.moves:
            return ()
        remarks = (
            *_against_the_others(position, solution.moves[0], solver, checkpoint),
            *_what_follows(position, solution.moves),
        )
        return remarks[:_MOST_SENTENCES]

    def furthest(
        self, position: AccordionPosition, solver: Solver, checkpoint: Checkpoint = carry_on
    ) -> Furthest:
        tops = position.tops
        most_moves = len(tops) - max(2, len(groups(tops)))
        steps: list[Step] = []
        for width in _FURTHEST_WIDTHS:
            result = search(tops, Beam(width, sweeper_ranks(tops)[0]), checkpoint, only_wins=False)
            steps = max(steps, result.steps, key=len)
            if proved := result.complete or len(steps) >= most_moves:
                break
        moves = moves_along(position, steps)
        # The first pile is where the others should have gone, so it is not one of those left.
        return Furthest(moves, position.replay(moves).tops[1:], proved)


def _against_the_others(
    position: AccordionPosition, move: Move, solver: Solver, checkpoint: Checkpoint
) -> Iterator[Remark]:
    others = {other: position.play(other) for other in position.legal_moves if other != move}
    if not others:
        yield Remark(Phrase("It is the only move."))
    elif len(others) < _MOST_COMPARED and all(
        solver.is_winnable(after, checkpoint) is False for after in others.values()
    ):
        yield Remark(Phrase("It is the only move that wins."))
    yield from islice(
        (
            Remark(
                Phrase(
                    "Covering the {target} would leave the {card} with no match.",
                    target=card_name(cards_of(other)[1]),
                    card=card_name(lone[0]),
                ),
                (cards_of(other)[1], *lone),
            )
            for other, after in others.items()
            if len(lone := cut_off_cards(after)) == 1
        ),
        1,
    )


def _what_follows(position: AccordionPosition, moves: tuple[Move, ...]) -> Iterator[Remark]:
    after = position.play(moves[0])
    opened = [move for move in after.legal_moves if move not in position.legal_moves]
    if used := next((move for move in moves if move in opened), None):
        card, target = cards_of(used)
        text = Phrase(
            "It brings the {card} within reach of the {target}.",
            card=card_name(card),
            target=card_name(target),
        )
        yield Remark(text, (card, target))
    last_tops = position.replay(moves[: -_FEWEST_SWEEPERS - 1]).tops
    for rank in sweeper_ranks(last_tops)[:1]:
        saved = tuple(card for card in last_tops if card.rank == rank)
        if len(saved) >= _FEWEST_SWEEPERS and len(position.tops) > 2 * len(last_tops):
            text = Phrase(
                "This line saves {ranks} for the end.", ranks=rank_name(rank, plural=True)
            )
            yield Remark(text, saved)
