"""The strip beneath the cards where the game speaks."""

from collections.abc import Mapping

from PySide6.QtCore import QRect
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QWidget

from aiar_desktop.ui.play.buttons import ButtonRow
from aiar_desktop.ui.play.messages import Message
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.widgets import label, row

_LEFT, _RIGHT, _ABOVE, _SPACING = 20, 12, 4, 14


class Panel(QFrame):
    def __init__(self, actions: Mapping[Do, QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.text, self._buttons = label(wrap=True), ButtonRow(actions)
        layout = row(self.text, self._buttons)
        layout.setStretch(0, 1)
        layout.setSpacing(_SPACING)
        layout.setContentsMargins(_LEFT, _ABOVE, _RIGHT, _ABOVE)
        self.setLayout(layout)
        self.setProperty("role", "panel")
        self.hide()

    def usual_height(self) -> int:
        self.ensurePolished()
        return 3 * self.text.fontMetrics().lineSpacing() + 2 * _ABOVE + 2

    def tell(self, message: Message | None) -> None:
        if message:
            names = (*filter(None, [message.main]), *message.offers)
            self._buttons.offer(names, message.main, message.more)
        self.text.setText(message.text if message else "")
        self.setVisible(message is not None)

    def stand_in(self, room: QRect) -> None:
        """As wide as its words on one line, if they fit. A long message makes it grow upwards."""
        beside = self._buttons.sizeHint().width() + _LEFT + _RIGHT + _SPACING + 2
        words = self.text.fontMetrics().horizontalAdvance(self.text.text()) + 4
        width = min(room.width(), words + beside)
        height = max(room.height(), self.text.heightForWidth(width - beside) + 2 * _ABOVE + 2)
        self.setGeometry(room.center().x() - width // 2, room.bottom() + 1 - height, width, height)
