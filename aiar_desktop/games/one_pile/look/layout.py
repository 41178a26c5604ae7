"""The cards and the furniture of a one-pile game, laid out by the plan that suits the area."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from PySide6.QtCore import QPointF, QRectF

from aiar_desktop.engine.position import STOCK
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.one_pile.position import PILE
from aiar_desktop.games.one_pile.rules import PileRules
from aiar_desktop.ui.art.furnishings import Caption, Count, Furnishing, Goal, Space, Tray
from aiar_desktop.ui.table.layout import FAN, TALL, Layout, card_size


class ColumnSpot(NamedTuple):
    across: float
    """In columns, from the middle. In the tray's row, -1 and 1 are those next to the tray."""
    row: int = 0
    down: float = 0
    """In card widths, from the top of the row."""


class Plan(NamedTuple):
    columns: list[ColumnSpot]
    """In the order of reading."""
    tray_row: int = 1
    """Cards are played to the tray, which takes the room that its row leaves."""
    stock: ColumnSpot | None = None
    widest_gap: float = 0.55
    """Between columns, in card widths."""


def spots(count: int, middle: float = 0, row: int = 0, down: float = 0) -> list[ColumnSpot]:
    """So many side by side."""
    return [ColumnSpot(middle + index - (count - 1) / 2, row, down) for index in range(count)]


def beside_the_tray(each_side: int, row: int = 1) -> list[ColumnSpot]:
    return [ColumnSpot(across, row) for across in range(-each_side, each_side + 1) if across]


_GAP, _ROOMY_GAP, _TALLEST_GAP = 0.12, 0.25, 0.6
_CLOSEST = 1.08
"""From one column to the next."""
_MOST_STRETCH = 1.9
"""In a tall area, covered cards show up to this many times as much."""
_READABLE, _SLIVER = 0.43, 0.022
"""How much shows of the pile's latest cards, and of its earlier ones."""
_PADDING, _CAPTION, _WRAPPED_CAPTION = 0.11, 0.3, 0.7
_TRAY_HEIGHT = TALL + 2 * _PADDING + _CAPTION
_NARROWEST_TRAY, _ONE_LINE_TRAY, _USUAL_TRAY, _ROOMY_TRAY = 2.2, 3.6, 4, 5.6


def card_width(plan: Plan, column_height: int, area: QRectF) -> float:
    """The largest that fits."""
    heights = _heights(plan, column_height, 1)
    columns = _span(plan) * _CLOSEST + 1
    beside = len(_beside_tray(plan)) * _CLOSEST + _NARROWEST_TRAY
    return min(
        area.width() / (max(columns, beside) + _GAP),
        area.height() / (sum(heights) + len(heights) * _GAP),
    )


class FittedPlan:
    def __init__(self, plan: Plan, column_height: int, area: QRectF) -> None:
        self._plan, self._middle = plan, area.center()
        width = card_width(plan, column_height, area)
        self.card = card_size(width)
        self._fit_across(area.width() / width - _GAP)
        self._fit_down(area.height() / width, column_height)

    @property
    def tray(self) -> QRectF:
        """Where cards are played to."""
        height = _TRAY_HEIGHT - _CAPTION + self._caption_height
        corner = self._point(self._tray_left, self._tray_top)
        return QRectF(corner, self._point(self._tray_right, self._tray_top + height))

    @property
    def caption(self) -> QRectF:
        """The strip of the tray beneath its cards."""
        padding = _PADDING * self.card.width()
        strip = self.tray.adjusted(padding, 0, -padding, -padding / 4)
        strip.setTop(self._on_tray(0).bottom())
        return strip

    def in_column(self, column: int, height: int) -> QRectF:
        """`height` counts from 0 at the deepest card."""
        spot = self._plan.columns[column]
        down = self._tops[spot.row] + (spot.down + FAN * height) * self._stretch
        return QRectF(self._point(self._left_of(spot), down), self.card)

    def pile(self, size: int) -> list[QRectF]:
        """From its first card to its last. It grows from the middle, then closes up on the left."""
        steps, room = size - 1, self._tray_right - self._tray_left - 1 - 2 * _PADDING
        if steps * _READABLE <= room:
            return [self._on_tray((index - steps / 2) * _READABLE) for index in range(size)]
        sliver = min(_SLIVER, room / 8 / steps) if room < 2 else _SLIVER
        readable = max(1, int((room - steps * sliver) / (_READABLE - sliver)))
        slivers = steps - readable
        offsets = [index * sliver for index in range(slivers)]
        step = (room - slivers * sliver) / readable
        offsets += [room - index * step for index in range(readable, -1, -1)]
        return [self._on_tray(offset - room / 2) for offset in offsets]

    def in_stock(self, index: int = 0) -> QRectF:
        """`index` counts from 0 at the last card to be drawn. Without a stock, it is the tray."""
        if not self._plan.stock:
            return self._on_tray(0)
        shift = -0.007 * (index // 3)
        corner = self._point(self._left_of(self._plan.stock), self._tray_top + _PADDING)
        return QRectF(corner + QPointF(shift, shift) * self.card.width(), self.card)

    def _fit_across(self, room: float) -> None:
        """Columns stand equally far apart in every row. The tray takes what its row leaves."""
        plan, beside = self._plan, _beside_tray(self._plan)
        by_the_tray = max(_CLOSEST, (room - _USUAL_TRAY) / len(beside))
        self._pitch = min((room - 1) / _span(plan), 1 + plan.widest_gap, by_the_tray)
        row = min(room, max(_span(plan) * self._pitch + 1, len(beside) * self._pitch + _ROOMY_TRAY))
        on_the_left = sum(spot.across < 0 for spot in beside)
        self._tray_left = on_the_left * self._pitch - row / 2
        self._tray_right = row / 2 - (len(beside) - on_the_left) * self._pitch

    def _fit_down(self, room: float, column_height: int) -> None:
        """Spare height goes to showing more of each covered card, and then to the gaps."""
        plan = self._plan
        tight, double = (_heights(plan, column_height, stretch) for stretch in (1, 2))
        spare = max(0, room - sum(tight) - len(tight) * _ROOMY_GAP)
        self._stretch = min(1 + spare / (sum(double) - sum(tight)), _MOST_STRETCH)
        heights = _heights(plan, column_height, self._stretch)
        gap = min((room - sum(heights)) / len(heights), _TALLEST_GAP)
        top = -(sum(heights) + gap * (len(heights) - 1)) / 2
        self._tops = [top + sum(heights[:row]) + gap * row for row in range(len(heights))]
        free = heights[plan.tray_row] - _TRAY_HEIGHT + _CAPTION
        narrow = self._tray_right - self._tray_left < _ONE_LINE_TRAY
        self._caption_height = min(_WRAPPED_CAPTION, free) if narrow else _CAPTION
        self._tray_top = self._tops[plan.tray_row] + (free - self._caption_height) / 2

    def _left_of(self, spot: ColumnSpot) -> float:
        if spot.row != self._plan.tray_row:
            return spot.across * self._pitch - 0.5
        edge = self._tray_left if spot.across < 0 else self._tray_right - 1
        return edge + spot.across * self._pitch

    def _on_tray(self, from_middle: float) -> QRectF:
        left = (self._tray_left + self._tray_right - 1) / 2 + from_middle
        return QRectF(self._point(left, self._tray_top + _PADDING), self.card)

    def _point(self, across: float, down: float) -> QPointF:
        return self._middle + QPointF(across, down) * self.card.width()


def _span(plan: Plan) -> float:
    """From the first column of the widest row to its last, in columns."""
    return 2 * max(spot.across for spot in plan.columns if spot.row != plan.tray_row)


def _beside_tray(plan: Plan) -> list[ColumnSpot]:
    return [spot for spot in (*plan.columns, plan.stock) if spot and spot.row == plan.tray_row]


def _heights(plan: Plan, column_height: int, stretch: float) -> list[float]:
    """Of each row."""
    heights = {plan.tray_row: _TRAY_HEIGHT}
    for spot in plan.columns:
        column = TALL + (spot.down + FAN * (column_height - 1)) * stretch
        heights[spot.row] = max(heights.get(spot.row, 0), column)
    return [heights[row] for row in sorted(heights)]


_CAPTION_TYPE = 0.17
"""Its height, in card widths."""
_SMALLEST_TYPE = 13


def lay_out(seen: Seen, plans: Sequence[Plan], area: QRectF, caption: str) -> Layout:
    rules = cast("PileRules", seen.rules)
    plan = max(plans, key=lambda plan: card_width(plan, rules.column_height, area))
    fitted = FittedPlan(plan, rules.column_height, area)
    rects = {
        name: [fitted.in_column(column, height) for height in range(len(seen.piles[name]))]
        for column, name in enumerate(list(seen.piles)[: rules.columns])
    }
    rects[PILE] = fitted.pile(len(seen.piles[PILE]))
    places = {PILE: fitted.tray}
    pixels = max(_SMALLEST_TYPE, fitted.card.width() * _CAPTION_TYPE)
    words = Caption(fitted.caption, caption, pixels)
    furniture: list[Furnishing] = [Tray(fitted.tray), words]
    if not rules.covers:  # overlapping outlines would only clutter the table
        furniture += [Space(fitted.in_column(column, 0)) for column in range(rules.columns)]
    if rules.has_stock:
        size = len(seen.piles[STOCK])
        rects[STOCK] = list(map(fitted.in_stock, range(size)))
        top = fitted.in_stock(max(0, size - 1))
        places[STOCK] = top.united(fitted.in_stock())
        furniture += [Space(fitted.in_stock()), Count.on(top, size)]
    if not rects[PILE]:
        furniture.append(Goal(fitted.pile(1)[0]))
    piles = {name: [rect.topLeft() for rect in pile] for name, pile in rects.items()}
    start = fitted.in_stock().topLeft()
    return Layout(area, fitted.card.width(), piles, places, furniture, start, fitted.tray)
