"""The portrait deck, the backs, and what both decks share, on a canvas of 100 by 140 units."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen

from aiar_desktop.engine.cards import ACE, JACK, RANK_LETTERS, Card, Suit
from aiar_desktop.ui.art.drawings import drawing

CARD = QRectF(0, 0, 100, 140)
CORNER = 8

_BLACK, _RED = "#22222b", "#c8202f"
_TWO_COLOURS = {Suit.SPADES: _BLACK, Suit.HEARTS: _RED, Suit.CLUBS: _BLACK, Suit.DIAMONDS: _RED}
_FOUR_COLOURS = _TWO_COLOURS | {Suit.CLUBS: "#13773b", Suit.DIAMONDS: "#1659c2"}
_GOLD = QColor("#d9b25a")
_PICTURE = QRectF(7, 39, 86, 94)
_NAVY = "#2b3350"
"""Black suits' robes, which would otherwise swallow their outlines."""

# Pips as fractions of the field they stand in: across, then down.
_CORNERS: list[tuple[float, float]] = [(x, y) for x in (0, 1) for y in (0, 1)]
_SIX = [*_CORNERS, (0, 0.5), (1, 0.5)]
_EIGHT = [(x, row / 3) for x in (0, 1) for row in range(4)]
_PIPS: dict[int, list[tuple[float, float]]] = {
    2: [(0.5, 0), (0.5, 1)],
    3: [(0.5, 0), (0.5, 0.5), (0.5, 1)],
    4: _CORNERS,
    5: [*_CORNERS, (0.5, 0.5)],
    6: _SIX,
    7: [*_SIX, (0.5, 0.25)],
    8: [*_SIX, (0.5, 0.25), (0.5, 0.75)],
    9: [*_EIGHT, (0.5, 0.5)],
    10: [*_EIGHT, (0.5, 1 / 6), (0.5, 5 / 6)],
}
_PIP_FIELD = QRectF(26, 54, 48, 67)


def ink_of(suit: Suit, four_colours: bool) -> str:
    return (_FOUR_COLOURS if four_colours else _TWO_COLOURS)[suit]


def paint_portrait_face(painter: QPainter, card: Card, ink: str) -> None:
    _paint_paper(painter)
    painter.save()
    painter.translate(9.5, 8.5)
    paint_glyph(painter, f"rank-{RANK_LETTERS[card.rank]}", ink)
    painter.restore()
    paint_pip(painter, card.suit, ink, QPointF(81, 19.5), 24)
    if card.rank == ACE:
        _paint_ace(painter, card.suit, ink)
    elif card.rank >= JACK:
        _paint_court(painter, card, ink)
    else:
        paint_pips(painter, card, ink, _PIP_FIELD, 20 if card.rank > 6 else 23)


def paint_pips(painter: QPainter, card: Card, ink: str, field: QRectF, size: float) -> None:
    for across, down in _PIPS[card.rank]:
        offset = QPointF(across * field.width(), down * field.height())
        paint_pip(painter, card.suit, ink, field.topLeft() + offset, size, down > 0.5)


def paint_back(painter: QPainter, colour: QColor) -> None:
    """Rows of linked rings, as the ranks are linked."""
    _paint_paper(painter)
    field = QPainterPath()
    field.addRoundedRect(CARD.adjusted(5, 5, -5, -5), 4.5, 4.5)
    painter.fillPath(field, colour)
    inner = CARD.adjusted(9, 9, -9, -9)
    painter.save()
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(_GOLD, 0.9))
    painter.drawRect(inner)
    painter.setClipRect(inner)
    painter.setPen(QPen(QColor(255, 255, 255, 80), 0.7))
    for row in range(-6, 7):
        for column in range(-4 + row % 2, 5, 2):
            painter.drawEllipse(CARD.center() + QPointF(column, row) * 10.2, 10.2, 10.2)
    painter.setPen(QPen(_GOLD, 1.2))
    painter.setBrush(colour.darker(135))
    painter.drawEllipse(CARD.center(), 22, 22)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(_GOLD, 1.8))
    for link in (-9.5, 0, 9.5):
        painter.drawEllipse(CARD.center() + QPointF(link, 0), 7, 7)
    painter.restore()


def outline(painter: QPainter, rect: QRectF, grown: float = 0) -> None:
    """With a card's round corners."""
    corner = CORNER + grown
    painter.drawRoundedRect(rect.adjusted(-grown, -grown, grown, grown), corner, corner)


def _paint_paper(painter: QPainter) -> None:
    paper = QLinearGradient(CARD.topLeft(), CARD.bottomRight())
    paper.setColorAt(0, QColor("#fffefb"))
    paper.setColorAt(1, QColor("#f5f0e4"))
    painter.setBrush(paper)
    painter.setPen(QPen(QColor("#b9b2a2"), 0.6))
    painter.drawRoundedRect(CARD.adjusted(0.3, 0.3, -0.3, -0.3), CORNER, CORNER)


def paint_glyph(painter: QPainter, name: str, ink: str) -> None:
    glyphs = drawing("cards/glyphs", ink)
    glyphs.render(painter, name, glyphs.boundsOnElement(name))


def paint_pip(
    painter: QPainter, suit: Suit, ink: str, centre: QPointF, size: float, upside_down: bool = False
) -> None:
    painter.save()
    painter.translate(centre)
    painter.scale(size / 100, -size / 100 if upside_down else size / 100)
    painter.translate(-50, -50)
    paint_glyph(painter, f"suit-{suit}", ink)
    painter.restore()


def _paint_ace(painter: QPainter, suit: Suit, ink: str) -> None:
    """Within a ring of thirteen beads, one for each rank."""
    painter.save()
    painter.translate(_PICTURE.center())
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(_GOLD, 0.8))
    painter.drawEllipse(QPointF(), 37, 37)
    painter.setBrush(_GOLD)
    for _ in range(13):
        painter.drawEllipse(QPointF(0, -37), 1.7, 1.7)
        painter.rotate(360 / 13)
    painter.restore()
    paint_pip(painter, suit, ink, _PICTURE.center(), 47)


def _paint_court(painter: QPainter, card: Card, ink: str) -> None:
    robe = _NAVY if ink == _BLACK else ink
    wash = QColor(robe)
    wash.setAlpha(24)
    painter.fillRect(_PICTURE, wash)
    drawing(f"cards/court-{card}", robe).render(painter, _PICTURE)
    paint_pip(painter, card.suit, ink, _PICTURE.topLeft() + QPointF(10.5, 11), 13)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(_GOLD, 1.1))
    painter.drawRoundedRect(_PICTURE, 1.5, 1.5)
