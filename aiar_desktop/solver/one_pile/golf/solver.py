"""The solver for Golf."""

from aiar_desktop.engine.one_pile.position import PilePosition
from aiar_desktop.solver.answers import Checkpoint, Solution, carry_on
from aiar_desktop.solver.one_pile.golf.forward import best_line
from aiar_desktop.solver.one_pile.golf.states import tables_within
from aiar_desktop.solver.one_pile.table_sets import Winnable


class GolfSolver:
    def __init__(self, start: PilePosition) -> None:
        self._start = start
        self._winnable: Winnable | None = None

    def solve(self, position: PilePosition, checkpoint: Checkpoint = carry_on) -> Solution:
        moves = best_line(position, checkpoint)
        end = position.replay(moves)
        return Solution(end.is_won, moves, end.score)

    def is_winnable(self, position: PilePosition, checkpoint: Checkpoint = carry_on) -> bool:
        if self._winnable is None:
            tables = tables_within(tuple(map(len, self._start.columns)))
            self._winnable = Winnable(self._start, tables, checkpoint)
        return position in self._winnable
