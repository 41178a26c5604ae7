"""Keeps the solver's thread busy with the play state's open questions."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from PySide6.QtCore import QObject, QTimer, Signal

from aiar_desktop.engine.position import Position
from aiar_desktop.model.worker import Worker
from aiar_desktop.play.questions import Question
from aiar_desktop.solver.answers import Checkpoint
from aiar_desktop.solver.choose import solver_for

_HEAD_START_MS = 25
"""For the window, which draws a move's first frame faster with the interpreter to itself."""
_FIRST_HEAD_START_MS = 300
"""The same, for a window that has yet to be made."""


class Thinker(QObject):
    answered = Signal(object, object)
    """A question and its answer."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._deal: Position | None = None
        self._questions: Sequence[Question[object]] = ()
        self._solver_for = lru_cache(maxsize=1)(solver_for)
        self._worker = Worker(self)
        self._worker.found.connect(self._found)
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._start)

    def ask(self, deal: Position, questions: Sequence[Question[object]], urgent: bool) -> None:
        """These take the place of any earlier questions."""
        if (deal, questions) != (self._deal, self._questions):
            head_start = _HEAD_START_MS if self._deal else _FIRST_HEAD_START_MS
            self._deal, self._questions = deal, questions
            self._worker.cancel()
            self._soon.start(0 if urgent else head_start)

    def close(self) -> None:
        self._soon.stop()
        self._worker.close()

    def _start(self) -> None:
        deal, questions = self._deal, self._questions

        def job(checkpoint: Checkpoint) -> Iterator[tuple[Question[object], object]]:
            solver = self._solver_for(deal)
            for question in questions:
                yield question, question.answer(solver, checkpoint)

        if questions:
            self._worker.start(job)

    def _found(self, finding: tuple[Question[object], object]) -> None:
        self._questions = self._questions[1:]
        self.answered.emit(*finding)
