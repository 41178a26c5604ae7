"""A game's plan fitted to an area."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from aiar_desktop.engine.rules import Rules
from aiar_desktop.ui.art.card_art import CARD
from aiar_desktop.ui.games import look_of
from aiar_desktop.ui.games.look import Spot

# Lengths are in card widths.
_TALL = CARD.height() / CARD.width()
_GAP, _TALLEST_GAP = 0.12, 0.35
_FAN = 0.38
"""From a card to the one that covers it."""
_READABLE, _SLIVER = 0.43, 0.022
"""How much shows of the pile's latest cards, and of its earlier ones."""
_PADDING, _CAPTION = 0.11, 0.3
_TRAY = _TALL + 2 * _PADDING + _CAPTION


class TableLayout:
    """Every corner is on a whole pixel of the screen."""

    def __init__(self, rules: Rules, area: QRectF, ratio: float = 1) -> None:
        self.rules = rules
        self.plan = plan = look_of(rules).plan
        self._ratio = ratio
        self.area = area
        heights = [0.0] * (plan.tray.row + 1)
        heights[plan.tray.row] = _TRAY
        for spot in plan.columns:
            column = spot.down + _TALL + _FAN * (rules.column_height - 1)
            heights[spot.row] = max(heights[spot.row], column)
        across = 2 * max(spot.across for spot in plan.columns) + 1

        width = min(
            area.width() / (across * (1 + _GAP)),
            area.height() / (sum(heights) + len(heights) * _GAP),
        )
        width = max(8, int(width * ratio)) / ratio
        self.card = QSizeF(width, width * _TALL)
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
        return self._rect(self.plan.columns[column], 0, _FAN * height)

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
        pixel = ((self.area.center() + corner * self.card.width()) * self._ratio).toPoint()
        return QRectF(QPointF(pixel) / self._ratio, self.card)
