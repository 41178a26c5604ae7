"""Painting a new deck's faces takes longer than a frame, so a deal does not wait for them all."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer

from aiar_desktop.ui.table.card_item import CardItem


class FacePainter(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[CardItem] = deque()
        self._when_idle = QTimer(self, interval=0)
        self._when_idle.timeout.connect(self._paint_next)

    def paint_between_frames(self, items: Iterable[CardItem]) -> None:
        self._waiting.extend(items)
        self._when_idle.start()

    def _paint_next(self) -> None:
        if self._waiting:
            self._waiting.popleft().show_side()
        else:
            self._when_idle.stop()
