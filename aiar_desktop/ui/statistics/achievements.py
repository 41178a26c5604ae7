"""The badges, earned or on the way, and the months' trophies."""

from datetime import date, datetime

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QLayout, QListWidget, QListWidgetItem, QProgressBar

from aiar_desktop.engine.rules import Rules
from aiar_desktop.profile.statistics.achievements import (
    ACHIEVEMENTS,
    BadgeProgress,
    Emblem,
    standings,
)
from aiar_desktop.profile.statistics.dailies import Medal, Trophy, days_played, trophies
from aiar_desktop.ui.dialogs.parts import Tiles
from aiar_desktop.ui.rewards.art import RewardPicture, reward_picture
from aiar_desktop.ui.rewards.names import how_trophies_are_earned, month_name, reward_name
from aiar_desktop.ui.statistics.page import StatisticsPage
from aiar_desktop.ui.text.language import number, say, tr
from aiar_desktop.ui.text.words import day_name
from aiar_desktop.ui.widgets import STRETCH, column, label, row


class Badge(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a screen reader can come to it
        self._picture, self._bar = RewardPicture(60), QProgressBar(textVisible=False)
        self._title, self._task = label(role="heading", wrap=True), label(role="quiet", wrap=True)
        self._state = label(role="quiet")
        progress = row(self._bar, self._state)
        progress.setSpacing(8)
        words = column(STRETCH, self._title, self._task, progress, STRETCH)
        words.setSpacing(1)
        layout = row(self._picture, words)
        layout.setContentsMargins(10, 5, 12, 5)
        layout.setSpacing(10)
        self.setLayout(layout)
        self.setProperty("role", "tile")

    def show_standing(self, standing: BadgeProgress) -> None:
        achievement, done, earned = standing
        title, task = say(achievement.title), say(achievement.task)
        state = tr("{done} of {needed}", done=number(done), needed=number(achievement.needed))
        if earned:
            day = datetime.fromtimestamp(earned).astimezone().date()
            state = tr("Earned {day}", day=day_name(day))
        on_the_way = not earned and achievement.needed > 1
        self._picture.show_reward(achievement, bool(earned))
        self._title.setText(title)
        self._task.setText(task)
        self._state.setText(state)
        self._state.setVisible(on_the_way or bool(earned))
        self._bar.setRange(0, achievement.needed)
        self._bar.setValue(done)
        self._bar.setAccessibleName(title)
        self._bar.setVisible(on_the_way)
        self.setAccessibleName(f"{title}. {task} {state}")


_SIDE = 60


class TrophyCase(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._none_yet = RewardPicture(_SIDE, Trophy(date.min, Medal.GOLD), earned=False)
        self.months = QListWidget()
        self.months.setIconSize(QSize(_SIDE, _SIDE))
        self.months.setViewMode(QListWidget.ViewMode.IconMode)
        self.months.setMovement(QListWidget.Movement.Static)
        self.months.setWrapping(False)
        self.months.setSpacing(4)
        self.months.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.months.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.months.setAccessibleName(tr("Trophies"))
        self.months.setProperty("role", "bare")
        bar = self.months.horizontalScrollBar().sizeHint().height()
        self.months.setFixedHeight(_SIDE + self.fontMetrics().height() + bar + 10)
        how = how_trophies_are_earned()
        words = column(
            STRETCH, label(tr("Trophies"), "heading"), label(how, "quiet", wrap=True), STRETCH
        )
        words.setSpacing(1)
        self.setLayout(layout := row(self._none_yet, words, self.months))
        layout.setContentsMargins(12, 5, 12, 5)
        layout.setStretch(1, 1)
        layout.setStretch(2, 2)
        self.setProperty("role", "tile")

    def show_trophies(self, trophies: list[Trophy]) -> None:
        self._none_yet.setVisible(not trophies)
        self.months.setVisible(bool(trophies))
        self.months.clear()
        for trophy in trophies:
            picture = QIcon(reward_picture(trophy, _SIDE, self.devicePixelRatioF()))
            item = QListWidgetItem(picture, month_name(trophy.month), self.months)
            item.setToolTip(reward_name(trophy))
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, reward_name(trophy))


_BADGE_WIDTH = 270


class AchievementsPage(StatisticsPage):
    def _lay_out(self) -> QLayout:
        # Those that share an emblem stand together, the smaller step first.
        emblems = list(Emblem)
        ordered = sorted(ACHIEVEMENTS, key=lambda each: (emblems.index(each.emblem), each.needed))
        self.badges = {each: Badge() for each in ordered}
        self.trophies = TrophyCase()
        badges = Tiles(list(self.badges.values()), _BADGE_WIDTH, across=(3, 2, 1))
        return column(badges, self.trophies, STRETCH)

    def _show(self, rules: Rules | None, level: str | None) -> None:
        for standing in self._read(standings):
            self.badges[standing.achievement].show_standing(standing)
        self.trophies.show_trophies(trophies(days_played(self._session.games_file)))
