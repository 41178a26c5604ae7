"""The Daily Challenge screen."""

from datetime import date
from typing import Any

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtWidgets import QApplication, QDialog, QTabBar, QWidget

from aiar_desktop.daily import days
from aiar_desktop.engine.games import GAMES, GOLF
from aiar_desktop.engine.rules import Rules
from aiar_desktop.model.leaderboard_client import LeaderboardClient
from aiar_desktop.model.preferences import Preferences
from aiar_desktop.profile.archive import Archive
from aiar_desktop.profile.dailies import DayResult, Delivery
from aiar_desktop.profile.record import Record, slot_of
from aiar_desktop.ui.daily.calendar import Calendar, python_date, qt_date
from aiar_desktop.ui.daily.leaderboard import Leaderboard
from aiar_desktop.ui.text.language import say, tr, trn
from aiar_desktop.ui.text.words import day_name, duration
from aiar_desktop.ui.widgets import STRETCH, button, column, frame, label, row

_TABS = sorted(GAMES.values(), key=lambda rules: rules != GOLF)


class DailyDialog(QDialog):
    play = Signal(object, object)
    """The rules and the date of a deal to put on the table."""
    play_puzzle = Signal(object)
    """The date whose puzzle is wanted."""

    def __init__(
        self,
        archive: Archive | Any,
        client: LeaderboardClient,
        preferences: Preferences | Any,
        record: Record | Any = None,
        parent: QWidget | Any = None,
    ) -> None:
        old: Any = archive if record is None else None  # until the window passes the parts
        if old:
            archive, record, parent = old.archive, old.record, preferences
        super().__init__(parent)
        if old:
            self.play.connect(old.open_daily)
            self.play.connect(lambda: old.record.finished and old.table.restart())
        self._archive, self._client = archive, client
        self._result: DayResult | None = None
        self.setWindowTitle(tr("Daily Challenge"))
        self.games = QTabBar(expanding=False, drawBase=False)
        for rules in _TABS:
            self.games.addTab(rules.title)
        self.games.setCurrentIndex(_TABS.index(GAMES[record.rules.name]) if record.day else 0)
        self.calendar, self.leaderboard = Calendar(), Leaderboard(client)
        self.day, self.state, self.delivery = (
            label(role="figure"),
            label(wrap=True),
            label(role="quiet", wrap=True),
        )
        self.streak, self.countdown = label(role="heading"), label(role="quiet")
        self.start = button("", self._play)
        self.start.setDefault(True)
        self.copy = button(tr("Copy Result"), self._copy)

        words = column(self.day, self.state, self.delivery)
        top = row(words, self.copy, self.start)
        top.setStretch(0, 1)
        middle = row(self.calendar, self.leaderboard)
        middle.setStretch(1, 1)
        bottom = row(self.streak, self.countdown, STRETCH, button(tr("Close"), self.reject))
        bottom.setSpacing(16)
        layout = column(self.games, frame("tile", top), middle, bottom)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.resize(parent.size().boundedTo(QSize(780, 540)))

        self._tick()
        self._refresh()
        self.start.setFocus()
        ticker = QTimer(self, interval=1000)
        ticker.timeout.connect(self._tick)
        ticker.start()
        for signal in (
            self.games.currentChanged,
            self.calendar.selectionChanged,
            self.leaderboard.filter.currentIndexChanged,
            client.changed,
        ):
            signal.connect(self._refresh)
        client.send()

    @property
    def _chosen(self) -> tuple[Rules, date]:
        return _TABS[self.games.currentIndex()], python_date(self.calendar.selectedDate())

    def _tick(self) -> None:
        self.countdown.setText(
            tr("Next deal in {time}", time=duration(days.seconds_to_next_deal()))
        )
        if self.calendar.maximumDate() != (today := qt_date(days.today())):
            self.calendar.setMaximumDate(today)
            self.calendar.setSelectedDate(today)

    def _refresh(self) -> None:
        rules, day = self._chosen
        results = {
            on: result for (game, on), result in self._client.results().items() if game == rules
        }
        self._result = result = results.get(day)
        self.calendar.show_results(results)
        self.streak.setText(trn("Streak: {n} day", "Streak: {n} days", days.streak(results)))
        self.day.setText(day_name(day))
        state, action = self._state(rules, day)
        self.state.setText(state)
        self.start.setText(action)
        self.delivery.setText(self._delivery(result) if result else "")
        self.delivery.setVisible(result is not None)
        self.copy.setVisible(result is not None)
        self.copy.setText(tr("Copy Result"))
        self.leaderboard.fetch(rules, day)

    def _state(self, rules: Rules, day: date) -> tuple[str, str]:
        if self._result:
            return _described(self._result), tr("Practise")
        saved = self._archive.in_slot(slot_of(rules, day))
        if saved and saved.ranked:
            return tr("Your game is waiting where you left it."), tr("Continue")
        if day == days.today():
            text = tr(
                "One deal for everyone, and it can be won. Your first finished game counts: by "
                "score, then by time. Undo and Restart are free, but the clock runs from the "
                "deal."
            )
            return text, tr("Play Today's Deal")
        return tr("This day is over, so playing it is practice."), tr("Practise")

    def _delivery(self, result: DayResult) -> str:
        if result.delivery is Delivery.REFUSED:
            return refusal_text(result.refusal)
        if result.delivery is Delivery.SENT:
            return tr("It is on the leaderboard.")
        if not self._client.server:
            return tr("It is kept on this computer.")
        if days.takes_results(result.day):
            return tr("It is waiting to be sent, and will be tried again.")
        return tr("It was not sent before the day closed.")

    def _play(self) -> None:
        self.accept()
        self.play.emit(*self._chosen)

    def _copy(self) -> None:
        if result := self._result:
            line = tr(
                "Daily {game}, {day}: {result}",
                game=result.rules.title,
                day=result.day,
                result=_scored(result),
            )
            QApplication.clipboard().setText(line)
            self.copy.setText(tr("Copied"))


def refusal_text(cause: Any) -> str:
    if not isinstance(cause, str):
        return say(cause)
    return tr("Your Daily Challenge result was not accepted: {cause}.", cause=cause)


def _scored(result: DayResult) -> str:
    """It tells nothing of the deal: no card, no move, and not the best possible score."""
    parts = [tr("Score {score}", score=result.score), duration(result.seconds)]
    parts += [tr("cleared")] if result.won else []
    return " · ".join([*parts, tr("hinted") if result.hinted else tr("no hints")])


def _described(result: DayResult) -> str:
    if result.best_score is None:
        return _scored(result)
    return f"{_scored(result)} · {tr('best possible {score}', score=result.best_score)}"
