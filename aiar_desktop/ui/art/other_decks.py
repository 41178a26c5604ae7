"""The faces of the traditional and the large-print deck."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from aiar_desktop.engine.cards import ACE, JACK, RANK_LETTERS, TEN, Card
from aiar_desktop.profile.settings import DeckStyle
from aiar_desktop.ui.art.card_art import CARD, CORNER, outline, paint_glyph, paint_pip, paint_pips
from aiar_desktop.ui.art.drawings import drawing

_BLUE, _YELLOW, _RED, _WHITE = "#1d3f9c", "#f8cf1c", "#d81e2c", "#ffffff"
_INKS = (
    *((skin, _WHITE) for skin in ("#f8dcbf", "#e3b184", "#b27a50", "#fffdf7", "#e9e4da")),
    *((warm, _YELLOW) for warm in ("#efb93f", "#a8602f", "#c9612b", "#74401d")),
    *((cool, _BLUE) for cool in ("#2f5d9e", "#2a2530")),
    ("#3c8a55", _RED),
)
_FRAME = QRectF(21, 9, 58, 122)
_FIGURE = QRectF(15, 10, 66, 72)
_PIP_FIELD = QRectF(33, 24, 34, 92)


def paint_traditional_face(painter: QPainter, card: Card, ink: str) -> None:
    """White, the same either way up, with its courts in a printer's few inks."""
    painter.setBrush(QColor(_WHITE))
    painter.setPen(QPen(QColor("#9fa3ab"), 0.6))
    painter.drawRoundedRect(CARD.adjusted(0.3, 0.3, -0.3, -0.3), CORNER, CORNER)
    for turn in (0, 180):
        painter.save()
        painter.translate(CARD.center())
        painter.rotate(turn)
        painter.translate(-CARD.center())
        if card.rank >= JACK:
            _paint_half_court(painter, card, ink)
        _paint_index(painter, card, ink)
        painter.restore()
    if card.rank >= JACK:
        _paint_belt(painter)
    elif card.rank == ACE:
        paint_pip(painter, card.suit, ink, CARD.center(), 50)
    else:
        paint_pips(painter, card, ink, _PIP_FIELD, 19.5 if card.rank > 6 else 23)


def _paint_index(painter: QPainter, card: Card, ink: str) -> None:
    """The suit stands in both top corners, so that it shows however the card is covered."""
    painter.save()
    painter.translate(4.5, 7.5)
    painter.scale(0.58 if card.rank == TEN else 0.7, 0.88)
    paint_glyph(painter, f"rank-{RANK_LETTERS[card.rank]}", ink)
    painter.restore()
    paint_pip(painter, card.suit, ink, QPointF(11.5, 42), 14)
    paint_pip(painter, card.suit, ink, QPointF(89, 15), 14)


def _paint_half_court(painter: QPainter, card: Card, ink: str) -> None:
    painter.save()
    painter.setClipRect(QRectF(_FRAME.topLeft(), QPointF(_FRAME.right() + 2, CARD.center().y())))
    drawing(f"cards/court-{card}", ink, _INKS).render(painter, _FIGURE)
    painter.restore()
    # The frame is open at the corner, to leave the rank room.
    painter.setPen(QPen(QColor(_BLUE), 0.9))
    left, top, right = _FRAME.left(), _FRAME.top(), _FRAME.right() + 2
    corners = [QPointF(left + 8, top), QPointF(right, top), QPointF(right, CARD.height() - 36)]
    painter.drawPolyline(QPolygonF(corners))


def _paint_belt(painter: QPainter) -> None:
    """Where the two halves meet."""
    middle = CARD.center()
    painter.setPen(QPen(QColor(_BLUE), 0.8))
    painter.setBrush(QColor(_YELLOW))
    painter.drawRect(QRectF(_FRAME.left() - 2, middle.y() - 3.5, _FRAME.width() + 4, 7))
    painter.setPen(Qt.PenStyle.NoPen)
    for step in range(-4, 5):
        painter.setBrush(QColor(_BLUE if step % 2 else _RED))
        corners = ((-3, 0), (0, -2.6), (3, 0), (0, 2.6))
        painter.drawPolygon(QPolygonF([middle + QPointF(6.6 * step + x, y) for x, y in corners]))


_INDEX = QRectF(8, 5.5, 31, 28)
"""All that shows of a card that is covered from below, or from the right."""
_BODY = QRectF(49, 68, 41, 60)
_GLYPH_HEIGHT, _STROKE = 22, 4.2
"""Of the ranks in glyphs.svg."""


def paint_large_face(painter: QPainter, card: Card, ink: str) -> None:
    """No pictures, and rank and suit as big as the card allows."""
    painter.setBrush(QColor("#ffffff"))
    painter.setPen(QPen(QColor("#55585f"), 1))
    outline(painter, CARD, -0.5)
    for room in (_INDEX, _BODY):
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


FACES = {DeckStyle.TRADITIONAL: paint_traditional_face, DeckStyle.LARGE_PRINT: paint_large_face}
