"""The strip beneath the cards where the game speaks. It never covers a card."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy

from aiar_desktop.ui.play.messages import Message
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.widgets import label, row

_PADDING = 48


class ActionButton(QPushButton):
    """Follows its action's words and state. A click leaves the keyboard with the table."""

    def __init__(self, action: QAction, role: str = "") -> None:
        super().__init__(autoDefault=True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._action = action
        self._pressed_before = False
        self.setProperty("role", role)
        self.clicked.connect(action.trigger)
        action.changed.connect(self._follow)
        self._follow()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_before = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Otherwise the first click was on the button that this one has just replaced.
        if self._pressed_before:
            super().mouseDoubleClickEvent(event)

    def _follow(self) -> None:
        self.setText(self._action.iconText())
        self.setToolTip(self._action.toolTip() if self._action.shortcuts() else "")
        self.setEnabled(self._action.isEnabled())


class Panel(QFrame):
    def __init__(self, actions: Mapping[Do, QAction]) -> None:
        super().__init__()
        self._actions = actions
        self._offers: tuple[Do, ...] = ()
        self.buttons: dict[Do, ActionButton] = {}
        self.text = label(wrap=True)
        self._row = row()
        self._row.addWidget(self.text, stretch=1)
        self._row.setContentsMargins(20, 2, 12, 2)
        self.setLayout(self._row)
        self.setProperty("role", "panel")
        self.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 8)
        # The cards must not jump when it comes and goes.
        policy = QSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        """As wide as the message on one line; the layout wraps it if there is less room."""
        buttons = sum(
            each.sizeHint().width() + self._row.spacing() for each in self.buttons.values()
        )
        words = self.text.fontMetrics().horizontalAdvance(self.text.text())
        return QSize(words + buttons + _PADDING, self.height())

    def tell(self, message: Message | None) -> None:
        offers = message.offers if message else ()
        if offers != self._offers:
            self._offers = offers
            for old in self.buttons.values():
                old.hide()
                old.deleteLater()
            self.buttons = {offer: ActionButton(self._actions[offer]) for offer in offers}
            for new in self.buttons.values():
                self._row.addWidget(new)
                new.show()
        self.text.setText(message.text if message else "")
        self.updateGeometry()
        self.setVisible(message is not None)
