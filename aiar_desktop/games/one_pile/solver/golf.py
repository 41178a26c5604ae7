"""The solver for Golf."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, reduce
from operator import or_

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import DRAW, KING, RANKS, Card, Move
from aiar_desktop.games.one_pile.position import Column, PilePosition
from aiar_desktop.games.one_pile.solver.table_sets import UP_AND_DOWN, Winnable, holds, turned_ranks
from aiar_desktop.solver.answers import Outlook, Solution, Solver


# A table is a number whose digits count the cards taken from each column; a set has one bit for
# each. Counted that way round, the sets of early play are short integers.
class Tables:
    """All the tables that can be left of columns of these heights."""

    def __init__(self, heights: tuple[int, ...]) -> None:
        self._heights = heights
        self.strides: list[int] = []
        """Taking a card from a column raises a table's number by that column's stride."""
        self.count = 1
        for height in heights:
            self.strides.append(self.count)
            self.count *= height + 1
        self._with_height = [
            self._by_height(height, stride)
            for height, stride in zip(heights, self.strides, strict=True)
        ]
        """For each column and height, the set of tables in which it has that height."""

    def plays_by_rank(self, columns: Sequence[Sequence[Card]]) -> list[list[tuple[int, int]]]:
        """For each card of a rank: the tables in which it is free, and its column's stride."""
        plays: list[list[tuple[int, int]]] = [[] for _ in range(KING + 1)]
        for column, with_height, stride in zip(
            columns, self._with_height, self.strides, strict=True
        ):
            for height, card in enumerate(column, 1):
                plays[card.rank].append((with_height[height], stride))
        return plays

    def number(self, heights: Sequence[int]) -> int:
        digits = zip(heights, self.strides, strict=True)
        return self.count - 1 - sum(height * stride for height, stride in digits)

    def heights(self, table: int) -> list[int]:
        digits = zip(self._heights, self.strides, strict=True)
        return [height - table // stride % (height + 1) for height, stride in digits]

    def emptiest(self, tables: int) -> int:
        """A table of this set that has the fewest cards."""
        fewest = next(found for each in reversed(self._by_cards_taken) if (found := tables & each))
        return fewest.bit_length() - 1

    @cached_property
    def _by_cards_taken(self) -> list[int]:
        sizes = [1]
        for height, stride in zip(self._heights, self.strides, strict=True):
            grown = [0] * (len(sizes) + height)
            for size, tables in enumerate(sizes):
                for added in range(height + 1):
                    grown[size + added] |= tables << added * stride
            sizes = grown
        return sizes

    def _by_height(self, height: int, stride: int) -> list[int]:
        untouched, period = (1 << stride) - 1, stride * (height + 1)
        while period < self.count:
            untouched |= untouched << period
            period *= 2
        untouched &= (1 << self.count) - 1
        return [untouched << (height - left) * stride for left in range(height + 1)]


@lru_cache(maxsize=4)
def tables_within(heights: tuple[int, ...]) -> Tables:
    """Cached, because every fresh deal has the same heights."""
    return Tables(heights)


# Long runs happen in few tables, so most of a large set would be shifted about for nothing. Each
# set is therefore split into *pages*, one for each height of one column, and idle pages are left
# alone.
_ByRank = list[int]
"""For each rank, a set of tables."""


def best_line(position: PilePosition, checkpoint: Checkpoint) -> tuple[Move, ...]:
    """The fewest draws that clear the table; failing that, the way to the fewest cards."""
    return _swept(position, checkpoint).line_to_emptiest()


def best_score(position: PilePosition, checkpoint: Checkpoint) -> int:
    """What `best_line` scores, without the work of tracing the line."""
    sweep = _swept(position, checkpoint)
    stock = position.stock[sweep.draws :]
    return replace(position, columns=sweep.emptiest_columns(), stock=stock).score


def _swept(position: PilePosition, checkpoint: Checkpoint) -> "_Sweep":
    sweep = _Sweep(position)
    for rank in turned_ranks(position):
        checkpoint()
        sweep.turn(rank)
        if sweep.cleared:
            break
    return sweep


class _Sweep:
    def __init__(self, start: PilePosition) -> None:
        self._neighbours = [(), *map(start.rules.neighbours, RANKS)]
        *self._columns, paged = _hardest_last(start)
        self._paged = paged[::-1]
        """Playing this column's card `n` leads from page `n` to the next."""
        self._tables = tables_within(tuple(map(len, self._columns)))
        self._plays = self._tables.plays_by_rank(self._columns)

        free = [reduce(or_, [free_in for free_in, _ in plays], 0) for plays in self._plays]
        self._untried = [free.copy() for _ in range(len(paged) + 1)]
        """By page and rank, the tables in which such a card is free but has never fitted."""
        for page, card in enumerate(self._paged):
            self._untried[page][card.rank] = (1 << self._tables.count) - 1
        self._reached = [1] + [0] * len(paged)
        self._turns: list[tuple[int, list[int]]] = []
        """For each turn: the rank turned, and by page what had been reached before."""

    @property
    def cleared(self) -> bool:
        return self._reached[-1].bit_length() == self._tables.count

    @property
    def draws(self) -> int:
        return len(self._turns) - 1

    def turn(self, turned: int) -> None:
        """Put this rank on the pile of every table reached, and play all the runs that follow."""
        before, arrived = self._reached.copy(), 0
        for page, reached in enumerate(before):
            fitting = [0] * (KING + 1)
            self._offer(fitting, turned, reached)
            if arrived:
                self._offer(fitting, self._paged[page - 1].rank, arrived)
                self._reached[page] |= arrived
            arrived = self._play_out(page, fitting)
        self._turns.append((turned, before))

    def _offer(self, fitting: _ByRank, top: int, tables: int) -> None:
        for rank in self._neighbours[top]:
            fitting[rank] = fitting[rank] | tables if fitting[rank] else tables

    def _play_out(self, page: int, fitting: _ByRank) -> int:
        """Play until nothing new fits. Returns the tables that pass to the next page."""
        untried, reached, leaving = self._untried[page], self._reached[page], 0
        way_out = self._paged[page].rank if page < len(self._paged) else None
        while any(fitting):
            for rank in UP_AND_DOWN:
                if not fitting[rank]:
                    continue
                # What was tried after fewer draws has been followed to its end already.
                tables, fitting[rank] = fitting[rank] & untried[rank], 0
                if not tables:
                    continue
                untried[rank] ^= tables
                if rank == way_out:
                    leaving |= tables
                after = 0
                for free_in, stride in self._plays[rank]:
                    if playing := tables & free_in:
                        after = after | playing << stride if after else playing << stride
                if after:
                    reached |= after
                    self._offer(fitting, rank, after)
        self._reached[page] = reached
        return leaving

    def _emptiest(self) -> tuple[int, int]:
        """Its table and page."""
        emptiest = [
            (self._tables.emptiest(tables), page)
            for page, tables in enumerate(self._reached)
            if tables
        ]
        return min(emptiest, key=lambda at: sum(self._tables.heights(at[0])) - at[1])

    def emptiest_columns(self) -> tuple[Column, ...]:
        table, page = self._emptiest()
        columns = zip(self._columns, self._tables.heights(table), strict=True)
        return (*(column[:height] for column, height in columns), self._paged[page:][::-1])

    def line_to_emptiest(self) -> tuple[Move, ...]:
        table, page = self._emptiest()
        moves: list[Move] = []
        after = self._reached
        for turned, before in reversed(self._turns):
            page, table, run = self._run_to(page, table, turned, before, after)
            if run or moves:  # draws after the last card would gain nothing
                moves[:0] = DRAW, *run
            after = before
        return tuple(moves[1:])  # the first card was on the pile already

    def _run_to(
        self, page: int, table: int, turned: int, before: list[int], after: list[int]
    ) -> tuple[int, int, list[Card]]:
        """A page and table from before this turn, and the run that leads from there to here."""
        runs: list[tuple[int, int, list[Card]]] = [(page, table, [])]
        seen = set()
        while True:
            page, table, run = runs.pop()
            beneath = self._neighbours[run[0].rank] if run else RANKS
            if turned in beneath and holds(before[page], table):
                return page, table, run
            for step in self._steps_back(page, table):
                card, its_page, its_table = step
                if card.rank in beneath and step not in seen and holds(after[its_page], its_table):
                    seen.add(step)
                    runs.append((its_page, its_table, [card, *run]))

    def _steps_back(self, page: int, table: int) -> Iterator[tuple[Card, int, int]]:
        """Each card that may have been the last played, with the page and table before it."""
        heights = self._tables.heights(table)
        for column, height, stride in zip(
            self._columns, heights, self._tables.strides, strict=True
        ):
            if height < len(column):
                yield column[height], page, table - stride
        if page:
            yield self._paged[page - 1], page - 1, table


def _hardest_last(start: PilePosition) -> list[Column]:
    """A column that waits long for the stock keeps its pages idle, or the integers short."""
    turned = turned_ranks(start)

    def waiting(column: Column) -> int:
        turn = total = 0
        for card in reversed(column):
            while turn < len(turned) and not 0 < abs(turned[turn] - card.rank) <= 2:
                turn += 1
            total, turn = total + turn, turn + 1
        return total

    return sorted(start.columns, key=waiting)


class GolfSolver(Solver):
    def __init__(self, start: PilePosition) -> None:
        self._start = start
        self._winnable: Winnable | None = None

    def solve(self, position: PilePosition, checkpoint: Checkpoint = carry_on) -> Solution:
        moves = best_line(position, checkpoint)
        end = position.replay(moves)
        return Solution(Outlook(end.is_won), moves, end.score)

    def outlook(self, position: PilePosition, checkpoint: Checkpoint = carry_on) -> Outlook:
        if self._winnable is None:
            tables = tables_within(tuple(map(len, self._start.columns)))
            self._winnable = Winnable(self._start, tables, checkpoint)
        return Outlook(position in self._winnable)
