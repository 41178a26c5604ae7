"""What the solvers of games with a stock share.

Each numbers the tables of its game so that playing a card always adds the same amount, that card's
*stride*. A set of tables is then one integer, and one shift plays a card on all of them at once.
"""

from collections.abc import Sequence
from typing import Protocol

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.cards import RANKS, Card
from aiar_desktop.games.one_pile.position import PilePosition

UP_AND_DOWN = (*RANKS, *RANKS[-2:0:-1])
"""Taking the ranks in this order follows a whole rising or falling run in one pass."""

_ByTop = dict[int, int]
"""For each rank on the pile, a set of tables."""


class Numbering(Protocol):
    count: int
    """How many tables there are. The last is the empty one."""

    def number(self, heights: Sequence[int]) -> int:
        """The table whose columns have these heights."""

    def plays_by_rank(self, columns: Sequence[Sequence[Card]]) -> list[list[tuple[int, int]]]:
        """For each card of a rank: the tables in which it is free, and its stride."""


def holds(tables: int, table: int) -> bool:
    return bool(tables & 1 << table)


def turned_ranks(position: PilePosition) -> list[int]:
    """The pile's rank, then the stock's."""
    if position.top is None:
        raise ValueError(f"a {position.rules.title} position needs a card on the pile")
    return [card.rank for card in (position.top, *position.stock)]


class Winnable:
    """The positions of a deal that can be won: one sweep back from the last draw finds them all.

    It keeps only the tables in which a run may end. The rest would take 13 times the memory.
    """

    def __init__(self, start: PilePosition, tables: Numbering, checkpoint: Checkpoint) -> None:
        self._neighbours = {rank: start.rules.neighbours(rank) for rank in RANKS}
        self._tables = tables
        self._plays = self._tables.plays_by_rank(start.columns)
        self._goals = [1 << self._tables.count - 1]
        """By the size of the stock: the empty table, and those that a draw keeps winnable."""
        for turned in reversed(turned_ranks(start)[1:]):
            checkpoint()
            self._goals.append(self._runs_into(self._goals[-1])[turned])

    def __contains__(self, position: PilePosition) -> bool:
        """Whether some run, which may have no cards, leads to a goal."""
        goals = self._goals[len(position.stock)]
        table = self._tables.number([len(column) for column in position.columns])
        waiting = [(table, turned_ranks(position)[0])]
        seen = set(waiting)
        while waiting:
            table, top = waiting.pop()
            if holds(goals, table):
                return True
            after = {
                (table + stride, rank)
                for rank in self._neighbours[top]
                for free_in, stride in self._plays[rank]
                if holds(free_in, table)
            }
            waiting += after - seen
            seen |= after
        return False

    def _runs_into(self, goals: int) -> _ByTop:
        """The tables from which playing from the columns can reach one of `goals`."""
        winning = dict.fromkeys(RANKS, goals)
        fresh = dict(winning)
        while fresh:
            rank = next(iter(fresh))
            found = fresh.pop(rank)
            earlier = 0
            for free_in, stride in self._plays[rank]:
                earlier |= found >> stride & free_in
            for top in self._neighbours[rank]:
                grown = winning[top] | earlier
                if grown != winning[top]:
                    fresh[top] = fresh.get(top, 0) | grown ^ winning[top]
                    winning[top] = grown
        return winning
