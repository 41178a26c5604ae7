"""Painting a new deck's faces takes longer than a frame, so a deal does not wait for them all."""

from collections import deque
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QObject, QTimer

from aiar_desktop.engine.cards import DECK
from aiar_desktop.ui.table.card_item import CardItem


class FacePainter(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[CardItem] = deque()
        self._when_idle = QTimer(self, interval=0)
        self._when_idle.timeout.connect(self._paint_next)

    def paint(self, items: Iterable[CardItem], dealt: Sequence[CardItem]) -> None:
        """At once, but for the cards that lie covered in the stack being dealt."""
        # Among equals in height, the scene shows the one added last.
        on_top = max(dealt, key=lambda item: (item.zValue(), DECK.index(item.card)), default=None)
        covered = [item for item in dealt if item is not on_top]
        for item in set(items).difference(covered):
            item.show_side()
        self._waiting.extend(covered)
        self._when_idle.start()

    def _paint_next(self) -> None:
        if self._waiting:
            self._waiting.popleft().show_side()
        else:
            self._when_idle.stop()
