"""Calculation's table: the stock, four waste piles, and each foundation with its ranks to come."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from aiar_desktop.engine.position import STOCK
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.calculation.foundations import (
    FOUNDATIONS,
    NEXT_CARD,
    SEQUENCES,
    WASTES,
    number_of,
    ranks_after,
)
from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.art.furnishings import (
    Caption,
    Count,
    Furnishing,
    Space,
    Tray,
    write,
)
from aiar_desktop.ui.table.layout import FAN, TALL, Layout, card_size
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.text.words import rank_label


def to_come(seen: Seen) -> dict[str, tuple[int, ...]]:
    """By foundation, the ranks that it still needs."""
    tops = enumerate(map(seen.top, FOUNDATIONS))
    return {FOUNDATIONS[at]: ranks_after(at, top.rank) for at, top in tops if top}


def turns_until(seen: Seen, rank: int) -> dict[str, int]:
    """For each foundation that still needs this rank, how many cards it needs first."""
    return {name: ranks.index(rank) for name, ranks in to_come(seen).items() if rank in ranks}


TIGHTEST_FAN = 0.33
"""So much of a card's top still shows its rank and its suit."""

# Lengths are in widths of a full-sized card.
_MARGIN, _PAD, _CHIP, _LABEL, _PILE = 0.15, 0.09, 0.44, 0.34, 1.16
_SCALES = (1, 0.85, 0.72, 0.6)
"""The cards shrink in these steps for a long waste pile. After the last, it goes on alongside."""
_INK = QColor("#22222b")
_RANKS_TO_COME = len(SEQUENCES[0]) - 1


class _Plan(NamedTuple):
    width: float
    height: float
    """The least. The waste piles take whatever more there is."""
    per_line: int
    """Of a foundation's ranks to come."""
    trays_on_top: bool = False
    """In two rows above the waste piles, and not in one column beside them."""

    @property
    def tray(self) -> QRectF:
        return QRectF(0, 0, 1 + 3 * _PAD + self.per_line * _CHIP, TALL + 2 * _PAD)


_PLANS = (_Plan(13.1, 6.9, 12), _Plan(10.45, 6.9, 6), _Plan(8.25, 8.4, 6, trays_on_top=True))


@dataclass(frozen=True)
class _RankToCome(Furnishing):
    rank: int
    is_first: bool
    underlined: bool
    tells = True

    def paint(self, painter: QPainter, deck: Deck) -> None:
        side = self.rect.width()
        face = self.rect.adjusted(side / 20, side / 20, -side / 20, -side / 20)
        painter.setBrush(QColor("#fffdf7" if self.is_first else "#b4d2be"))
        painter.drawRoundedRect(face, side / 6, side / 6)
        if self.underlined:
            painter.fillRect(face.adjusted(side / 7, side * 0.73, -side / 7, -side * 0.07), _INK)
        write(painter, face.adjusted(0, 0, 0, -side / 12), rank_label(self.rank), side * 0.56, _INK)


def chip_name(foundation: str, rank: int) -> str:
    """Of the place where a foundation shows a rank that it still needs."""
    return f"{foundation}:{rank}"


def lay_out(seen: Seen, area: QRectF) -> Layout:
    def fit(plan: _Plan) -> float:
        return min(area.width() / plan.width, area.height() / plan.height)

    # The ranks to come read best in one line, which is worth slightly smaller cards.
    plan = max(_PLANS, key=lambda each: fit(each) * (1.1 if each is _PLANS[0] else 1))
    unit = fit(plan)
    left, top = area.center().x() - (plan.width / 2 - _MARGIN) * unit, area.top() + _MARGIN * unit

    def placed(x: float, y: float, width: float, height: float) -> QRectF:
        return QRectF(left + x * unit, top + y * unit, width * unit, height * unit)

    across, down = plan.tray.width() + _PAD, plan.tray.height() + _PAD
    if plan.trays_on_top:
        corners = [(at % 2 * across, at // 2 * down) for at in range(len(FOUNDATIONS))]
        x, y = 0.8, 2 * down + _PAD
    else:
        corners = [(1.5 + 4 * _PILE, at * down) for at in range(len(FOUNDATIONS))]
        x, y = 0, 0
    room = placed(x + 1.35, y + _LABEL, 4 * _PILE, 0)
    room.setBottom(area.bottom() - _MARGIN * unit)
    longest = max(len(seen.piles[name]) for name in WASTES)
    fitting = (each for each in _SCALES if _capacity(room, each * unit) >= longest)
    table = _Table(seen, unit, unit * next(fitting, _SCALES[-1]))
    stock = table.card_in(placed(x, y + _LABEL + TALL + 0.3, 1, TALL))
    table.add_stock(stock, table.card_in(placed(x, y + _LABEL, 1, TALL)))
    for name, corner in zip(FOUNDATIONS, corners, strict=True):
        table.add_foundation(name, placed(*corner, across - _PAD, down - _PAD), plan.per_line)
    table.add_wastes(room)
    return Layout(area, table.width, table.piles, table.places, table.furniture, stock.topLeft())


def _capacity(room: QRectF, width: float) -> int:
    """How many cards of this width one column can show."""
    return 1 + max(0, int((room.height() / width - TALL) / TIGHTEST_FAN)) if width else 1


class _Table:
    def __init__(self, seen: Seen, unit: float, width: float) -> None:
        self._seen, self._unit, self.width = seen, unit, width
        self.piles: dict[str, Sequence[QPointF]] = {}
        self.places: dict[str, QRectF] = {}
        self.furniture: list[Furnishing] = []

    def card_in(self, cell: QRectF) -> QRectF:
        card = QRectF(QPointF(), card_size(self.width))
        return card.translated(cell.center().x() - self.width / 2, cell.top())

    def add_stock(self, stock: QRectF, face_up: QRectF) -> None:
        for name, rect in ((STOCK, stock), (NEXT_CARD, face_up)):
            self.piles[name] = [rect.topLeft()] * len(self._seen.piles[name])
            self.furniture.append(Space(rect))
        spare = (_PILE * self._unit - self.width) / 2
        self.furniture += [
            Count.on(stock, len(self.piles[STOCK])),
            self._label(face_up.adjusted(-spare, 0, spare, 0), tr("Next card")),
        ]

    def add_foundation(self, name: str, tray: QRectF, per_line: int) -> None:
        pad, side, step = _PAD * self._unit, _CHIP * self._unit, number_of(name)
        card = self.card_in(QRectF(tray.left() + pad, 0, self._unit, 0))
        card.moveCenter(QPointF(card.center().x(), tray.center().y()))
        self.piles[name] = [card.topLeft()] * len(self._seen.piles[name])
        self.places[name] = tray
        left, lines = tray.left() + self._unit + 2 * pad, _RANKS_TO_COME // per_line
        top = tray.center().y() - (lines * side - _LABEL * self._unit) / 2
        title = tr("Foundation {number} · up by {number}", number=step)
        self.furniture += [Tray(tray), self._label(QRectF(left, top, per_line * side, 0), title)]
        to_place = [card.rank for card in self._seen.piles[NEXT_CARD] if card]
        for turn, rank in enumerate(to_come(self._seen)[name]):
            line, column = divmod(turn, per_line)
            chip = QRectF(left + column * side, top + line * side, side, side)
            self.places[chip_name(name, rank)] = chip
            self.furniture.append(_RankToCome(chip, rank, not turn, rank in to_place))

    def add_wastes(self, room: QRectF) -> None:
        most = _capacity(room, self.width)
        columns = {name: max(1, ceil(len(self._seen.piles[name]) / most)) for name in WASTES}
        across, left = room.width() / sum(columns.values()), room.left()
        for name, count in columns.items():
            size = len(self._seen.piles[name])
            first = self.card_in(QRectF(left, room.top(), across, 0))
            spare = (room.height() - first.height()) / max(1, min(size, most) - 1)
            down = min(FAN * self.width, spare)
            offsets = (QPointF(at // most * across, at % most * down) for at in range(size))
            self.piles[name] = [first.topLeft() + offset for offset in offsets]
            whole = QRectF(
                first.left(), room.top(), self.width + (count - 1) * across, room.height()
            )
            # The number stands to the left, since a mark's badge takes the middle.
            number = self._label(first.adjusted(0, 0, -0.58 * self.width, 0), str(number_of(name)))
            self.places[name] = whole.united(number.rect)
            self.furniture += [Space(first), number]
            left += count * across

    def _label(self, under: QRectF, text: str) -> Caption:
        height = _LABEL * self._unit
        rect = QRectF(under.left(), under.top() - height, under.width(), height)
        return Caption(rect, text, height * 0.6)
