"""The heart on its cushion, with the spares and the three piles wherever there is most room."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRadialGradient, QTransform

from aiar_desktop.engine.cards import RANKS
from aiar_desktop.engine.position import STOCK
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.heart.position import PAIRS, PILE, PLACE_NAMES, SPARES, HeartPosition
from aiar_desktop.games.heart.shape import SPOTS
from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.art.furnishings import (
    CAPTION_INK,
    Caption,
    Count,
    Furnishing,
    Space,
    Tray,
    write,
)
from aiar_desktop.ui.table.layout import TALL, Layout
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.text.words import rank_label

# Lengths are in card widths, from the middle of the top row's upper edge.
_ROW_STEP = 0.54
_ACROSS = 1.03
_CUSHION = QRectF(-3.5, -0.5, 7, 5.95)
_MARGIN = 0.1
_CAPTION = 0.34
_CAPTION_TYPE = 0.16
_SMALLEST_TYPE = 12
_CHIP_TALL = 1.2
_NOTE = 0.46


class _Tray(NamedTuple):
    """It holds a chip for each rank's spares, between a title and a note."""

    left: float
    top: float
    per_row: int
    chip_width: float

    @property
    def rect(self) -> QRectF:
        chips = ceil(len(RANKS) / self.per_row) * self.chip_width * _CHIP_TALL
        width = self.per_row * self.chip_width + 2 * _MARGIN
        return QRectF(self.left, self.top, width, _CAPTION + chips + _NOTE)

    def chip(self, index: int) -> QRectF:
        row, column = divmod(index, self.per_row)
        width, height = self.chip_width, self.chip_width * _CHIP_TALL
        cell = QRectF(_MARGIN + column * width, _CAPTION + row * height, width, height)
        return cell.translated(self.left, self.top).adjusted(0.04, 0.04, -0.04, -0.04)


class _Plan(NamedTuple):
    """The left edges of the three piles, their upper edge, and the tray."""

    stock: float
    pile: float
    pairs: float
    top: float
    tray: _Tray

    @property
    def bounds(self) -> QRectF:
        reach = max(-self.stock, self.pairs + 1, -self.tray.left)
        piles = QRectF(-reach, self.top, 2 * reach, TALL + _CAPTION)
        whole = _CUSHION.united(piles).united(self.tray.rect)
        return whole.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)

    def card_width(self, area: QRectF) -> float:
        return min(area.width() / self.bounds.width(), area.height() / self.bounds.height())


_PLANS = (
    _Plan(stock=-6.45, pile=-5.25, pairs=4.8, top=3.4, tray=_Tray(-7.05, -0.2, 5, 0.64)),
    _Plan(stock=-4.9, pile=-3.7, pairs=2.3, top=3.7, tray=_Tray(3.6, -0.2, 3, 0.6)),
    _Plan(stock=-3.5, pile=-2.4, pairs=2.3, top=4.5, tray=_Tray(-3.5, 6.3, 13, 0.523)),
)
"""For a wide table, a less wide one and a tall one. Of equals, the first is used."""


@dataclass(frozen=True)
class _Spares(Furnishing):
    """A rank, and how many cards of it are in the stock and the pile."""

    rank: int
    count: int
    too_few: bool
    of_use: bool
    tells = True

    def paint(self, painter: QPainter, deck: Deck) -> None:
        rect, width, height = self.rect, self.rect.width(), self.rect.height()
        ink = "#22222b" if self.of_use else CAPTION_INK
        painter.setBrush(QColor("#fffdf7") if self.of_use else QColor(0, 0, 0, 70))
        painter.drawRoundedRect(rect, width / 7, width / 7)
        write(painter, rect.adjusted(0, 0, 0, -0.4 * height), rank_label(self.rank), width / 2, ink)
        foot = rect.adjusted(width / 12, 0.58 * height, -width / 12, -width / 12)
        if self.too_few:
            painter.fillRect(foot, QColor("#a3202f"))
        text = f"×{self.count} !" if self.too_few else f"×{self.count}"
        write(painter, foot, text, width * 0.34, "#ffffff" if self.too_few else ink)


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

    def placed(rect: QRectF) -> QRectF:
        return QRectF(origin + rect.topLeft() * width, rect.size() * width)

    def card_at(left: float, top: float) -> QRectF:
        return placed(QRectF(left, top, 1, TALL))

    rects = {
        name: card_at(spot.across * _ACROSS - 0.5, spot.row * _ROW_STEP)
        for name, spot in zip(PLACE_NAMES, SPOTS, strict=True)
    }
    furniture: list[Furnishing] = [_Cushion(placed(_CUSHION))]
    pixels = max(_SMALLEST_TYPE, width * _CAPTION_TYPE)
    for name, left, text in (
        (STOCK, plan.stock, tr("Stock")),
        (PILE, plan.pile, tr("Pile")),
        (PAIRS, plan.pairs, tr("Pairs")),
    ):
        rects[name] = rect = card_at(left, plan.top)
        caption = QRectF(rect.left(), rect.bottom(), width, width * _CAPTION)
        furniture += [Space(rect), Caption(caption, text, pixels)]
    stock, tray = rects[STOCK], placed(plan.tray.rect)
    places = {STOCK: stock} | {
        place: placed(plan.tray.chip(index)) for index, place in enumerate(SPARES.values())
    }
    furniture += _spares(HeartPosition.from_seen(seen), tray, places, width, pixels)
    if seen.piles[STOCK]:
        furniture.append(Count.on(stock, len(seen.piles[STOCK])))
    elif seen.piles[PILE] and seen.legal_moves:
        furniture.append(_TurnOver(stock))
    piles = {name: [rect.topLeft()] * len(seen.piles[name]) for name, rect in rects.items()}
    return Layout(area, width, piles, places, furniture, stock.topLeft())


def _spares(
    heart: HeartPosition, tray: QRectF, chips: dict[str, QRectF], width: float, pixels: float
) -> Iterator[Furnishing]:
    yield Tray(tray)
    inner = tray.adjusted(_MARGIN * width, 0, -_MARGIN * width, -0.04 * width)
    title = QRectF(inner.left(), inner.top(), inner.width(), _CAPTION * width)
    yield Caption(title, tr("Spare cards"), pixels)
    for rank, place in SPARES.items():
        count = heart.spares_of_rank(rank)
        of_use = bool(count and heart.of_rank(rank))
        yield _Spares(chips[place], rank, count, heart.is_short_of(rank), of_use)
    if any(map(heart.is_short_of, RANKS)):
        inner.setTop(tray.bottom() - _NOTE * width)
        yield Caption(inner, tr("! Too few spares: pair some within the heart"), pixels)
