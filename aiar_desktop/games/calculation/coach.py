"""The coach of Calculation."""

from collections.abc import Sequence
from functools import reduce
from types import MappingProxyType

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.card_names import card_name, rank_name
from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.reasons import difference
from aiar_desktop.games.calculation.solver.blocking import Blocker, deadlock, most_taken, tangle
from aiar_desktop.solver.answers import Solution, Solver
from aiar_desktop.solver.coach import NO_ORDER, Coach, Explanation, Remark

DEADLOCK, NO_ROOM, TANGLE = "deadlock", "no-room", "tangle"

_MOST_COUNTED = 7
"""With more cards, counting what each foundation can take is no longer quick."""


class CalculationCoach(Coach[CalculationPosition]):
    kinds = MappingProxyType(
        {
            DEADLOCK: Phrase("Blocking cards"),
            NO_ROOM: Phrase("Pile out of order"),
            TANGLE: Phrase("Tangled piles"),  # only in stored games
            NO_ORDER: Coach.kinds[NO_ORDER],
        }
    )

    def plain_reason(
        self, position: CalculationPosition, checkpoint: Checkpoint = carry_on
    ) -> Explanation | None:
        if blockers := deadlock(position):
            return Explanation(DEADLOCK, _deadlock_steps(blockers))
        tangles = [tangle(position, waste, checkpoint) for waste in position.wastes]
        for cards in sorted(tangles, key=len):
            runs = [most_taken(cards, ranks) for ranks in position.to_come]
            if sum(map(len, runs)) < len(cards) <= _MOST_COUNTED:
                return Explanation(NO_ROOM, _no_room_steps(cards, runs))
        return None

    def why_good(
        self,
        position: CalculationPosition,
        solution: Solution,
        solver: Solver,
        checkpoint: Checkpoint = carry_on,
    ) -> tuple[Remark, ...]:
        if not solution.moves:
            return ()
        first = next(move for move in position.legal_moves if move == solution.moves[0])
        reason = difference(position, first, [m for m in position.legal_moves if m != first])
        return (reason,) if reason else ()


def _deadlock_steps(blockers: Sequence[Blocker]) -> tuple[Remark, ...]:
    cards = tuple(each.card for each in blockers)
    if len(blockers) == 1:
        text = Phrase(
            "The {card} must wait for one of the {ranks}. It lies on all that are left.",
            card=card_name(cards[0]),
            ranks=_awaited_ranks(blockers[0]),
        )
        return (Remark(text, (*cards, *blockers[0].awaited)),)
    ending = Phrase("So these cards block one another: none can move first.")
    return (*map(_wait, blockers), Remark(ending, cards))


def _wait(blocker: Blocker) -> Remark:
    holders = (
        Phrase("this card") if card == blocker.card else Phrase("the {card}", card=card_name(card))
        for card in blocker.holders
    )
    text = Phrase(
        "The {card} must wait for one of the {ranks}. None can be had until {holders} moves.",
        card=card_name(blocker.card),
        ranks=_awaited_ranks(blocker),
        holders=reduce(_either, holders),
    )
    return Remark(text, tuple(dict.fromkeys((blocker.card, *blocker.awaited, *blocker.holders))))


def _no_room_steps(cards: Sequence[Card], runs: Sequence[Sequence[Card]]) -> tuple[Remark, ...]:
    """One step for each foundation that can take any, with as many lit as it can take."""
    order = Phrase("These {count} cards must leave their pile from the top down.", count=len(cards))
    takes = (
        Remark(
            Phrase(
                "In that order, foundation {number} can take only {count} of them.",
                number=number,
                count=len(run),
            ),
            tuple(run),
        )
        for number, run in enumerate(runs, 1)
        if run
    )
    shortfall = Phrase(
        "That makes room for only {total} of the {count}.",
        total=sum(map(len, runs)),
        count=len(cards),
    )
    return Remark(order, tuple(cards)), *takes, Remark(shortfall, tuple(cards))


def _awaited_ranks(blocker: Blocker) -> Phrase:
    ranks = sorted({card.rank for card in blocker.awaited})
    names = (rank_name(rank, plural=True) for rank in ranks)
    return reduce(_either, names)


def _either(one: Phrase, other: Phrase) -> Phrase:
    return Phrase("{one} or {other}", one=one, other=other)
