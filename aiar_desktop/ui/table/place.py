"""Where a layout puts each card."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from aiar_desktop.engine.cards import Card
from aiar_desktop.ui.table.layout import Layout
from aiar_desktop.ui.table.shown import ShownTable


class Place(NamedTuple):
    rect: QRectF
    level: float
    """Its height in its pile, and a fraction more for each pile that comes before."""
    face_up: bool = True
    buried: bool = False
    """Almost exactly on another card, where one more shadow would only blacken the first."""


def places_of(table: ShownTable, layout: Layout) -> dict[Card, Place]:
    places, size, close = {}, layout.card, layout.card_width / 10
    for order, (name, corners) in enumerate(layout.piles.items()):
        for height, (card, corner) in enumerate(zip(table.piles[name], corners, strict=True)):
            buried = height > 0 and (corner - corners[height - 1]).manhattanLength() < close
            level = height + order / 100
            places[card] = Place(QRectF(corner, size), level, card in table.face_up, buried)
    return places
