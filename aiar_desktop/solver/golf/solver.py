"""The solver for Golf."""

from aiar_desktop.engine.position import Position
from aiar_desktop.solver.answers import Checkpoint, Solution, carry_on
from aiar_desktop.solver.golf.forward import best_line
from aiar_desktop.solver.golf.states import tables_within
from aiar_desktop.solver.table_sets import Winnable


class GolfSolver:
    def __init__(self, start: Position) -> None:
        self._start = start
        self._winnable: Winnable | None = None

    def solve(self, position: Position, checkpoint: Checkpoint = carry_on) -> Solution:
        moves = best_line(position, checkpoint)
        end = position.replay(moves)
        return Solution(end.is_won, moves, end.score)

    def is_winnable(self, position: Position, checkpoint: Checkpoint = carry_on) -> bool:
        if self._winnable is None:
            tables = tables_within(tuple(map(len, self._start.columns)))
            self._winnable = Winnable(self._start, tables, checkpoint)
        return position in self._winnable
