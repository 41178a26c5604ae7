"""The rings, badges and numbers that point at a card or a place, painted in a card's units."""

from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.ui.art.card_art import outline
from aiar_desktop.ui.art.drawings import bold_font, drawing

DARK, PALE = "#15151a", "#fffdf7"
_BADGE = QRectF(41, 6, 26, 26)
"""Between the rank and the suit, so that it shows on a covered card."""


class Highlight(Enum):
    """Each differs from the others in its sign or its line, and not only in its colour."""

    HINT = "#ffc400"
    """A good move: the one advised, or in a review any that wins."""
    LOSES = "#e02d3c"
    REASON = "#2b3350"
    """A card to look at, which the message speaks of or the player has asked about."""
    FITS = "#35a7ff"
    """What the rules allow, for better or worse: a card that can move, or where it can go."""


MEANINGS = {
    Highlight.HINT: Phrase("Gold with a tick is a good move."),
    Highlight.LOSES: Phrase("A red cross is a bad move."),
    Highlight.REASON: Phrase("An eye marks a card to look at."),
    Highlight.FITS: Phrase("A blue ring is a card that can move."),
}


class Lit(NamedTuple):
    """How one card or place is highlighted."""

    highlight: Highlight
    as_target: bool = False
    """Then it has a broken line and no badge."""
    steps: tuple[int, ...] = ()
    """Its numbers in a sequence of moves, which take the place of its badge."""


def paint_highlight(painter: QPainter, lit: Lit, rect: QRectF) -> None:
    highlight, colour = lit.highlight, QColor(lit.highlight.value)
    if lit.as_target:
        _ring(painter, rect, QColor(PALE if highlight is Highlight.REASON else DARK), 6.5)
        _ring(painter, rect, colour, 4.5, broken=True)
    elif highlight is Highlight.HINT and lit.steps[:1] in ((), (1,)):
        _glow(painter, rect, colour)
    elif highlight is Highlight.REASON and lit.steps:  # supposed to have been played
        painter.setBrush(QColor(20, 24, 36, 105))
        outline(painter, rect)
    elif highlight is Highlight.REASON:
        _ring(painter, rect, QColor(PALE), 2, 0.5)  # or it would be lost on dark felt
        _ring(painter, rect, colour, 3.2, -1.6)
    else:
        _ring(painter, rect, colour, 3.2 if lit.steps else 4.5)
    badge = _BADGE.translated(rect.width() / 2 - 50, 0)
    if lit.steps:
        _number(painter, badge, lit)
    elif not lit.as_target and highlight is not Highlight.FITS and rect.width() > 90:
        drawing(f"icons/badge-{highlight.name.lower()}", highlight.value).render(painter, badge)


def paint_focus(painter: QPainter, rect: QRectF) -> None:
    """The keyboard's ring lies outside any highlight, and so hides none."""
    _ring(painter, rect, QColor(DARK), 4.5, 7)
    _ring(painter, rect, QColor(PALE), 2.8, 7, broken=True)


def _number(painter: QPainter, badge: QRectF, lit: Lit) -> None:
    """A card or the stock may have several turns. Those stand beneath its rank, for room."""
    text = " ".join(map(str, lit.steps))
    disc = badge.adjusted(-0.5, -1, 0.5, 1)
    if len(lit.steps) > 1:
        disc = QRectF(0, 0, min(92, 12 + 11 * len(text)), disc.height())
        disc.moveCenter(badge.center())
        disc.moveTop(40)
    on_gold = lit.highlight is Highlight.HINT
    painter.setBrush(QColor(lit.highlight.value))
    painter.setPen(QPen(QColor(DARK if on_gold else PALE), 1.6))
    painter.drawRoundedRect(disc, disc.height() / 2, disc.height() / 2)
    painter.setFont(bold_font(min(20, 140 // len(text))))
    painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, text)


def _glow(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    """It lies mostly within the card, to leave the rank of the card beneath in view."""
    faded = QColor(colour)
    faded.setAlpha(36)
    painter.setBrush(faded)
    _ring(painter, rect, colour, 7, -0.5)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for layer in range(7):
        faded.setAlpha(150 - 21 * layer)
        _ring(painter, rect, faded, 1, 3.5 + layer)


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
