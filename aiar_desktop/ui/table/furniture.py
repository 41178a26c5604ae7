"""Shows a layout's furnishings, and paints only those that have changed."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.art.furnishings import Caption, Furnishing
from aiar_desktop.ui.table.layout import Height, snap


class Furniture:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._items: list[QGraphicsPixmapItem] = []
        self._shown: Sequence[Furnishing] = ()
        self._deck: Deck | None = None

    def show(self, furniture: Sequence[Furnishing], deck: Deck) -> None:
        painted = self._shown if deck is self._deck else ()
        self._shown, self._deck = furniture, deck
        while len(self._items) < len(furniture):
            self._items.append(self._scene.addPixmap(QPixmap()))
        for index, item in enumerate(self._items):
            item.setVisible(index < len(furniture))
        for index, (item, piece) in enumerate(zip(self._items, furniture, strict=False)):
            if index >= len(painted) or piece != painted[index]:
                item.setPixmap(piece.picture(deck))
                item.setPos(snap(piece.rect.topLeft(), deck.ratio))
                item.setZValue(Height.ON_CARDS if piece.on_cards else Height.FELT)

    def make_way(self, dragged: QRectF) -> None:
        """Pale words that run up to a white card look as if they were written across it."""
        for item, piece in zip(self._items, self._shown, strict=False):
            item.setVisible(not (isinstance(piece, Caption) and piece.rect.intersects(dragged)))
