"""Where a look puts the cards, and what else it lays on the table."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from types import MappingProxyType
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from aiar_desktop.ui.art.card_art import CARD
from aiar_desktop.ui.art.furnishings import Furnishing

TALL = CARD.height() / CARD.width()
"""A card's height, in card widths."""
FAN = 0.38
"""So much of a card's top shows its rank, its suit and a highlight's badge."""
_NARROWEST = 8


class Height(IntEnum):
    """What lies above what in the scene."""

    FELT = -1
    """Cards at rest lie from 0 up."""
    ON_CARDS = 500
    IN_THE_AIR = 1000
    SPARKS = 1400
    FOCUS = 1500
    IN_THE_HAND = 2000
    TOUCH_PAD = 3000


class Place(NamedTuple):
    rect: QRectF
    level: float
    """Its height in its pile, and a fraction more for each pile that comes before."""
    face_up: bool = True
    buried: bool = False
    """Almost exactly on another card, where one more shadow would only blacken the first."""


class Layout(NamedTuple):
    area: QRectF
    card_width: float
    """Every change of it paints the deck afresh, so it should change in a few steps at most."""
    piles: Mapping[str, Sequence[QPointF]]
    """The top left corner of each card of each pile. A later pile lies on an earlier one."""
    places: Mapping[str, QRectF] = MappingProxyType({})
    """Where a click or a drop means each named target, and the stock if it can be drawn from."""
    furniture: Sequence[Furnishing] = ()
    deal_from: QPointF | None = None
    """The corner from which the cards fly in, unless that is the middle of the lower edge."""
    keep_clear: QRectF | None = None
    """The result of a game stands above this, if there is room."""

    @property
    def card(self) -> QSizeF:
        return card_size(self.card_width)

    def rect(self, pile: str, height: int = -1) -> QRectF:
        return QRectF(self.piles[pile][height], self.card)

    def snapped(self, ratio: float) -> "Layout":
        """With every card on whole pixels of the screen, where it is sharp."""
        return self._replace(
            card_width=max(_NARROWEST, int(self.card_width * ratio)) / ratio,
            piles={name: [snap(at, ratio) for at in pile] for name, pile in self.piles.items()},
        )


def card_size(width: float) -> QSizeF:
    return QSizeF(width, width * TALL)


def snap(point: QPointF, ratio: float) -> QPointF:
    return QPointF((point * ratio).toPoint()) / ratio
