"""The solver for Tri Peaks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, reduce
from operator import and_, or_

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import DRAW, KING, RANKS, Card, Move
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.solver.table_sets import UP_AND_DOWN, Winnable, holds, turned_ranks
from aiar_desktop.solver.answers import Outlook, Solution, Solver

# Follow the peaks' diagonals, each from a bottom card up and to the left. A diagonal is cleared in
# order, and by at most one card more than the diagonal on its left. A table is therefore a row of
# counts, and its number is that row's rank in dictionary order. Raising one count skips all the
# ways to fill in the counts after it, and those do not depend on the counts before: that is the
# stride.
_Covers = tuple[tuple[int, ...], ...]


class PeakTables:
    def __init__(self, covers: _Covers) -> None:
        self._covers = covers
        self._strides = [0] * len(covers)
        self.count, cleared_in = self._number_tables()
        every = (1 << self.count) - 1
        self._free_in = [
            reduce(and_, [cleared_in[cover] for cover in above], every ^ cleared_in[place])
            for place, above in enumerate(covers)
        ]
        self._by_cards_cleared = [every]
        for cleared in cleared_in:
            self._by_cards_cleared = [
                as_many & ~cleared | one_fewer & cleared
                for as_many, one_fewer in zip(
                    [*self._by_cards_cleared, 0], [0, *self._by_cards_cleared], strict=True
                )
            ]

    def number(self, heights: Sequence[int]) -> int:
        cleared = [place for place, height in enumerate(heights) if not height]
        if any(heights[cover] for place in cleared for cover in self._covers[place]):
            raise ValueError("a place is cleared although a card still covers it")
        return sum(self._strides[place] for place in cleared)

    def plays_by_rank(self, columns: Sequence[Sequence[Card]]) -> list[list[tuple[int, int]]]:
        plays: list[list[tuple[int, int]]] = [[] for _ in range(KING + 1)]
        for column, free_in, stride in zip(columns, self._free_in, self._strides, strict=True):
            if column:
                plays[column[0].rank].append((free_in, stride))
        return plays

    def before_clearing(self, place: int, table: int) -> int | None:
        """The table that this one was, if `place` can have been the last to be cleared."""
        earlier = table - self._strides[place]
        return earlier if earlier >= 0 and holds(self._free_in[place], earlier) else None

    def emptiest(self, tables: int) -> int:
        """A table of this set that has the fewest cards."""
        fewest = next(filter(None, (tables & each for each in reversed(self._by_cards_cleared))))
        return fewest.bit_length() - 1

    def _number_tables(self) -> tuple[int, list[int]]:
        """Set the strides. Returns the count, and by place the tables in which it is cleared."""
        diagonals = _diagonals(self._covers)
        longest = max(map(len, diagonals))
        # By the count of the diagonal in hand: the same two answers, for those on its right.
        rest = [(1, [0] * len(self._covers))] * (longest + 1)
        for diagonal in reversed(diagonals):
            size, cleared_in, up_to = 0, [0] * len(self._covers), []
            for count, (ways, cleared_on_right) in enumerate(rest[: len(diagonal) + 1]):
                cleared_in = [
                    old | new << size for old, new in zip(cleared_in, cleared_on_right, strict=True)
                ]
                for place in diagonal[:count]:
                    cleared_in[place] |= (1 << ways) - 1 << size
                if count < len(diagonal):
                    self._strides[diagonal[count]] = ways
                size += ways
                up_to.append((size, cleared_in))
            rest = [up_to[min(on_left + 1, len(diagonal))] for on_left in range(longest + 1)]
        return rest[0]


def _diagonals(covers: _Covers) -> list[list[int]]:
    """From left to right, each with its bottom place first."""
    upper_left = {above[-1]: place for place, above in enumerate(covers) if above}
    diagonals = [[place] for place, above in enumerate(covers) if not above]
    for diagonal in diagonals:
        while diagonal[-1] in upper_left:
            diagonal.append(upper_left[diagonal[-1]])
    return diagonals


@cache
def peak_tables(covers: _Covers) -> PeakTables:
    """Cached, because every deal has the same tables."""
    return PeakTables(covers)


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


class PeaksSolver(Solver):
    """Remembers which positions can be won, and its latest line, so that hints keep to one plan."""

    def __init__(self, start: PilePosition) -> None:
        self._start = start
        self._winnable: Winnable | None = None
        self._line: list[PilePosition] = []
        self._solution = Solution(Outlook.LOST, ())

    def solve(self, position: PilePosition, checkpoint: Checkpoint = carry_on) -> Solution:
        if position not in self._line:
            moves = PeaksSweep(position, peak_tables(position.rules.covers)).best_line(checkpoint)
            line = [position]
            for move in moves:
                line.append(line[-1].play(move))
            self._line = line
            self._solution = Solution(Outlook(line[-1].is_won), moves, line[-1].score)
        # The rest of a best line is a best line.
        return replace(self._solution, moves=self._solution.moves[self._line.index(position) :])

    def outlook(self, position: PilePosition, checkpoint: Checkpoint = carry_on) -> Outlook:
        if self._winnable is None:
            self._winnable = Winnable(self._start, peak_tables(position.rules.covers), checkpoint)
        return Outlook(position in self._winnable)
