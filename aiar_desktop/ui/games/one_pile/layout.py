"""A game's plan fitted to an area."""

from typing import cast

from PySide6.QtCore import QPointF, QRectF

from aiar_desktop.engine.one_pile.position import PILE
from aiar_desktop.engine.one_pile.rules import PileRules
from aiar_desktop.engine.position import STOCK
from aiar_desktop.engine.seen import Seen
from aiar_desktop.ui.art.furnishings import Caption, Count, Furnishing, Goal, Space, Tray
from aiar_desktop.ui.games.layout import FAN, TALL, Layout, card_size
from aiar_desktop.ui.games.one_pile.plan import Plan, Spot

# Lengths are in card widths.
_GAP, _TALLEST_GAP = 0.12, 0.35
_READABLE, _SLIVER = 0.43, 0.022
"""How much shows of the pile's latest cards, and of its earlier ones."""
_PADDING, _CAPTION = 0.11, 0.3
_TRAY = TALL + 2 * _PADDING + _CAPTION


def lay_out(seen: Seen, plan: Plan, area: QRectF, caption: str) -> Layout:
    rules = cast("PileRules", seen.rules)
    fitted = _Fitted(rules, plan, area)
    rects = {
        name: [fitted.in_column(column, height) for height in range(len(seen.piles[name]))]
        for column, name in enumerate(list(seen.piles)[: rules.columns])
    }
    rects[PILE] = fitted.pile(len(seen.piles[PILE]))
    places = {PILE: fitted.tray}
    furniture: list[Furnishing] = [Tray(fitted.tray), Caption(fitted.caption, caption)]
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


class _Fitted:
    def __init__(self, rules: PileRules, plan: Plan, area: QRectF) -> None:
        self.plan = plan
        self.area = area
        heights = [0.0] * (plan.tray.row + 1)
        heights[plan.tray.row] = _TRAY
        for spot in plan.columns:
            column = spot.down + TALL + FAN * (rules.column_height - 1)
            heights[spot.row] = max(heights[spot.row], column)
        across = 2 * max(spot.across for spot in plan.columns) + 1

        width = min(
            area.width() / (across * (1 + _GAP)),
            area.height() / (sum(heights) + len(heights) * _GAP),
        )
        self.card = card_size(width)
        self._pitch = min(area.width() / width / across, 1 + plan.widest_gap)
        gap = min((area.height() / width - sum(heights)) / len(heights), _TALLEST_GAP)
        top = -(sum(heights) + gap * (len(heights) - 1)) / 2
        self._tops = [top + sum(heights[:row]) + gap * row for row in range(len(heights))]
        self._pile_drop = (heights[plan.tray.row] - _TRAY) / 2 + _PADDING
        self._pile_room = max(1.0, (plan.tray_width - 1) * self._pitch - 2 * _PADDING)
        """How far the corner of the pile's last card can be from that of its first."""

    @property
    def tray(self) -> QRectF:
        """Where cards are played to."""
        first, last = (self._on_tray(side * self._pile_room / 2) for side in (-1, 1))
        padding = round(_PADDING * self.card.width())
        caption = round(_CAPTION * self.card.width())
        return first.united(last).adjusted(-padding, -padding, padding, padding + caption)

    @property
    def caption(self) -> QRectF:
        """The strip of the tray beneath its cards."""
        strip = self.tray
        strip.setTop(self._on_tray(0).bottom())
        return strip

    def in_column(self, column: int, height: int) -> QRectF:
        """`height` counts from 0 at the deepest card."""
        return self._rect(self.plan.columns[column], 0, FAN * height)

    def pile(self, size: int) -> list[QRectF]:
        """From its first card to its last. It grows from the middle, then closes up on the left."""
        steps, room = size - 1, self._pile_room
        if steps * _READABLE <= room:
            return [self._on_tray((index - steps / 2) * _READABLE) for index in range(size)]
        readable = max(1, int((room - steps * _SLIVER) / (_READABLE - _SLIVER)))
        slivers = steps - readable
        offsets = [index * _SLIVER for index in range(slivers)]
        step = (room - slivers * _SLIVER) / readable
        offsets += [room - index * step for index in range(readable, -1, -1)]
        return [self._on_tray(offset - room / 2) for offset in offsets]

    def in_stock(self, index: int = 0) -> QRectF:
        """`index` counts from 0 at the last card to be drawn. Without a stock, it is the tray."""
        shift = -0.011 * (index // 3)
        return self._rect(self.plan.stock or self.plan.tray, shift, self._pile_drop + shift)

    def _on_tray(self, from_middle: float) -> QRectF:
        return self._rect(self.plan.tray, from_middle, self._pile_drop)

    def _rect(self, spot: Spot, x: float, y: float) -> QRectF:
        corner = QPointF(spot.across * self._pitch - 0.5 + x, self._tops[spot.row] + spot.down + y)
        return QRectF(self.area.center() + corner * self.card.width(), self.card)
