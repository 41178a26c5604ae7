"""The exact chance to clear, by following every order of the last unseen cards.

It counts the orders that lose, so its sums are of whole numbers. A count that is asked for with a
limit is exact if it is below the limit. Otherwise the true count is at least as high.
"""

from collections.abc import Iterable, Iterator
from math import factorial
from typing import NamedTuple

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.cards import Card, Transfer
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.solver.slots import (
    SLOTS_OF,
    empty_slots,
    next_slots,
    ranks_of,
)

_Ranks = tuple[int, ...]
_Piles = tuple[_Ranks, ...]
"""Sorted, since their order makes no difference. The top card of each comes first."""
_Table = tuple[int, _Piles]
"""The empty slots and the waste piles. Together they tell which ranks the stock holds."""

_OF_RANK = {rank: sum(1 << slot for slot in slots) for rank, slots in SLOTS_OF.items()}
_ANY_SLOT = -1


class _Build(NamedTuple):
    """A waste card's move to a foundation."""

    after: _Table
    slot: int
    """As a bit."""
    uncovered: _Ranks


class _Stop(NamedTuple):
    """A table that waste cards' moves lead to, with where the face-up card may then go.

    A move that does not prepare the card's place can wait, and is better made when more is known.
    """

    table: _Table
    slots: int
    piles: frozenset[_Ranks]


class _OverBudgetError(Exception):
    pass


def exact_chances(
    position: CalculationPosition, budget: float, checkpoint: Checkpoint
) -> dict[Transfer, float] | None:
    """After each legal move, or None if that takes more tables than the budget allows."""
    ending = _Ending(budget, checkpoint)
    orders = factorial(len(position.stock[1:]))
    try:
        lost = {move: ending.lost_after(position, move) for move in position.legal_moves}
    except _OverBudgetError:
        return None
    return {move: (orders - count) / orders for move, count in lost.items()}


class _Ending:
    def __init__(self, budget: float, checkpoint: Checkpoint) -> None:
        self._budget, self._checkpoint = budget, checkpoint
        self._has_plans: dict[_Table, bool] = {}
        self._lost: dict[_Table, tuple[int, bool]] = {}
        """Before a card is turned: the orders that lose, and whether that is all of them."""
        self._stops: dict[_Table, list[_Stop]] = {}

    def lost_after(self, position: CalculationPosition, move: Transfer) -> int:
        after, unseen = position.play(move), _sorted_ranks(position.stock[1:])
        piles = tuple(sorted(pile[::-1] for pile in ranks_of(after.wastes)))
        table, no_limit = (empty_slots(after.to_come), piles), factorial(len(unseen)) + 1
        if move.card in position.stock or not position.stock:
            return self._before_turning(table, unseen, no_limit)
        return self._after_turning(table, position.stock[0].rank, unseen, no_limit)

    def _before_turning(self, table: _Table, unseen: _Ranks, limit: int) -> int:
        if not self._has_plan(table, unseen):
            return factorial(len(unseen))
        if len(unseen) <= 1:
            return 0  # the last card can wait where it is
        lost, exact = self._lost.get(table, (0, False))
        if exact or lost >= limit:
            return lost
        self._spend()
        lost = 0
        for rank, rest in _draws(unseen):
            count = unseen.count(rank)
            lost += count * self._after_turning(table, rank, rest, -((lost - limit) // count))
            if lost >= limit:
                break
        self._lost[table] = lost, lost < limit
        return lost

    def _after_turning(self, table: _Table, rank: int, unseen: _Ranks, limit: int) -> int:
        if table not in self._stops:
            self._stops[table] = self._stops_from(table, (rank, *unseen))
        fewest = factorial(len(unseen))
        for after in _placings(self._stops[table], rank):
            fewest = min(fewest, self._before_turning(after, unseen, min(fewest, limit)))
            if not fewest:
                break
        return fewest

    def _stops_from(self, start: _Table, stock: _Ranks) -> list[_Stop]:
        """The furthest come first."""
        layer, stops = {start: _Stop(start, _ANY_SLOT, frozenset(start[1]))}, []
        while layer:
            following: dict[_Table, _Stop] = {}
            for table, stop in layer.items():
                self._spend()
                builds, forced = _builds(table)
                if not forced:
                    stops.append(stop)
                for after, slot, uncovered in builds:
                    if self._has_plan(after, stock):
                        new = following.get(after, _Stop(after, _ANY_SLOT, frozenset(after[1])))
                        if not forced:
                            new = _Stop(after, new.slots & slot << 1, new.piles & {uncovered})
                        following[after] = new
            layer = following
        return stops[::-1]

    def _has_plan(self, table: _Table, stock: _Ranks) -> bool:
        """Whether it could be won if the stock's cards came as they were wanted.

        `Sharer` answers the same, but cannot use what it learnt of one table on the next.
        """
        if (known := self._has_plans.get(table)) is None:
            self._spend()
            known = self._has_plans[table] = self._finds_plan(table, stock)
        return known

    def _finds_plan(self, table: _Table, stock: _Ranks) -> bool:
        empty, piles = table
        if not any(piles):
            return True
        builds, forced = _builds(table)
        if any(self._has_plan(build.after, stock) for build in builds):
            return True
        due = next_slots(empty)
        for rank, rest in () if forced else _draws(stock):
            for slot in _bits(due & _OF_RANK[rank]):
                if self._has_plan((empty ^ slot, piles), rest):
                    return True
                if slot == empty & _OF_RANK[rank]:
                    return False
        return False

    def _spend(self) -> None:
        self._checkpoint()
        self._budget -= 1
        if self._budget < 0:
            raise _OverBudgetError


def _builds(table: _Table) -> tuple[list[_Build], bool]:
    """The waste cards' moves, and whether one is forced: a rank's last card has no other place."""
    empty, piles = table
    due, builds = next_slots(empty), []
    for at, pile in enumerate(piles):
        if pile and (fitting := due & _OF_RANK[pile[0]]):
            lower = _with_pile(piles, at, pile[1:])
            own = [_Build((empty ^ slot, lower), slot, pile[1:]) for slot in _bits(fitting)]
            if own[0].slot == empty & _OF_RANK[pile[0]]:
                return own, True
            builds += own
    return builds, False


def _placings(stops: list[_Stop], rank: int) -> Iterator[_Table]:
    """Where the face-up card can go, foundations first."""
    for (empty, piles), slots, _ in stops:
        for slot in _bits(next_slots(empty) & _OF_RANK[rank] & slots):
            yield empty ^ slot, piles
    for (empty, piles), _, prepared in stops:
        for at, pile in enumerate(piles):
            if pile in prepared:
                yield empty, _with_pile(piles, at, (rank, *pile))


def _with_pile(piles: _Piles, at: int, pile: _Ranks) -> _Piles:
    return tuple(sorted((*piles[:at], pile, *piles[at + 1 :])))


def _draws(ranks: _Ranks) -> Iterator[tuple[int, _Ranks]]:
    """Each different rank, with the others."""
    for at, rank in enumerate(ranks):
        if ranks.index(rank) == at:
            yield rank, ranks[:at] + ranks[at + 1 :]


def _sorted_ranks(cards: Iterable[Card]) -> _Ranks:
    """Kings first, as they are likeliest to lose."""
    return tuple(sorted((card.rank for card in cards), reverse=True))


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield (lowest := mask & -mask)
        mask ^= lowest
