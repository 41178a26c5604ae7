"""What lies on the table besides the cards: spaces, the tray, its caption, the stock's count."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from aiar_desktop.ui.art.deck import Deck, Mark
from aiar_desktop.ui.art.drawings import blank_pixmap, smooth_painter
from aiar_desktop.ui.table.layouts import TableLayout

_ABOVE_RESTING_CARDS = 500
_GOLD = QColor("#ecc873")
_CENTRED = Qt.AlignmentFlag.AlignCenter


class Furniture:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._spaces: list[QGraphicsPixmapItem] = []
        self._tray, self.glow, self.pile_space, self._caption, self._count = (
            scene.addPixmap(QPixmap()) for _ in range(5)
        )
        self.glow.hide()
        self._count.setZValue(_ABOVE_RESTING_CARDS)
        self._written: tuple[str, int] | None = None

    def lay_out(self, layout: TableLayout, deck: Deck) -> None:
        self._layout, self._deck, self._written = layout, deck, None
        rules, tray = layout.rules, layout.tray
        for item, lit in ((self._tray, False), (self.glow, True)):
            item.setPixmap(tray_picture(tray.size(), deck, lit))
            item.setPos(tray.topLeft())
        # Overlapping outlines would only clutter the table.
        columns = range(0 if rules.covers else rules.columns)
        spaces = [(layout.in_column(column, 0), deck.space()) for column in columns]
        spaces += [(layout.in_stock(), deck.space())] * rules.has_stock
        self.pile_space.setPixmap(deck.pile_space())
        self.pile_space.setPos(layout.pile(1)[0].topLeft())
        while len(self._spaces) < len(spaces):
            self._spaces.append(self._scene.addPixmap(QPixmap()))
        for index, item in enumerate(self._spaces):
            item.setVisible(index < len(spaces))
        for item, (rect, picture) in zip(self._spaces, spaces, strict=False):
            item.setPixmap(picture)
            item.setPos(rect.topLeft())

    def write(self, caption: str, stock_size: int) -> None:
        if (caption, stock_size) != self._written:
            self._written = (caption, stock_size)
            self._write_caption(caption)
            self._write_count(stock_size)

    def _write_caption(self, caption: str) -> None:
        strip = self._layout.caption
        font = _bold(strip.height() * 0.46)
        size = QSizeF(QFontMetricsF(font).horizontalAdvance(caption) + 4, strip.height())
        pixmap = blank_pixmap(size, self._deck.ratio)
        with smooth_painter(pixmap) as painter:
            _draw_text(painter, QRectF(QPointF(), size), caption, font, "#fff3d0")
        self._caption.setPixmap(pixmap)
        self._caption.setPos(round(strip.center().x() - size.width() / 2), round(strip.top()))

    def _write_count(self, stock_size: int) -> None:
        """On a disc at the foot of the stock."""
        self._count.setVisible(self._layout.rules.has_stock)
        side = round(self._deck.width * 0.34)
        disc = QRectF(0, 0, side, side)
        pixmap = blank_pixmap(disc.size(), self._deck.ratio)
        with smooth_painter(pixmap) as painter:
            painter.setBrush(QColor("#fffdf7"))
            painter.drawEllipse(disc)
            _draw_text(painter, disc, str(stock_size), _bold(side / 2), "#22222b")
        self._count.setPixmap(pixmap)
        top = self._layout.in_stock(max(0, stock_size - 1))
        self._count.setPos(round(top.center().x() - side / 2), round(top.bottom() - 1.25 * side))


def tray_picture(size: QSizeF, deck: Deck, lit: bool = False) -> QPixmap:
    pixmap = blank_pixmap(size, deck.ratio)
    line = max(1.0, deck.width / (22 if lit else 70))
    gold = QColor(Mark.HINT.value if lit else _GOLD)
    gold.setAlpha(255 if lit else 150)
    with smooth_painter(pixmap) as painter:
        painter.setBrush(QColor(255, 220, 120, 40) if lit else QColor(0, 0, 0, 62))
        painter.setPen(QPen(gold, line))
        rect = QRectF(QPointF(), size).adjusted(line, line, -line, -line)
        painter.drawRoundedRect(rect, deck.width / 7, deck.width / 7)
    return pixmap


def _bold(pixels: float) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(True)
    return font


def _draw_text(painter: QPainter, rect: QRectF, text: str, font: QFont, colour: str) -> None:
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, _CENTRED, text)
