"""Pictures of the cards at one size, drawn for the screen's own pixels and kept."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import Enum
from typing import Self

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from aiar_desktop.engine.cards import Card, Suit
from aiar_desktop.profile.settings import Colour, DeckStyle, Settings
from aiar_desktop.ui.art.card_art import (
    CARD,
    CORNER,
    ink_of,
    paint_back,
    paint_pip,
    paint_portrait_face,
)
from aiar_desktop.ui.art.drawings import blank_pixmap, drawing, smooth_painter
from aiar_desktop.ui.art.theme import BACKS
from aiar_desktop.ui.art.traditional_deck import paint_traditional_face

_MARGIN = 12
"""Room around a card for its shadow or its mark, in the card's units."""

_FACES = {DeckStyle.PORTRAIT: paint_portrait_face, DeckStyle.TRADITIONAL: paint_traditional_face}
_BADGE = QRectF(42, 8, 23, 23)
"""Between the rank and the suit, so that it shows on a covered card."""


class Mark(Enum):
    """Each has its own sign or line as well as its own colour."""

    HINT = "#ffc933"
    WINS = "#1a9e55"
    LOSES = "#dc3545"
    REFUSED = "#e0353f"
    REASON = "#f07c13"
    FITS = "#2d8fe0"
    FOCUS = "#ffffff"
    SAME = "#7a4fd6"
    """Of the rank that the player points at."""
    NEIGHBOUR = "#0f9aa8"
    """One rank above or below it."""


@dataclass(frozen=True)
class Deck:
    width: float
    ratio: float = 1
    """The screen's pixels to one point."""
    four_colours: bool = False
    back_colour: Colour = Colour.BLUE
    style: DeckStyle = DeckStyle.PORTRAIT
    _kept: dict[Hashable, QPixmap] = field(default_factory=dict, compare=False)

    @classmethod
    def of(cls, settings: Settings, width: float, ratio: float) -> Self:
        """The deck that the player has chosen."""
        return cls(width, ratio, settings.four_colours, settings.back, settings.deck)

    @property
    def margin(self) -> QPointF:
        """From a card's corner to that of its shadow or mark."""
        margin = -round(_MARGIN * self._scale * self.ratio) / self.ratio
        return QPointF(margin, margin)

    def face(self, card: Card) -> QPixmap:
        paint, ink = _FACES[self.style], ink_of(card.suit, self.four_colours)
        return self._picture(card, lambda painter: paint(painter, card, ink))

    def back(self) -> QPixmap:
        colour = QColor(BACKS[self.back_colour])
        return self._picture("back", lambda painter: paint_back(painter, colour))

    def shadow(self) -> QPixmap:
        return self._picture("shadow", _paint_shadow, with_margin=True)

    def mark(self, mark: Mark) -> QPixmap:
        return self._picture(mark, lambda painter: _paint_mark(painter, mark), with_margin=True)

    def space(self) -> QPixmap:
        """Where a card lay, or may lie."""
        return self._picture("space", _paint_space)

    def pile_space(self) -> QPixmap:
        """Where cards are played to."""
        return self._picture("pile space", _paint_pile_space)

    def pip(self, suit: Suit, colour: str) -> QPixmap:
        """A suit's sign by itself."""
        key = (suit, colour)
        if key not in self._kept:
            side = self.width / 4
            self._kept[key] = pixmap = blank_pixmap(QSizeF(side, side), self.ratio)
            with smooth_painter(pixmap) as painter:
                paint_pip(painter, suit, colour, QPointF(side, side) / 2, side)
        return self._kept[key]

    @property
    def _scale(self) -> float:
        return self.width / CARD.width()

    def _picture(
        self, key: Hashable, paint: Callable[[QPainter], None], with_margin: bool = False
    ) -> QPixmap:
        if key not in self._kept:
            margin = -self.margin.x() if with_margin else 0
            card = QRectF(QPointF(), CARD.size() * self._scale)
            pixmap = blank_pixmap(
                card.adjusted(-margin, -margin, margin, margin).size(), self.ratio
            )
            with smooth_painter(pixmap) as painter:
                painter.translate(margin, margin)
                painter.scale(self._scale, self._scale)
                paint(painter)
            self._kept[key] = pixmap
        return self._kept[key]


def _outline(painter: QPainter, grown: float, drop: float = 0) -> None:
    rect = CARD.adjusted(-grown, drop - grown, grown, drop + grown)
    painter.drawRoundedRect(rect, CORNER + grown, CORNER + grown)


def _paint_shadow(painter: QPainter) -> None:
    for layer in range(8):
        painter.setBrush(QColor(0, 0, 0, 17 - 2 * layer))
        _outline(painter, 0.8 * layer, drop=0.3 * layer)


def _paint_space(painter: QPainter) -> None:
    painter.setBrush(QColor(0, 0, 0, 26))
    painter.setPen(QPen(QColor(255, 255, 255, 46), 1.4))
    _outline(painter, -1.5)


def _paint_pile_space(painter: QPainter) -> None:
    drawing("cards/pile-space").render(painter, CARD)


def _paint_tint(painter: QPainter, mark: Mark) -> None:
    """A filled card with a whole line, or a clear one with a broken line."""
    colour = QColor(mark.value)
    line = QPen(colour, 4)
    colour.setAlpha(56 if mark is Mark.SAME else 22)
    if mark is Mark.NEIGHBOUR:
        line.setDashPattern([2.2, 1.4])
        line.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.setPen(line)
    painter.setBrush(colour)
    _outline(painter, -1.5)


def _paint_glow(painter: QPainter) -> None:
    colour = QColor(Mark.HINT.value)
    painter.setPen(QPen(colour, 4.5))
    _outline(painter, 0)
    for layer in range(8):
        colour.setAlpha(120 - 15 * layer)
        painter.setPen(QPen(colour, 1))
        _outline(painter, 2.7 + layer)


def _paint_mark(painter: QPainter, mark: Mark) -> None:
    if mark is Mark.FOCUS:
        painter.setPen(QPen(QColor("#15151a"), 4.5))
        _outline(painter, 0.5)
        painter.setPen(QPen(QColor(mark.value), 2.5, Qt.PenStyle.DashLine))
        _outline(painter, 0.5)
        return
    if mark in (Mark.SAME, Mark.NEIGHBOUR):
        _paint_tint(painter, mark)
        return
    if mark is Mark.HINT:
        _paint_glow(painter)
    else:
        painter.setPen(QPen(QColor(mark.value), 4))
        _outline(painter, 0)
    drawing(f"icons/badge-{mark.name.lower()}", mark.value).render(painter, _BADGE)
