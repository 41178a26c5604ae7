"""Holds the play state. Each command gives one new state, one save and one signal."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.model.appraiser import Appraiser
from aiar_desktop.model.thinker import Thinker
from aiar_desktop.play import consequences, dealing, surroundings
from aiar_desktop.play.consequences import Wait
from aiar_desktop.play.questions import BestLine
from aiar_desktop.play.state import Interruption, PlayState
from aiar_desktop.play.transition import Command, Event, Transition
from aiar_desktop.profile import choosing
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.settings import Settings, SettingsFile
from aiar_desktop.profile.store.archive import Archive
from aiar_desktop.profile.store.games_file import GamesFile

_ASLEEP_SECONDS = 10
"""A gap this long between ticks means that the computer slept."""


class Clock(QObject):
    ticked = Signal()
    """Each whole second, while it runs."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._seconds = self._since = 0.0
        self._running = False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def seconds(self) -> float:
        running = monotonic() - self._since if self._running else 0
        return self._seconds + (running if running < _ASLEEP_SECONDS else 0)

    def follow(self, seconds: float | None, running: bool) -> None:
        """Start or stop; from `seconds`, if that is given."""
        self._seconds = self.seconds if seconds is None else seconds
        self._since, self._running = monotonic(), running
        if running:
            self._timer.start(round(1000 * (1 - self._seconds % 1)) + 1)
        else:
            self._timer.stop()

    def _tick(self) -> None:
        self.follow(None, self._running)
        self.ticked.emit()


WAIT_MS = {Wait.MOMENT: 120, Wait.FORCED_MOVE: 190, Wait.SHOWN_MOVE: 650, Wait.SHOWN_CHOICE: 1800}
_RETRY_MS = 3000
_TIME_AT_RISK = 15
"""Seconds of thinking that a crash may lose. Moves are never at risk."""

_log = logging.getLogger(__name__)


class Controller(QObject):
    changed = Signal(object)
    """With the Transition. It is saved by then, so nothing is shown that could be lost."""

    def __init__(
        self, folders: Folders, parent: QObject, before_recovery: Callable[[Settings], object]
    ) -> None:
        super().__init__(parent)
        self._settings_file = SettingsFile(folders.settings)
        self._saved_settings = settings = self._settings_file.load()
        self.archive = Archive(GamesFile(folders, partial(before_recovery, settings)))
        self.archive.games_file.notices += filter(None, [self._settings_file.notice])
        record = choosing.last_on_table(self.archive, settings)
        self.state = PlayState(record, dealing.remembering(settings, record))
        self._saved_seconds = record.seconds

        self.clock = Clock(self)
        self.clock.ticked.connect(self._ticked)
        self.appraiser = Appraiser(self.archive, settings.uses_odds, self)
        self._thinker = Thinker(self)
        self._thinker.answered.connect(self.catch_up)
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._save_again)
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self._go_on)
        self._awaited: object = None
        self._enter(Transition(self.state, Event.DEALT), self.state)
        self.appraiser.start_later()

    @property
    def settings(self) -> Settings:
        return self.state.settings

    @property
    def saving_problem(self) -> Phrase | None:
        return self.archive.games_file.problem

    def run(self, command: Command) -> bool:
        """Says whether the command was possible."""
        before = replace(
            self.state,
            record=self.state.record.timed(self.clock.seconds),
            answers={**self.state.answers, **self._thinker.answers},
        )
        transition = consequences.apply(before, command)
        if transition:
            self.changed.emit(self._enter(transition, before))
        return transition is not None

    def catch_up(self) -> None:
        """Take in the time and the solver's answers, and save and show what follows from them."""
        self.run(lambda state: Transition(state))

    def change_settings(self, **values: Any) -> None:
        self.run(partial(surroundings.change_settings, **values))

    def interrupt(self, by: Interruption, begun: bool) -> None:
        self.run(partial(surroundings.interrupt, by=by, begun=begun))

    def take_notices(self) -> list[Phrase]:
        notices, self.archive.games_file.notices = self.archive.games_file.notices, []
        return notices

    def close(self) -> None:
        self.blockSignals(True)
        self.interrupt(Interruption.OUT_OF_SIGHT, True)  # which stops the clock, and saves its time
        for timer in (self._retry, self._later):
            timer.stop()
        self._thinker.close()
        self.appraiser.close()
        self.archive.games_file.close()

    def _enter(self, transition: Transition, before: PlayState) -> Transition:
        state, dealt = transition.state, transition.event is Event.DEALT
        record = state.record
        unsaved_time = abs(record.seconds - self._saved_seconds)
        time_to_save = unsaved_time > (_TIME_AT_RISK if state.clock_runs else 0)
        if dealt or time_to_save or transition.helped or record != before.record:
            self.archive.save(record, transition.put_away, transition.helped)
            self._saved_seconds = record.seconds
        if transition.ended(before):
            if dealt:
                self.appraiser.start_later()
            else:
                state = self._with_report(state)
                self.appraiser.start()
            self.archive.games_file.back_up_soon()
        if dealt and record.id != before.record.id:
            state = self._with_lesson_offered(state)
        if state.settings.uses_odds and not before.settings.uses_odds:
            self.appraiser.begin_using_odds()
        self.state = state
        if not self._save_settings() or self.saving_problem:
            self._retry.start()
        self.clock.follow(record.seconds if dealt else None, state.clock_runs)
        questions = consequences.open_questions(state)
        urgent, gather = transition.event is None, state.review is not None
        self._thinker.ask(state.game.start, questions, urgent, gather)
        self._schedule()
        return replace(transition, state=state)

    def _with_report(self, state: PlayState) -> PlayState:
        from aiar_desktop.profile.statistics.report import report_on  # not needed for start-up

        best = state.known(BestLine(state.record.game.start))
        ask = partial(report_on, record=state.record, best_score=best.score if best else None)
        return replace(state, report=self.archive.games_file.read(ask))

    def _with_lesson_offered(self, state: PlayState) -> PlayState:
        """Only before an ordinary deal, where it interrupts nothing."""
        record, settings = state.record, state.settings
        if record.started or record.challenge or not record.code:
            return state
        from aiar_desktop.profile.lessons import lesson_called_for  # not needed for start-up

        ask = partial(lesson_called_for, rules=record.rules, settings=settings)
        if lesson := self.archive.games_file.read(ask):
            return replace(state, lesson_offered=lesson, settings=settings.having_told(lesson.name))
        return state

    def _save_settings(self) -> bool:
        if self.settings != self._saved_settings:
            try:
                self._settings_file.save(self.settings)
                self._saved_settings = self.settings
            except OSError as error:
                _log.warning("Settings not saved: %s", error)
        return self.settings == self._saved_settings

    def _schedule(self) -> None:
        """An answer from the solver must not put off a step that is already being waited for."""
        later = consequences.later(self.state)
        awaited = later and (later.wait, later.speed, self.state.position)
        if later is None:
            self._later.stop()
        elif awaited != self._awaited:
            self._later.start(round(WAIT_MS[later.wait] / later.speed))
        self._awaited = awaited

    def _go_on(self) -> None:
        if later := consequences.later(self.state):
            self.run(later.command)

    def _ticked(self) -> None:
        if self.clock.seconds > self._saved_seconds + _TIME_AT_RISK:
            self.catch_up()

    def _save_again(self) -> None:
        self.archive.games_file.flush()
        self.catch_up()
