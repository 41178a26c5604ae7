"""Keeps the solver's thread busy with the play state's open questions."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from PySide6.QtCore import QObject, QTimer, Signal

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.position import Position
from aiar_desktop.model.worker import Worker
from aiar_desktop.play.consequences import OpenQuestions
from aiar_desktop.play.questions import Question
from aiar_desktop.solver.choose import solver_for

_HEAD_START_MS = 25
"""For the window, which draws a move's first frame faster with the interpreter to itself."""
_FIRST_HEAD_START_MS = 300
"""The same, for a window that has yet to be made."""
_GATHER_MS = 250
"""A review's timeline is filled in batches, to spare frames."""


class Thinker(QObject):
    answered = Signal()
    """It is time to take the `answers` into the state."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._deal: Position | None = None
        self._questions: Sequence[Question[object]] = ()
        """Those that the thread has yet to answer."""
        self._awaited: Sequence[Question[object]] = ()
        self._gathers = False
        self.answers: dict[Question[object], object] = {}
        """Those found since the last `ask`."""
        self._solver_for = lru_cache(maxsize=1)(solver_for)
        self._worker = Worker(self, failed=self._failed)
        self._worker.found.connect(self._found)
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._start)
        self._gathering = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gathering.timeout.connect(self.answered)

    def ask(self, deal: Position, asked: OpenQuestions, urgent: bool, gather: bool) -> None:
        """These take the place of any earlier questions.

        Without `gather`, answers that are not awaited just lie ready for the next command.
        """
        self._gathering.stop()
        self.answers, self._awaited, self._gathers = {}, asked.awaited, gather
        questions = asked.awaited + asked.ahead
        if (deal, questions) != (self._deal, self._questions):
            head_start = _HEAD_START_MS if self._deal else _FIRST_HEAD_START_MS
            self._deal, self._questions = deal, questions
            self._worker.cancel()
            self._soon.start(0 if urgent else head_start)
        elif urgent and self._soon.isActive():
            self._soon.start(0)

    def close(self) -> None:
        self._soon.stop()
        self._gathering.stop()
        self._worker.close()

    def _start(self) -> None:
        deal, questions = self._deal, self._questions

        def job(checkpoint: Checkpoint) -> Iterator[tuple[Question[object], object]]:
            solver = self._solver_for(deal)
            for question in questions:
                yield question, question.answer(solver, checkpoint)

        if questions:
            self._worker.start(job)

    def _failed(self) -> None:
        """The question counts as unanswerable, and a fresh solver goes on with the others."""
        self._solver_for.cache_clear()
        self._soon.start(0)
        self._found((self._questions[0], self._questions[0].unknown))

    def _found(self, finding: tuple[Question[object], object]) -> None:
        question, answer = finding
        self.answers[question] = answer
        self._questions = self._questions[1:]
        if question in self._awaited:
            self.answered.emit()
        elif self._gathers and not self._gathering.isActive():
            self._gathering.start()
