"""The strip beneath the cards where the game speaks."""

from collections.abc import Mapping

from PySide6.QtCore import QRect
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from aiar_desktop.ui.play.buttons import ButtonRow
from aiar_desktop.ui.play.messages import Message
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.widgets import is_narrow, label, row

_LEFT, _RIGHT, _ABOVE, _SPACING = 20, 12, 4, 14
_WIDEST = 190
"""In letters."""
_BUTTON_LINES = 2.2


class Panel(QFrame):
    def __init__(self, actions: Mapping[Do, QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.text, self._buttons = label(wrap=True), ButtonRow(actions)
        self._layout = layout = row(self.text, self._buttons)
        layout.setStretch(0, 1)
        layout.setContentsMargins(_LEFT, _ABOVE, _RIGHT, _ABOVE)
        self.setLayout(layout)
        self.setProperty("role", "panel")
        self.hide()

    def usual_height(self) -> int:
        self.ensurePolished()
        lines = 3 + _BUTTON_LINES if is_narrow(self) else 3
        return round(lines * self.text.fontMetrics().lineSpacing()) + 2 * _ABOVE + 2

    def tell(self, message: Message | None) -> None:
        if message:
            self._buttons.offer(message.buttons, message.main, message.more)
            self._buttons.setVisible(bool(message.buttons))
        self.text.setText(message.text if message else "")
        self.setVisible(message is not None)

    def stand_in(self, room: QRect) -> None:
        """With buttons it has one width, so that they stay put. A long text grows upwards."""
        metrics, buttons = self.text.fontMetrics(), self._buttons
        stacked = is_narrow(self) and not buttons.isHidden()
        way = QBoxLayout.Direction
        self._layout.setDirection(way.TopToBottom if stacked else way.LeftToRight)
        self._layout.setSpacing(_ABOVE if stacked else _SPACING)
        width, beside, below = _WIDEST * metrics.averageCharWidth(), _LEFT + _RIGHT + 2, 0
        if buttons.isHidden():
            width = min(width, metrics.horizontalAdvance(self.text.text()) + beside + 4)
        elif stacked:
            below = buttons.sizeHint().height() + _ABOVE
        else:
            beside += buttons.sizeHint().width() + _SPACING
        width = min(width, room.width())
        needed = self.text.heightForWidth(width - beside) + below + 2 * _ABOVE + 2
        height = max(room.height(), needed)
        self.setGeometry(room.center().x() - width // 2, room.bottom() + 1 - height, width, height)
