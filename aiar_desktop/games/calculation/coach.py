"""The coach of Calculation."""

from collections.abc import Sequence
from functools import reduce
from types import MappingProxyType

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.card_names import card_name, rank_name
from aiar_desktop.engine.cards import Card, Transfer
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.calculation.foundations import FOUNDATIONS, WASTES
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.solver.blocking import Blocker, deadlock, room_for, tangle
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
            TANGLE: Phrase("Tangled piles"),
            NO_ORDER: Coach.kinds[NO_ORDER],
        }
    )

    def plain_reason(
        self, position: CalculationPosition, checkpoint: Checkpoint = carry_on
    ) -> Explanation | None:
        if blockers := deadlock(position):
            return Explanation(DEADLOCK, _deadlock_steps(blockers), checkable=True, short=True)
        tangles = [tangle(position, [waste], checkpoint) for waste in position.wastes]
        for cards in sorted(tangles, key=len):
            room = [room_for(cards, ranks) for ranks in position.to_come]
            if sum(room) < len(cards) <= _MOST_COUNTED:
                return Explanation(NO_ROOM, _no_room_steps(cards, room), checkable=True, short=True)
        return None

    def why_lost(
        self, position: CalculationPosition, checkpoint: Checkpoint = carry_on
    ) -> Explanation:
        if reason := self.plain_reason(position, checkpoint):
            return reason
        if cards := tangle(position, position.wastes, checkpoint):
            text = Phrase(
                "However these cards are shared among the foundations, one of them has to wait "
                "for a card under it: {cards}.",
                cards=_listed([card_name(card) for card in cards]),
            )
            return Explanation(TANGLE, (Remark(text, tuple(cards)),), short=True)
        text = Phrase("Wherever the stock's cards are put, some of them will block one another.")
        return Explanation(NO_ORDER, (Remark(text),))

    def why_good(
        self,
        position: CalculationPosition,
        solution: Solution,
        solver: Solver,
        checkpoint: Checkpoint = carry_on,
    ) -> tuple[Remark, ...]:
        first, *rest = (move for move in solution.moves if isinstance(move, Transfer))
        if first.target in WASTES:
            later = next((move.target for move in rest if move.card == first.card), None)
            if later is None:
                return ()
            text = Phrase(
                "The {card} will go to foundation {number}.",
                card=card_name(first.card),
                number=FOUNDATIONS.index(later) + 1,
            )
            return (Remark(text),)
        under = [waste[-2] for waste in position.wastes if waste[1:] and waste[-1] == first.card]
        return tuple(
            Remark(Phrase("That uncovers the {card}.", card=card_name(card)), (card,))
            for card in under
        )


def _deadlock_steps(blockers: Sequence[Blocker]) -> tuple[Remark, ...]:
    cards = tuple(each.card for each in blockers)
    if len(blockers) == 1:
        text = Phrase(
            "No foundation can take the {card} before one of the {ranks}, and it lies on all "
            "that are left.",
            card=card_name(cards[0]),
            ranks=_awaited_ranks(blockers[0]),
        )
        return (Remark(text, (*cards, *blockers[0].awaited)),)
    opening = Phrase(
        "These cards block one another, so none of them can be the first to move: {cards}.",
        cards=_listed([card_name(card) for card in cards]),
    )
    return (Remark(opening, cards), *map(_wait, blockers))


def _wait(blocker: Blocker) -> Remark:
    text = Phrase(
        "No foundation can take the {card} before one of the {ranks}. To play any of those, you "
        "would have to move the {holders}.",
        card=card_name(blocker.card),
        ranks=_awaited_ranks(blocker),
        holders=reduce(
            lambda one, other: Phrase("{card} or the {other}", card=one, other=other),
            map(card_name, blocker.holders),
        ),
    )
    return Remark(text, tuple(dict.fromkeys((blocker.card, *blocker.awaited, *blocker.holders))))


def _no_room_steps(cards: Sequence[Card], room: Sequence[int]) -> tuple[Remark, ...]:
    order = Phrase(
        "These {count} cards must leave their pile in this order: {ranks}.",
        count=len(cards),
        ranks=_listed([card_name(card) for card in cards]),
    )
    shortfall = Phrase(
        "In that order, the four foundations can take at most {sum} of them: {total} of {count}.",
        sum=" + ".join(map(str, room)),
        total=sum(room),
        count=len(cards),
    )
    return Remark(order, tuple(cards)), Remark(shortfall, tuple(cards))


def _awaited_ranks(blocker: Blocker) -> Phrase:
    ranks = sorted({card.rank for card in blocker.awaited})
    names = (rank_name(rank, plural=True) for rank in ranks)
    return reduce(lambda one, other: Phrase("{one} or {other}", one=one, other=other), names)


def _listed(names: Sequence[Phrase]) -> Phrase:
    return reduce(lambda one, other: Phrase("{one}, {other}", one=one, other=other), names)
