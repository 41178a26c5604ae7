"""The best line in Tri Peaks: a sweep over every table at once, one card of the stock at a time."""

from functools import reduce
from operator import or_

from aiar_desktop.engine.cards import DRAW, KING, RANKS, Card, Move
from aiar_desktop.engine.one_pile.position import PilePosition
from aiar_desktop.solver.answers import Checkpoint
from aiar_desktop.solver.one_pile.peaks.tables import PeakTables
from aiar_desktop.solver.one_pile.table_sets import UP_AND_DOWN, holds, turned_ranks


class PeaksSweep:
    def __init__(self, start: PilePosition, tables: PeakTables) -> None:
        self._start, self._tables = start, tables
        self._neighbours = [(), *map(start.rules.neighbours, RANKS)]
        self._plays = tables.plays_by_rank(start.columns)
        self._untried = [reduce(or_, [free for free, _ in plays], 0) for plays in self._plays]
        """By rank, the tables in which such a card is free but has never fitted."""

    def best_line(self, checkpoint: Checkpoint) -> tuple[Move, ...]:
        """The fewest draws that clear the table; failing that, the way to the fewest cards."""
        reached = 1 << self._tables.number([len(column) for column in self._start.columns])
        turns: list[tuple[int, int, int]] = []
        for turned in turned_ranks(self._start):
            checkpoint()
            before, reached = reached, self._runs_from(reached, turned)
            turns.append((turned, before, reached))
            if reached.bit_length() == self._tables.count:
                break
        table = self._tables.emptiest(reached)
        moves: list[Move] = []
        for turn in reversed(turns):
            table, run = self._run_to(table, *turn)
            if run or moves:  # draws after the last card would gain nothing
                moves[:0] = DRAW, *run
        return tuple(moves[1:])  # the first card was on the pile already

    def _runs_from(self, reached: int, turned: int) -> int:
        """These tables, and all that a run leads to with this rank on their pile."""
        fitting = [reached if rank in self._neighbours[turned] else 0 for rank in range(KING + 1)]
        while any(fitting):
            for rank in UP_AND_DOWN:
                # What was tried after fewer draws has been followed to its end already.
                tables, fitting[rank] = fitting[rank] & self._untried[rank], 0
                if not tables:
                    continue
                self._untried[rank] ^= tables
                after = 0
                for free_in, stride in self._plays[rank]:
                    after |= (tables & free_in) << stride
                reached |= after
                for neighbour in self._neighbours[rank]:
                    fitting[neighbour] |= after
        return reached

    def _run_to(self, table: int, turned: int, before: int, after: int) -> tuple[int, list[Card]]:
        """A table from before this turn, and the run that leads from there to `table`."""
        runs: list[tuple[int, list[Card]]] = [(table, [])]
        seen = set()
        while True:
            table, run = runs.pop()
            beneath = self._neighbours[run[0].rank] if run else RANKS
            if turned in beneath and holds(before, table):
                return table, run
            for place, column in enumerate(self._start.columns):
                if column and column[0].rank in beneath and (place, table) not in seen:
                    seen.add((place, table))
                    earlier = self._tables.before_clearing(place, table)
                    if earlier is not None and holds(after, earlier):
                        runs.append((earlier, [*column, *run]))
