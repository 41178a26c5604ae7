"""The solver for Golf: sweeps every table at once, one draw at a time."""

from aiar_desktop.engine.cards import DRAW, RANKS, Card, Move
from aiar_desktop.engine.position import Position
from aiar_desktop.solver.answers import Checkpoint, Solution, carry_on
from aiar_desktop.solver.golf_states import tables_within

_ByTop = dict[int, int]
"""For each rank on the pile, a set of tables."""

_UP_AND_DOWN = (*RANKS, *RANKS[-2:0:-1])
"""Taking the ranks in this order follows a whole rising or falling run in one pass."""


class GolfSolver:
    def __init__(self, start: Position) -> None:
        self._start = start
        self._winning: tuple[_Sweep, list[_ByTop]] | None = None

    def solve(self, position: Position, checkpoint: Checkpoint = carry_on) -> Solution:
        moves = _Sweep(position).best_line(checkpoint)
        end = position.replay(moves)
        return Solution(end.is_won, moves, end.score)

    def is_winnable(self, position: Position, checkpoint: Checkpoint = carry_on) -> bool:
        """One backward sweep answers this for every position of the deal."""
        if self._winning is None:
            sweep = _Sweep(self._start)
            self._winning = sweep, sweep.winning_tables(checkpoint)
        sweep, by_stock = self._winning
        table = sweep.tables.number([len(column) for column in position.columns])
        return _holds(by_stock[len(position.stock)][_top(position).rank], table)


def _top(position: Position) -> Card:
    if position.top is None:
        raise ValueError("a Golf position needs a card on the pile")
    return position.top


def _holds(tables: int, table: int) -> bool:
    return bool(tables & 1 << table)


class _Sweep:
    def __init__(self, start: Position) -> None:
        self._columns = start.columns
        self._turned = [card.rank for card in (_top(start), *start.stock)]
        self._neighbours = {rank: start.rules.neighbours(rank) for rank in RANKS}
        self.tables = tables_within(tuple(map(len, start.columns)))
        self._cards: dict[int, list[tuple[int, int]]] = {rank: [] for rank in RANKS}
        """For each card of a rank: the tables in which it is free, and its column's stride."""
        for index, column in enumerate(start.columns):
            for height, card in enumerate(column, 1):
                free_in = self.tables.with_height[index][height]
                self._cards[card.rank].append((free_in, self.tables.strides[index]))

    def best_line(self, checkpoint: Checkpoint) -> tuple[Move, ...]:
        """The fewest draws that clear the table; failing that, the way to the fewest cards."""
        reached, empty = 1, self.tables.count - 1
        visited = dict.fromkeys(RANKS, 0)
        turns: list[_ByTop] = []
        before_turn: list[int] = []
        for rank in self._turned:
            checkpoint()
            before_turn.append(reached)
            reached = self._run_from(reached, rank, visited)
            turns.append(dict(visited))
            if _holds(reached, empty):
                break
        table = empty if _holds(reached, empty) else self.tables.emptiest(reached)

        moves: list[Move] = []
        for turn in reversed(range(len(turns))):
            table, run = self._run_to(table, turns[turn], before_turn[turn])
            moves = [DRAW, *run, *moves]
        return tuple(moves[1:])  # the first card was on the pile already

    def _run_from(self, tables: int, top: int, visited: _ByTop) -> int:
        """These tables, and all that playing from the columns makes of them. Adds to `visited`.

        A position visited after fewer draws has been followed already, and is left out.
        """
        fresh = tables ^ visited[top]
        visited[top] = tables
        taking = dict.fromkeys(self._neighbours[top], fresh) if fresh else {}
        """For each rank, tables whose pile would take it."""
        changed = set()
        while taking:
            for rank in filter(taking.__contains__, _UP_AND_DOWN):
                found = taking.pop(rank)
                grown = known = visited[rank]
                for free_in, stride in self._cards[rank]:
                    if playable := found & free_in:
                        grown |= playable << stride
                if grown != known:
                    visited[rank], fresh = grown, grown ^ known
                    changed.add(rank)
                    for other in self._neighbours[rank]:
                        taking[other] = taking[other] | fresh if other in taking else fresh
        for rank in changed:
            tables |= visited[rank]
        return tables

    def _run_to(self, table: int, reached: _ByTop, origins: int) -> tuple[int, list[Card]]:
        """A table among `origins`, and the cards that lead from it to `table` without a draw."""
        run: list[Card] = []
        if _holds(origins, table):
            return table, run
        top = next(rank for rank, tables in reached.items() if _holds(tables, table))
        while step := self._step_back(table, top, reached):
            card, table, top = step
            run.insert(0, card)
        return table, run

    def _step_back(self, table: int, top: int, reached: _ByTop) -> tuple[Card, int, int] | None:
        """A card that could just have been played, with the table and pile's rank before it."""
        heights = self.tables.heights(table)
        for column, height, stride in zip(self._columns, heights, self.tables.strides, strict=True):
            if height < len(column) and column[height].rank == top:
                for earlier in self._neighbours[top]:
                    if _holds(reached[earlier], table - stride):
                        return column[height], table - stride, earlier
        return None

    def winning_tables(self, checkpoint: Checkpoint) -> list[_ByTop]:
        """For each size of the stock, the tables that can be cleared."""
        by_stock: list[_ByTop] = []
        by_drawing = 1 << self.tables.count - 1  # the empty table alone
        for turned in reversed(self._turned):
            checkpoint()
            by_stock.append(self._runs_into(by_drawing))
            by_drawing = by_stock[-1][turned]
        return by_stock

    def _runs_into(self, goals: int) -> _ByTop:
        """The tables from which playing from the columns can reach one of `goals`."""
        winning = dict.fromkeys(RANKS, goals)
        fresh = dict(winning)
        while fresh:
            rank = next(iter(fresh))
            found = fresh.pop(rank)
            earlier = 0
            for free_in, stride in self._cards[rank]:
                earlier |= found >> stride & free_in
            for top in self._neighbours[rank]:
                grown = winning[top] | earlier
                if grown != winning[top]:
                    fresh[top] = fresh.get(top, 0) | grown ^ winning[top]
                    winning[top] = grown
        return winning
