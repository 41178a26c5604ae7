"""What may lie on the table besides the cards. A look can add kinds of its own."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap

from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.art.drawings import blank_pixmap, bold_font, smooth_painter

CAPTION_INK = "#fff3d0"


@dataclass(frozen=True)
class Furnishing(ABC):
    """A value. It is painted again only when a layout holds one that differs."""

    rect: QRectF
    on_cards: ClassVar[bool] = False
    """Whether it lies on the cards at rest, and not beneath them."""
    tells: ClassVar[bool] = False
    """Whether it tells of the cards, and so is hidden during a pause."""

    @abstractmethod
    def paint(self, painter: QPainter, deck: Deck) -> None:
        """Within `rect`, in the table's coordinates. The painter starts with no pen."""

    def picture(self, deck: Deck) -> QPixmap:
        pixmap = blank_pixmap(self.rect.size(), deck.ratio)
        with smooth_painter(pixmap) as painter:
            painter.translate(-self.rect.topLeft())
            self.paint(painter, deck)
        return pixmap


class Space(Furnishing):
    """Where a card lay, or may lie."""

    def paint(self, painter: QPainter, deck: Deck) -> None:
        painter.drawPixmap(self.rect.topLeft(), deck.space())


class Goal(Furnishing):
    """An empty place that cards are played to."""

    def paint(self, painter: QPainter, deck: Deck) -> None:
        painter.drawPixmap(self.rect.topLeft(), deck.pile_space())


class Tray(Furnishing):
    """A dark panel with a gold edge."""

    def paint(self, painter: QPainter, deck: Deck) -> None:
        line, corner = max(1.0, deck.width / 70), deck.width / 7
        painter.setBrush(QColor(0, 0, 0, 62))
        painter.setPen(QPen(QColor(236, 200, 115, 150), line))
        painter.drawRoundedRect(self.rect.adjusted(line, line, -line, -line), corner, corner)


@dataclass(frozen=True)
class Caption(Furnishing):
    """Words on the felt."""

    text: str
    pixels: float | None = None
    """The height of its type, if that is not to follow from the room for one line."""
    tells = True

    def paint(self, painter: QPainter, deck: Deck) -> None:
        write(painter, self.rect, self.text, self.pixels or self.rect.height() * 0.46)


@dataclass(frozen=True)
class Count(Furnishing):
    """How many cards a pile holds, on a disc."""

    number: int
    on_cards = True

    @classmethod
    def on(cls, card: QRectF, number: int) -> "Count":
        """At the foot of this card."""
        side = round(card.width() * 0.34)
        corner = QPointF(card.center().x() - side / 2, card.bottom() - 1.25 * side)
        return cls(QRectF(corner.x(), corner.y(), side, side), number)

    def paint(self, painter: QPainter, deck: Deck) -> None:
        painter.setBrush(QColor("#fffdf7"))
        painter.drawEllipse(self.rect)
        write(painter, self.rect, str(self.number), self.rect.height() / 2, "#22222b")


def write(
    painter: QPainter, rect: QRectF, text: str, pixels: float, ink: str | QColor = CAPTION_INK
) -> None:
    """In bold, in the middle. If it does not fit, it is wrapped, and then made smaller."""
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    for size in range(max(1, round(pixels)), 0, -1):
        font = bold_font(size)
        metrics = QFontMetricsF(font)
        needed = metrics.boundingRect(rect, flags, text)
        if needed.width() <= rect.width() and needed.height() <= max(
            rect.height(), metrics.height()
        ):
            break
    painter.setFont(font)
    painter.setPen(QColor(ink))
    painter.drawText(rect, flags, text)
