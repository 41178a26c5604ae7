"""The rings and badges that point at a card or a place."""

from enum import Enum

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from aiar_desktop.ui.art.card_art import outline
from aiar_desktop.ui.art.drawings import drawing

_BADGE = QRectF(42, 8, 23, 23)
"""Between the rank and the suit, so that it shows on a covered card."""


class Highlight(Enum):
    """Each has one meaning, and its own sign or line as well as its own colour."""

    HINT = "#ffc933"
    """The move that the coach advises."""
    WINS = "#1a9e55"
    LOSES = "#dc3545"
    REFUSED = "#5d6472"
    """The rules do not allow what was just tried."""
    REASON = "#f07c13"
    """A card that the message speaks of."""
    FITS = "#2d8fe0"
    """It can be played now, for better or worse."""
    FOCUS = "#ffffff"
    CHOSEN = "#00b8e6"
    """Picked by a click or a key, and waiting to be told where to go."""
    TARGET = "#a5efff"
    """The card in the hand may go here."""
    SAME = "#7a4fd6"
    """The card that the player points at, and its like."""
    NEIGHBOUR = "#0f9aa8"
    """What that card could go on, or take."""


def paint_mark(painter: QPainter, mark: Highlight, rect: QRectF, as_target: bool = False) -> None:
    """In a card's units. A marked move has a whole line on its card, a broken one on its target."""
    if mark is Highlight.FOCUS:
        _ring(painter, rect, QColor("#15151a"), 4.5, 0.5)
        _ring(painter, rect, QColor(mark.value), 2.5, 0.5, broken=True)
    elif mark in (Highlight.SAME, Highlight.NEIGHBOUR):
        _tint(painter, mark, 56 if mark is Highlight.SAME else 22)
        _ring(painter, rect, QColor(mark.value), 4, -1.5, broken=mark is Highlight.NEIGHBOUR)
    elif mark is Highlight.CHOSEN:
        _tint(painter, mark, 44)
        _ring(painter, rect, QColor(mark.value), 6)
    elif mark is Highlight.TARGET:
        _glow(painter, rect, QColor(mark.value))
        _ring(painter, rect, QColor(mark.value), 4.5)
    else:
        if mark is Highlight.HINT and not as_target:
            _glow(painter, rect, QColor(mark.value))
        if (
            mark is Highlight.WINS and as_target
        ):  # a place has no card to set green off from the felt
            _ring(painter, rect, QColor("#fffdf7"), 7.5)
        _ring(painter, rect, QColor(mark.value), 5.5 if as_target else 4.2, broken=as_target)
        badge = _BADGE.translated(rect.width() / 2 - 50, 0)
        drawing(f"icons/badge-{mark.name.lower()}", mark.value).render(painter, badge)


def _ring(
    painter: QPainter,
    rect: QRectF,
    colour: QColor,
    width: float,
    grown: float = 0,
    broken: bool = False,
) -> None:
    line = QPen(colour, width)
    if broken:
        line.setDashPattern([2.2, 1.4])
        line.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.setPen(line)
    outline(painter, rect, grown)


def _tint(painter: QPainter, mark: Highlight, alpha: int) -> None:
    colour = QColor(mark.value)
    colour.setAlpha(alpha)
    painter.setBrush(colour)


def _glow(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    for layer in range(8):
        colour.setAlpha(120 - 15 * layer)
        _ring(painter, rect, colour, 1, 2.7 + layer)
