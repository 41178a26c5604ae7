"""The heart on its cushion, with the stock, the pile and the pairs wherever there is most room."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRadialGradient, QTransform

from aiar_desktop.engine.position import STOCK
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.heart.position import PAIRS, PILE, PLACE_NAMES
from aiar_desktop.games.heart.shape import SPOTS
from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.art.furnishings import CAPTION_INK, Caption, Count, Furnishing, Space
from aiar_desktop.ui.table.layout import TALL, Layout, card_size
from aiar_desktop.ui.text.language import tr

# Lengths are in card widths, from the middle of the top row's upper edge.
_ROW_STEP = 0.54
_ACROSS = 1.03
_CUSHION = QRectF(-3.5, -0.5, 7, 5.95)
_MARGIN = 0.1
_CAPTION = 0.34
_CAPTION_TYPE = 0.16
_SMALLEST_TYPE = 12


class _Plan(NamedTuple):
    """The left edges of the three piles, and their upper edge."""

    stock: float
    pile: float
    pairs: float
    top: float

    @property
    def bounds(self) -> QRectF:
        reach = max(-self.stock, self.pairs + 1)
        piles = QRectF(-reach, self.top, 2 * reach, TALL + _CAPTION)
        return _CUSHION.united(piles).adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)

    def card_width(self, area: QRectF) -> float:
        return min(area.width() / self.bounds.width(), area.height() / self.bounds.height())


_PLANS = (
    _Plan(stock=-4.9, pile=-3.7, pairs=3.1, top=3.4),
    _Plan(stock=-1.9, pile=-0.7, pairs=0.9, top=5.6),
    _Plan(stock=-3.5, pile=-2.4, pairs=2.3, top=4.5),
)
"""Beside the heart, below it, and in the corners by its tip. Of equals, the first is used."""


class _Cushion(Furnishing):
    def paint(self, painter: QPainter, deck: Deck) -> None:
        half = QPainterPath(QPointF(0, 0.3))
        half.cubicTo(0.3, -0.25, 0.9, -0.46, 1.65, -0.46)
        half.cubicTo(2.8, -0.46, 3.46, 0.15, 3.46, 1.2)
        half.cubicTo(3.46, 2.95, 1.5, 3.95, 0, 5.4)
        half.connectPath(QTransform.fromScale(-1, 1).map(half).toReversed())
        half.closeSubpath()
        scale = self.rect.width() / _CUSHION.width()
        painter.translate(self.rect.topLeft() - _CUSHION.topLeft() * scale)
        painter.scale(scale, scale)
        velvet = QRadialGradient(QPointF(0, 1.6), 4)
        velvet.setColorAt(0, QColor("#a3202f"))
        velvet.setColorAt(1, QColor("#64101d"))
        painter.setBrush(velvet)
        painter.setPen(QPen(QColor("#ecc873"), 0.03))
        painter.drawPath(half)


class _TurnOver(Furnishing):
    """A round arrow on the empty stock."""

    def paint(self, painter: QPainter, deck: Deck) -> None:
        painter.translate(self.rect.center())
        painter.scale(self.rect.width(), self.rect.width())
        painter.setBrush(QColor(CAPTION_INK))
        painter.drawPolygon([QPointF(0.14, -0.24), QPointF(-0.03, -0.36), QPointF(-0.03, -0.12)])
        painter.setPen(QPen(QColor(CAPTION_INK), 0.07, c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(QRectF(-0.24, -0.24, 0.48, 0.48), 90 * 16, 300 * 16)


def lay_out(seen: Seen, area: QRectF) -> Layout:
    plan = max(_PLANS, key=lambda plan: plan.card_width(area))
    width = plan.card_width(area)
    origin = area.center() - plan.bounds.center() * width

    def card_at(left: float, top: float) -> QRectF:
        return QRectF(origin + QPointF(left, top) * width, card_size(width))

    rects = {
        name: card_at(spot.across * _ACROSS - 0.5, spot.row * _ROW_STEP)
        for name, spot in zip(PLACE_NAMES, SPOTS, strict=True)
    }
    cushion = QRectF(origin + _CUSHION.topLeft() * width, _CUSHION.size() * width)
    furniture: list[Furnishing] = [_Cushion(cushion)]
    pixels = max(_SMALLEST_TYPE, width * _CAPTION_TYPE)
    for name, left, text in (
        (STOCK, plan.stock, tr("Stock")),
        (PILE, plan.pile, tr("Pile")),
        (PAIRS, plan.pairs, tr("Pairs")),
    ):
        rects[name] = rect = card_at(left, plan.top)
        caption = QRectF(rect.left(), rect.bottom(), width, width * _CAPTION)
        furniture += [Space(rect), Caption(caption, text, pixels)]
    stock = rects[STOCK]
    if seen.piles[STOCK]:
        furniture.append(Count.on(stock, len(seen.piles[STOCK])))
    elif seen.piles[PILE] and seen.legal_moves:
        furniture.append(_TurnOver(stock))
    piles = {name: [rect.topLeft()] * len(seen.piles[name]) for name, rect in rects.items()}
    return Layout(area, width, piles, {STOCK: stock}, furniture, stock.topLeft())
