"""The toolbar. In a narrow window it loses the words beside its icons rather than whole buttons."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from aiar_desktop.profile.statistics.dailies import DailyStanding
from aiar_desktop.ui.art.drawings import icon_side
from aiar_desktop.ui.shell.actions import Do, change_icon, plain_text
from aiar_desktop.ui.text.language import tr, trn
from aiar_desktop.ui.widgets import is_narrow, repolish


def name_hints(actions: Mapping[Do, QAction], both: bool) -> None:
    actions[Do.FAIR_HINT].setVisible(both)
    hint = actions[Do.HINT]
    hint.setText(tr("Peeking &Hint (knows the face-down cards)") if both else tr("&Hint"))
    hint.setIconText(tr("Peeking Hint") if both else plain_text(hint))
    hint.setToolTip(f"{plain_text(hint)} ({hint.shortcut().toString()})")


_LOSE_WORDS = (
    *(Do.REDO, Do.PAUSE, Do.RESTART, Do.STATISTICS, Do.UNDO),
    *(Do.NEW_GAME, Do.PUZZLES, Do.DAILY, Do.HINT, Do.FAIR_HINT),
)
"""In this order."""
_Style = Qt.ToolButtonStyle


class Toolbar(QToolBar):
    def __init__(self, actions: Mapping[Do, QAction], levels: QActionGroup) -> None:
        super().__init__(tr("Toolbar"), movable=False, iconSize=QSize(icon_side(), icon_side()))
        self._actions = actions
        self._both_hints: bool | None = None
        self.addAction(actions[Do.NEW_GAME])
        self.addActions(levels.actions())
        self.addSeparator()
        left = (Do.RESTART, Do.UNDO, Do.REDO, Do.FAIR_HINT, Do.HINT)
        self.addActions([actions[name] for name in left])
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(gap)
        right = (Do.PAUSE, Do.PUZZLES, Do.DAILY, Do.STATISTICS, Do.MUTE)
        self.addActions([actions[name] for name in right])
        for action in levels.actions():
            self._button(action).setProperty("role", "level")
        for button in self.findChildren(QToolButton):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_daily(self, standing: DailyStanding) -> None:
        action, (streak, played) = self._actions[Do.DAILY], standing
        change_icon(action, "streak" if played else "daily-due")
        action.setIconText(tr("Daily · {days}", days=streak) if streak else tr("Daily"))
        today = tr("Today’s deal is played.") if played else tr("Today’s deal is still to play.")
        told = f"{today} {trn('Streak: {n} day', 'Streak: {n} days', streak)}"
        action.setToolTip(told)
        self._button(action).setAccessibleDescription(told)
        self._fit()

    def show_hints(self, both: bool) -> None:
        if both != self._both_hints:
            self._both_hints = both
            name_hints(self._actions, both)
            self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        button = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(button, QToolButton):
            button.click()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        buttons = [self._button(self._actions[name]) for name in _LOSE_WORDS]
        for button in buttons:
            button.setToolButtonStyle(_Style.ToolButtonTextBesideIcon)
        self._set_tight(is_narrow(self))
        for button in buttons:
            if self.sizeHint().width() <= self.width():
                break
            button.setToolButtonStyle(_Style.ToolButtonIconOnly)

    def _set_tight(self, tight: bool) -> None:
        for button in self.findChildren(QToolButton):
            if bool(button.property("tight")) != tight:
                button.setProperty("tight", tight)
                repolish(button)
                button.setIconSize(QSize())  # Qt keeps its old size hint until the icon changes
                button.setIconSize(self.iconSize())

    def _button(self, action: QAction) -> QToolButton:
        button = self.widgetForAction(action)
        assert isinstance(button, QToolButton)
        return button
