"""A played game laid out for looking back on. It has a table of its own."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Signal

from aiar_desktop.model.table import Change, TableModel
from aiar_desktop.model.worker import Worker
from aiar_desktop.profile.record import Record
from aiar_desktop.solver.analysis.review import Step, Verdict, steps_of, verdict_on
from aiar_desktop.solver.answers import Checkpoint
from aiar_desktop.solver.choose import solver_for


class Review(QObject):
    changed = Signal()
    """Another step is shown, or more has been found out."""

    def __init__(self, record: Record, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.record = record
        game = record.game
        if not (record.finished and game.played):
            game = game.at(len(game.line))  # the moves taken back are the ones in question
        self.game = game = game.without_redo()
        self.table = TableModel(game, self)
        self.table.locked = True
        self.verdict: Verdict | None = None
        self.steps: dict[int, Step] = {}
        """By the number of moves played; filled in as the solver gets to them."""
        self._steered = False
        self._worker = Worker(self)
        self._worker.found.connect(self._learn)

        def job(checkpoint: Checkpoint) -> Iterator[Verdict | Step]:
            solver = solver_for(game.start)
            yield (verdict := verdict_on(game, solver, checkpoint))
            yield from steps_of(game, verdict, solver, checkpoint)

        self._worker.start(job)

    @property
    def played(self) -> int:
        return self.table.game.played

    def go_to(self, played: int) -> None:
        self._steered = True
        self.table.show(self.game.at(played), Change.BACK)
        self.changed.emit()

    def close(self) -> None:
        self._worker.close()

    def _learn(self, finding: Verdict | Step) -> None:
        if isinstance(finding, Step):
            self.steps[finding.played] = finding
        else:
            self.verdict = finding
            if finding.fatal and not self._steered:
                self.go_to(finding.fatal - 1)
        self.changed.emit()
