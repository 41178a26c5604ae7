"""An achievement: its badge, what it asks for, and how far the player has come."""

from datetime import datetime

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QProgressBar

from aiar_desktop.profile.statistics.achievements import Standing
from aiar_desktop.ui.rewards.art import RewardPicture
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

    def show_standing(self, standing: Standing) -> None:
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
