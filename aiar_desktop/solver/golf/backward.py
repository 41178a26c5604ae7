"""Which positions of a Golf deal can be won: one sweep from the last draw answers for them all."""

from aiar_desktop.engine.cards import RANKS
from aiar_desktop.engine.position import Position
from aiar_desktop.solver.answers import Checkpoint
from aiar_desktop.solver.golf.states import holds, tables_within, turned_ranks

_ByTop = dict[int, int]
"""For each rank on the pile, a set of tables."""


class Winnable:
    def __init__(self, start: Position, checkpoint: Checkpoint) -> None:
        self._neighbours = {rank: start.rules.neighbours(rank) for rank in RANKS}
        self._tables = tables_within(tuple(map(len, start.columns)))
        self._plays = self._tables.plays_by_rank(start.columns)
        self._by_stock_size: list[_ByTop] = []
        by_drawing = 1 << self._tables.count - 1  # the empty table alone
        for turned in reversed(turned_ranks(start)):
            checkpoint()
            self._by_stock_size.append(self._runs_into(by_drawing))
            by_drawing = self._by_stock_size[-1][turned]

    def __contains__(self, position: Position) -> bool:
        table = self._tables.number([len(column) for column in position.columns])
        return holds(self._by_stock_size[len(position.stock)][turned_ranks(position)[0]], table)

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
