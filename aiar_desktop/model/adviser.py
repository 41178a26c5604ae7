"""Thinks ahead while the player does, so that a hint is a look-up."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from aiar_desktop.engine.position import Position
from aiar_desktop.model.table import Change, TableModel
from aiar_desktop.model.worker import Worker
from aiar_desktop.solver.answers import Checkpoint, Solution
from aiar_desktop.solver.choose import solver_for

_HEAD_START_MS = 25
"""For the window, which draws a move's first frame faster with the interpreter to itself."""


class Adviser(QObject):
    """Answers are kept by position, so one for an earlier position cannot be taken for this."""

    answered = Signal()
    """`solution` or `deal_solution` has become known."""

    def __init__(self, table: TableModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._table = table
        self._worker = Worker(self)
        self._worker.found.connect(self._learn)
        self._soon = QTimer(self, singleShot=True, interval=_HEAD_START_MS)
        self._soon.timeout.connect(self._think)
        table.changed.connect(self._table_changed)
        self._table_changed(Change.DEAL)

    @property
    def solution(self) -> Solution | None:
        """For the position on the table. None means not known yet, never lost."""
        return self._known.get(self._table.position)

    @property
    def deal_solution(self) -> Solution | None:
        return self._known.get(self._table.game.start)

    def close(self) -> None:
        self._soon.stop()
        self._worker.close()

    def _table_changed(self, change: Change) -> None:
        self._worker.cancel()
        if change is Change.DEAL:
            self._known: dict[Position, Solution] = {}
            self._solver = solver_for(self._table.game.start)
        self._soon.start()

    def _think(self) -> None:
        position, start = self._table.position, self._table.game.start
        solver = self._solver
        next_positions = [position.play(move) for move in position.legal_moves]
        unknown = [each for each in (position, *next_positions, start) if each not in self._known]

        def job(checkpoint: Checkpoint) -> Iterator[tuple[Position, Solution]]:
            for each in dict.fromkeys(unknown):
                yield each, solver.solve(each, checkpoint)

        self._worker.start(job)

    def _learn(self, finding: tuple[Position, Solution]) -> None:
        position, solution = finding
        self._known[position] = solution
        if position in (self._table.position, self._table.game.start):
            self.answered.emit()
