"""Painting a new deck's faces takes longer than a frame, so the table does not wait for all."""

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

    def paint(self, items: Iterable[CardItem]) -> None:
        """At once, but for the cards that lie exactly under another, as in a stack being dealt."""
        upwards = sorted(items, key=lambda item: (item.isVisible(), item.zValue()))
        on_top = set({(item.x(), item.y()): item for item in upwards}.values())
        for item in on_top:
            item.show_side()
        self._waiting.extend(item for item in upwards if item not in on_top)
        self._when_idle.start()

    def _paint_next(self) -> None:
        if self._waiting:
            self._waiting.popleft().show_side()
        else:
            self._when_idle.stop()
