"""The large-print deck: no pictures, and rank and suit as big as the card allows."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from aiar_desktop.engine.cards import RANK_LETTERS, Card
from aiar_desktop.ui.art.card_art import CARD, outline, paint_glyph, paint_pip
from aiar_desktop.ui.art.drawings import drawing

_CORNER = QRectF(8, 5.5, 31, 28)
"""All that shows of a card that is covered from below, or from the right."""
_BODY = QRectF(49, 68, 41, 60)
_GLYPH_HEIGHT, _STROKE = 22, 4.2
"""Of the ranks in glyphs.svg."""


def paint_large_face(painter: QPainter, card: Card, ink: str) -> None:
    painter.setBrush(QColor("#ffffff"))
    painter.setPen(QPen(QColor("#55585f"), 1))
    outline(painter, CARD, -0.5)
    for room in (_CORNER, _BODY):
        _paint_rank(painter, card, ink, room)
    paint_pip(painter, card.suit, ink, QPointF(81, 19.5), 32)
    paint_pip(painter, card.suit, ink, QPointF(22.5, _BODY.center().y()), 37)


def _paint_rank(painter: QPainter, card: Card, ink: str, room: QRectF) -> None:
    """As tall as the room, and narrowed where it would be too wide."""
    name = f"rank-{RANK_LETTERS[card.rank]}"
    width = drawing("cards/glyphs", ink).boundsOnElement(name).width() - _STROKE
    scale = room.height() / _GLYPH_HEIGHT
    painter.save()
    painter.translate(room.topLeft())
    painter.scale(min(scale, room.width() / width), scale)
    paint_glyph(painter, name, ink)
    painter.restore()
