"""The buttons that stand on the table."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.widgets import label


class ActionButton(QPushButton):
    """Follows its action's words and state. A click leaves the keyboard with the table."""

    def __init__(self, action: QAction, role: str = "") -> None:
        super().__init__(autoDefault=True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._action = action
        self._pressed_before = False
        self.setProperty("role", role)
        self.clicked.connect(action.trigger)
        action.changed.connect(self.follow)
        self.follow()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_before = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Otherwise the first click was on the button that this one has just replaced.
        if self._pressed_before:
            super().mouseDoubleClickEvent(event)

    def follow(self) -> None:
        action = self._action
        self.setText(action.iconText())
        self.setToolTip(action.toolTip() if action.toolTip() != action.text() else "")
        self.setAccessibleName("" if action.iconText()[1:] else action.text())  # for an arrow
        self.setEnabled(action.isEnabled())


class ButtonRow(QWidget):
    """Its buttons are made anew whenever the offer changes."""

    def __init__(self, actions: Mapping[Do, QAction]) -> None:
        super().__init__()
        self._actions = actions
        self._offer: object = None
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.addStretch()
        self._buttons: list[QPushButton] = []
        self.page = label()
        self._row.addWidget(self.page)

    def offer(self, names: Iterable[Do], main: Do | None, page: str = "") -> None:
        """`page` stands after the first button, which turns back."""
        self.page.setText(page)
        self.page.setVisible(bool(page))
        offer = (names := tuple(names), main)
        if offer == self._offer:
            return
        self._offer = offer
        for old in self._buttons:
            self._row.removeWidget(old)
            old.hide()
            old.deleteLater()
        self._buttons = [
            ActionButton(self._actions[name], "main" if name is main else "") for name in names
        ]
        for at, new in enumerate(self._buttons):
            self._row.insertWidget(-1 if at else 1, new)
            new.show()
        self.updateGeometry()

    @property
    def count(self) -> int:
        return len(self._buttons)
