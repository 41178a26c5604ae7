"""The solver for Tri Peaks."""

from dataclasses import replace

from aiar_desktop.engine.one_pile.position import PilePosition
from aiar_desktop.solver.answers import Checkpoint, Solution, carry_on
from aiar_desktop.solver.one_pile.peaks.forward import PeaksSweep
from aiar_desktop.solver.one_pile.peaks.tables import peak_tables
from aiar_desktop.solver.one_pile.table_sets import Winnable


class PeaksSolver:
    """Remembers which positions can be won, and its latest line, so that hints keep to one plan."""

    def __init__(self, start: PilePosition) -> None:
        self._start = start
        self._winnable: Winnable | None = None
        self._line: list[PilePosition] = []
        self._solution = Solution(False, ())

    def solve(self, position: PilePosition, checkpoint: Checkpoint = carry_on) -> Solution:
        if position not in self._line:
            moves = PeaksSweep(position, peak_tables(position.rules.covers)).best_line(checkpoint)
            line = [position]
            for move in moves:
                line.append(line[-1].play(move))
            self._line, self._solution = line, Solution(line[-1].is_won, moves, line[-1].score)
        # The rest of a best line is a best line.
        return replace(self._solution, moves=self._solution.moves[self._line.index(position) :])

    def is_winnable(self, position: PilePosition, checkpoint: Checkpoint = carry_on) -> bool:
        if self._winnable is None:
            self._winnable = Winnable(self._start, peak_tables(position.rules.covers), checkpoint)
        return position in self._winnable
