"""The toolbar. In a narrow window it loses the words beside its icons rather than whole buttons."""

from collections.abc import Mapping

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from aiar_desktop.profile.statistics.dailies import DailyStanding
from aiar_desktop.ui.art.drawings import icon_side
from aiar_desktop.ui.shell.actions import Do, change_icon, plain_text
from aiar_desktop.ui.text.language import tr, trn
from aiar_desktop.ui.widgets import is_narrow, repolish

_LOSE_WORDS = (
    *(Do.STATISTICS, Do.RESTART, Do.NEW_GAME, Do.TRIES),
    *(Do.PUZZLES, Do.DAILY, Do.UNDO, Do.HINT),
)
"""In this order."""
_Style = Qt.ToolButtonStyle


class Toolbar(QToolBar):
    def __init__(self, actions: Mapping[Do, QAction], levels: QActionGroup) -> None:
        super().__init__(tr("Toolbar"), movable=False, iconSize=QSize(icon_side(), icon_side()))
        self._actions = actions
        self._hint = actions[Do.HINT]
        """The one that has the button."""
        self.addActions([actions[Do.NEW_GAME], *levels.actions()])
        self.addSeparator()
        self.addActions([actions[name] for name in (Do.RESTART, Do.UNDO, Do.TRIES, Do.HINT)])
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(gap)
        self.addActions([actions[name] for name in (Do.PUZZLES, Do.DAILY, Do.STATISTICS)])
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
        """Where a game has both, the button is the fair one, whose message offers the other."""
        fair, peeking = self._actions[Do.FAIR_HINT], self._actions[Do.HINT]
        fair.setVisible(both)
        if (wanted := fair if both else peeking) is self._hint:
            return
        peeking.setText(tr("Peeking &Hint") if both else tr("&Hint"))
        peeking.setIconText(plain_text(peeking))
        peeking.setToolTip(f"{plain_text(peeking)} ({peeking.shortcut().toString()})")
        self.insertAction(self._hint, wanted)
        self.removeAction(self._hint)
        self._hint = wanted
        button, before = self._button(wanted), self._button(self._actions[Do.TRIES])
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabOrder(before, button)
        self._fit()

    def corner_below(self, name: Do) -> QPoint:
        """On the screen."""
        button = self._button(self._actions[name])
        return button.mapToGlobal(button.rect().bottomLeft())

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
        actions = {**self._actions, Do.HINT: self._hint}
        buttons = [self._button(actions[name]) for name in _LOSE_WORDS]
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
