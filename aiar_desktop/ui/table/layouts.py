"""Where each game's cards lie. A new game adds one plan here."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from aiar_desktop.engine.games import ALL_IN_A_ROW, BLACK_HOLE, GOLF
from aiar_desktop.engine.rules import Rules
from aiar_desktop.ui.art.card_art import CARD

_TALL = CARD.height() / CARD.width()
_Spot = tuple[float, int]
"""Across, in columns from the middle of the table; then the row."""


class _Plan(NamedTuple):
    columns: list[_Spot]
    pile: _Spot
    stock: _Spot | None = None
    pile_fan: int = 0
    """How many earlier cards show beside the top of the pile."""
    whole_column_plays: bool = False
    """Whether a click on a covered card means the column's free card."""


def _row(row: int, count: int, middle: float = 0) -> list[_Spot]:
    return [(middle + index - (count - 1) / 2, row) for index in range(count)]


_PLANS = {
    ALL_IN_A_ROW: _Plan([*_row(0, 7), *_row(1, 3, -2), *_row(1, 3, 2)], pile=(0, 1)),
    GOLF: _Plan(_row(0, 7), pile=(0, 1), stock=(-1, 1), pile_fan=6, whole_column_plays=True),
    BLACK_HOLE: _Plan([*_row(0, 6), *_row(1, 3, -2.2), *_row(1, 3, 2.2), *_row(2, 5)], pile=(0, 1)),
}
# Lengths are in card widths.
_GAP, _WIDEST_GAP, _TALLEST_GAP = 0.14, 0.55, 0.35
_FAN, _PILE_FAN = 0.38, 0.4
"""From a card to the one that covers it."""


class Layout:
    """A game's plan fitted to an area, with every corner on a whole pixel of the screen."""

    def __init__(self, rules: Rules, area: QRectF, ratio: float = 1) -> None:
        self.rules = rules
        self._plan = plan = _PLANS[rules]
        self._ratio = ratio
        self.area = area
        self.whole_column_plays = plan.whole_column_plays
        covered = rules.column_height - 1
        column_rows = {row for _, row in plan.columns}
        rows = range(max(*column_rows, plan.pile[1]) + 1)
        heights = [_TALL + _FAN * covered * (row in column_rows) for row in rows]
        pitches = 2 * max(across for across, _ in plan.columns)

        width = min(
            area.width() / ((pitches + 1) * (1 + _GAP)),
            area.height() / (sum(heights) + len(rows) * _GAP),
        )
        width = max(8, int(width * ratio)) / ratio
        self.card = QSizeF(width, width * _TALL)
        self._pitch = min(area.width() / width / (pitches + 1), 1 + _WIDEST_GAP)
        gap = min((area.height() / width - sum(heights)) / len(rows), _TALLEST_GAP)
        top = -(sum(heights) + gap * (len(rows) - 1)) / 2
        self._tops = [top + sum(heights[:row]) + gap * row for row in rows]
        self._pile_drop = (heights[plan.pile[1]] - _TALL) / 2

    def in_column(self, column: int, height: int) -> QRectF:
        """`height` counts from 0 at the deepest card."""
        return self._rect(self._plan.columns[column], 0, _FAN * height)

    def on_pile(self, index: int = 0, size: int = 1) -> QRectF:
        """The place of the card at `index`, from the bottom, of a pile of `size`."""
        hidden = max(0, size - 1 - self._plan.pile_fan)
        return self._rect(self._plan.pile, _PILE_FAN * max(0, index - hidden), self._pile_drop)

    def in_stock(self, index: int = 0) -> QRectF:
        """`index` counts from 0 at the last card to be drawn. Without a stock, the pile's place."""
        shift = -0.022 * (index // 4)
        return self._rect(self._plan.stock or self._plan.pile, shift, self._pile_drop + shift)

    def _rect(self, spot: _Spot, x: float, y: float) -> QRectF:
        corner = QPointF(spot[0] * self._pitch - 0.5 + x, self._tops[spot[1]] + y)
        pixel = ((self.area.center() + corner * self.card.width()) * self._ratio).toPoint()
        return QRectF(QPointF(pixel) / self._ratio, self.card)
