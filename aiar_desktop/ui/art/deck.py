"""Pictures of the cards at one size, drawn for the screen's own pixels and kept."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Self

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from aiar_desktop.engine.cards import Card, Suit
from aiar_desktop.profile.settings import Colour, DeckStyle, Settings
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.art.card_art import (
    CARD,
    ink_of,
    outline,
    paint_back,
    paint_pip,
    paint_portrait_face,
)
from aiar_desktop.ui.art.drawings import blank_pixmap, drawing, smooth_painter
from aiar_desktop.ui.art.highlights import Lit, paint_focus, paint_highlight

_MARGIN = 12
"""Room around a card for its shadow or its highlight, in the card's units."""


@dataclass(frozen=True)
class Deck:
    """Equal decks look the same, whichever pictures each has drawn so far."""

    width: float
    ratio: float = 1
    """The screen's pixels to one point."""
    four_colours: bool = False
    back_colour: Colour = Colour.BLUE
    style: DeckStyle = DeckStyle.PORTRAIT
    high_contrast: bool = False
    _kept: dict[Hashable, QPixmap] = field(default_factory=dict, compare=False)

    @classmethod
    def of(cls, settings: Settings, width: float, ratio: float) -> Self:
        """The deck that the player has chosen."""
        high_contrast = bool(theme.current().felt)
        return cls(width, ratio, settings.four_colours, settings.back, settings.deck, high_contrast)

    @property
    def margin(self) -> QPointF:
        """From a card's corner to that of its shadow or highlight."""
        margin = -round(_MARGIN * self._scale * self.ratio) / self.ratio
        return QPointF(margin, margin)

    def face(self, card: Card) -> QPixmap:
        return self._picture(card, lambda painter: self._paint_face(painter, card))

    def back(self) -> QPixmap:
        colour = QColor(theme.BACKS[self.back_colour])
        return self._picture("back", lambda painter: paint_back(painter, colour))

    def shadow(self) -> QPixmap:
        return self._picture("shadow", _paint_shadow, with_margin=True)

    def highlight(self, lit: Lit, size: QSizeF | None = None) -> QPixmap:
        """For a card, or for a place of that size."""
        return self._around(size, lit, lambda painter, rect: paint_highlight(painter, lit, rect))

    def focus(self, size: QSizeF) -> QPixmap:
        return self._around(size, "focus", paint_focus)

    def space(self) -> QPixmap:
        """Where a card lay, or may lie."""
        return self._picture("space", self._paint_space)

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

    def _paint_face(self, painter: QPainter, card: Card) -> None:
        paint = paint_portrait_face
        if self.style is not DeckStyle.PORTRAIT:
            from aiar_desktop.ui.art.other_decks import FACES  # not needed for start-up

            paint = FACES[self.style]
        paint(painter, card, ink_of(card.suit, self.four_colours))
        if self.high_contrast:  # a shadow is too little to part one card from the next
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(Qt.GlobalColor.black, 1.8))
            outline(painter, CARD, -0.7)

    def _paint_space(self, painter: QPainter) -> None:
        painter.setBrush(QColor(0, 0, 0, 26))
        painter.setPen(QPen(QColor(255, 255, 255, 200 if self.high_contrast else 46), 1.4))
        outline(painter, CARD, -1.5)

    def _around(
        self, size: QSizeF | None, key: Hashable, paint: Callable[[QPainter, QRectF], None]
    ) -> QPixmap:
        rect = QRectF(QPointF(), size / self._scale) if size else CARD
        key = (key, round(rect.width()), round(rect.height()))
        return self._picture(key, lambda painter: paint(painter, rect), with_margin=True, rect=rect)

    def _picture(
        self,
        key: Hashable,
        paint: Callable[[QPainter], None],
        with_margin: bool = False,
        rect: QRectF = CARD,
    ) -> QPixmap:
        if key not in self._kept:
            margin = -self.margin.x() if with_margin else 0
            card = QRectF(QPointF(), rect.size() * self._scale)
            pixmap = blank_pixmap(
                card.adjusted(-margin, -margin, margin, margin).size(), self.ratio
            )
            with smooth_painter(pixmap) as painter:
                painter.translate(margin, margin)
                painter.scale(self._scale, self._scale)
                paint(painter)
            self._kept[key] = pixmap
        return self._kept[key]


def _paint_shadow(painter: QPainter) -> None:
    for layer in range(8):
        painter.setBrush(QColor(0, 0, 0, 17 - 2 * layer))
        outline(painter, CARD.translated(0, 0.3 * layer), 0.8 * layer)
    # The card hides the middle even when lifted, and blending it would slow every frame.
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
    outline(painter, CARD.adjusted(1, 1, -_MARGIN / 2 - 1, -_MARGIN / 2 - 1))


def _paint_pile_space(painter: QPainter) -> None:
    drawing("cards/pile-space").render(painter, CARD)
