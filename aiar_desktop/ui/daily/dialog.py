"""The Daily Challenge screen."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QKeySequence, QPixmap, QShortcut
from PySide6.QtWidgets import QDialog, QTabWidget, QWidget

from aiar_desktop.daily import days
from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import RULES
from aiar_desktop.levels.level import Level
from aiar_desktop.model.leaderboard_client import refusal_phrase
from aiar_desktop.model.session import Session
from aiar_desktop.profile import puzzles
from aiar_desktop.profile.record import Outcome, slot_of
from aiar_desktop.profile.statistics.dailies import DayResult, Medal, days_played
from aiar_desktop.profile.store.rows import Delivery
from aiar_desktop.puzzles.catalogue import number_of_the_day, puzzle
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.art.drawings import icon_side, rendered
from aiar_desktop.ui.daily.calendar import Calendar, MonthProgress, python_date, qt_date
from aiar_desktop.ui.daily.results import Leaderboard, OwnResults
from aiar_desktop.ui.daily.share import share, summary
from aiar_desktop.ui.dialogs.parts import Sidebar, Tiles, fit_on_screen
from aiar_desktop.ui.rewards.art import RewardPicture, reward_picture
from aiar_desktop.ui.text.language import say, tr, trn
from aiar_desktop.ui.text.words import day_name, duration, level_name
from aiar_desktop.ui.widgets import STRETCH, button, column, frame, label, row


class GameList(Sidebar):
    def __init__(self, chosen: Rules) -> None:
        super().__init__(tr("Game"))
        self._side = icon_side() + 2
        self.setIconSize(QSize(self._side, self._side))
        self.addItems([rules.title for rules in RULES.values()])
        self.setCurrentRow(list(RULES).index(chosen.name))
        self.show_results({})
        self.fit_width()

    @property
    def rules(self) -> Rules:
        return list(RULES.values())[self.currentRow()]

    def turn(self, step: int) -> None:
        self.setCurrentRow((self.currentRow() + step) % self.count())

    def show_results(self, results: Mapping[Rules, DayResult]) -> None:
        for at, rules in enumerate(RULES.values()):
            result, item = results.get(rules), self.item(at)
            icon = QIcon(picture := self._picture(result))
            icon.addPixmap(picture, QIcon.Mode.Selected)  # or the style would tint it
            item.setIcon(icon)
            told = summary(result) if result else tr("Not played yet")
            item.setToolTip(told)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, told)

    def _picture(self, result: DayResult | None) -> QPixmap:
        side, ratio = self._side, self.devicePixelRatioF()
        if result is None:
            return reward_picture(Medal.GOLD, side, ratio, earned=False)
        if result.medal:
            return rendered(f"medal-{result.medal}", side, ratio=ratio)
        return rendered("played", side, theme.current().quiet, ratio)


_Key = QKeySequence.StandardKey


class DailyDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._client = session, session.leaderboard
        self._result: DayResult | None = None
        self.setWindowTitle(tr("Daily Challenge"))
        self.games = GameList(session.controller.state.record.rules)
        self.medal, self.month = RewardPicture(76), MonthProgress()
        self.calendar, self.own_results = Calendar(), OwnResults()
        self.leaderboard = Leaderboard(self._client)
        self.day, self.state = label(role="figure", wrap=True), label(wrap=True)
        self.difficulty, self.delivery = (label(role="quiet", wrap=True) for _ in range(2))
        self.puzzle = label(wrap=True)
        self.streak, self.countdown = label(role="heading"), label(role="quiet")
        self.start = button("", self._play)
        self.start.setDefault(True)
        self.share = button(tr("Share"), self._share)
        self.share.setToolTip(tr("Copies a few lines that give nothing away."))
        self._lay_out()

        self._tick()
        self._refresh()
        self.start.setFocus()
        ticker = QTimer(self, interval=1000)
        ticker.timeout.connect(self._tick)
        ticker.start()
        for signal in (
            self.games.currentRowChanged,
            self.calendar.selectionChanged,
            self.calendar.currentPageChanged,
            self.leaderboard.filter.currentIndexChanged,
            self._client.changed,
        ):
            signal.connect(self._refresh)
        for keys, step in ((_Key.NextChild, 1), (_Key.PreviousChild, -1)):
            QShortcut(keys, self).activated.connect(partial(self.games.turn, step))
        self._client.send()

    def _lay_out(self) -> None:
        words = column(self.day, self.state, self.difficulty, self.delivery, STRETCH)
        words.setSpacing(3)
        top = row(self.medal, words, column(STRETCH, self.start, self.share, STRETCH))
        top.setStretch(1, 1)
        top.setSpacing(12)
        top.setContentsMargins(14, 10, 14, 10)
        self.pages = QTabWidget(tabBarAutoHide=True)
        self.pages.addTab(self.own_results, tr("Your results"))
        if self._client.server:
            self.pages.insertTab(0, self.leaderboard, tr("Leaderboard"))
            self.pages.setCurrentIndex(0)
        results = QWidget()
        results.setLayout(column(self.month, self.pages))
        middle = Tiles([self.calendar, results], self.calendar.minimumWidth() + 10, (2, 1))
        of_the_day = row(self.puzzle, button(tr("Open the &Puzzle"), self._play_puzzle))
        of_the_day.setStretch(0, 1)
        bottom = row(self.streak, self.countdown, STRETCH, button(tr("Close"), self.reject))
        bottom.setSpacing(16)
        day = column(frame("tile", top), middle, frame("tile", of_the_day))
        day.setStretch(1, 1)
        day.setSpacing(10)
        fit_on_screen(self, row(self.games, day), 1000, 570, foot=bottom)

    @property
    def _chosen(self) -> tuple[Rules, date]:
        return self.games.rules, python_date(self.calendar.selectedDate())

    def _tick(self) -> None:
        self.countdown.setText(
            tr("Next deal in {time}", time=duration(days.seconds_to_next_deal()))
        )
        if self.calendar.maximumDate() != (today := qt_date(days.today())):
            self.calendar.setMaximumDate(today)
            self.calendar.setSelectedDate(today)

    def _refresh(self) -> None:
        rules, day = self._chosen
        every, played = self._client.results(), days_played(self._session.games_file)
        results = {on: result for (game, on), result in every.items() if game == rules}
        self._result = result = results.get(day)
        self.games.show_results({game: each for (game, on), each in every.items() if on == day})
        self.calendar.show_results(results, played)
        month = date(self.calendar.yearShown(), self.calendar.monthShown(), 1)
        self.own_results.show_results(rules, results, month)
        self.month.show_month(month, played)
        self.streak.setText(trn("Streak: {n} day", "Streak: {n} days", days.streak(played)))
        self.day.setText(f"{rules.title} · {day_name(day)}")
        medal = result.medal if result else None
        self.medal.show_reward(medal or Medal.GOLD, earned=medal is not None)
        state, action = self._state(rules, day)
        self.state.setText(state)
        self.start.setText(action)
        self.delivery.setText(self._delivery(result) if result else "")
        self.delivery.setVisible(result is not None)
        self.share.setVisible(result is not None)
        self.share.setText(tr("Share"))
        self.puzzle.setText(self._puzzle_state(day))
        self.leaderboard.fetch(rules, day)
        self.difficulty.setText(_difficulty(days.level_of(rules, day)))

    def _state(self, rules: Rules, day: date) -> tuple[str, str]:
        if self._result:
            return _described(self._result), tr("Practise")
        saved = self._session.navigator.waiting(slot_of(rules, day))
        if saved and saved.ranked:
            return tr("Your game is waiting where you left it."), tr("Continue")
        if day != days.today():
            return tr("This day is over, so playing it is practice."), tr("Practise")
        if saved or self._session.controller.archive.daily_tried(rules, day):
            return tr("You have seen this deal, so playing it is practice."), tr("Practise")
        text = tr(
            "One deal for everyone, and it can be won. Your first finished game counts: how "
            "far you get, and then how fast. Undo and Restart are free, but the clock runs "
            "from the deal."
        )
        return text, tr("Play Today’s Deal")

    def _puzzle_state(self, day: date) -> str:
        chosen = number_of_the_day(day)
        outcome = self._session.games_file.read(partial(puzzles.outcome_of, number=chosen))
        found = puzzle(chosen)
        text = tr(
            "Puzzle of the day: {game} with {cards} cards, rated {rating}.",
            game=found.position.rules.title,
            cards=found.position.cards_left,
            rating=found.rating,
        )
        told = {Outcome.WON: tr("Solved!"), Outcome.LOST: tr("Missed at the first try.")}
        return f"{text} {told[outcome]}" if outcome else text

    def _delivery(self, result: DayResult) -> str:
        if result.delivery is Delivery.REFUSED:
            return say(refusal_phrase(result.refusal))
        if result.delivery is Delivery.SENT:
            return tr("It is on the leaderboard.")
        if result.delivery is Delivery.ELSEWHERE:
            return tr("It was played on another computer, and is sent only from there.")
        if not self._client.server:
            return tr("To compare results with friends, set a server and your name in Preferences.")
        if self._client.moved:
            return say(self._client.moved)
        if days.takes_results(result.day):
            return tr("It is waiting to be sent, and will be tried again.")
        return tr("It was not sent before the day closed.")

    def _play(self) -> None:
        self.accept()
        self._session.navigator.open_daily(*self._chosen)

    def _play_puzzle(self) -> None:
        self.accept()
        _, day = self._chosen
        self._session.navigator.open_puzzle(number_of_the_day(day), day)

    def _share(self) -> None:
        if share(self._session, *self._chosen):
            self.share.setText(tr("Copied"))


def _difficulty(level: Level) -> str:
    if level is Level.RANDOM:
        return tr("Picked at random from the deals that can be won.")
    return tr("{level}. The deals grow harder from Monday to Sunday.", level=level_name(level))


def _described(result: DayResult) -> str:
    if result.best_score is None:
        return summary(result)
    return f"{summary(result)} · {tr('best possible {score}', score=result.best_score)}"
