"""Where the piles lie: in rows that run to and fro, on a track that shows the way round."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from aiar_desktop.engine.seen import Seen
from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.art.furnishings import Furnishing
from aiar_desktop.ui.table.layout import TALL, Layout, card_size

_ENDING = 7
"""The last piles, by then in one row, glide to the middle of the table and grow."""
_MOST_OF_HEIGHT = 0.42
"""That one card may take."""

# In card widths.
_GAP, _ROW_GAP, _TRACK_EDGE, _MARGIN = 0.19, 0.36, 0.075, 0.17
_LAYER = 0.011
_MOST_LAYERS = 3


class _Grid(NamedTuple):
    card_width: float
    columns: int
    corner: QPointF

    def place(self, index: int) -> QPointF:
        row, column = divmod(index, self.columns)
        if row % 2:
            column = self.columns - 1 - column
        return self.corner + QPointF(column * (1 + _GAP), row * (TALL + _ROW_GAP)) * self.card_width


def lay_out(seen: Seen, area: QRectF) -> Layout:
    """The rows never break anew, so that the player never has to find their place again."""
    cards = sum(map(len, seen.piles.values()))
    grid, ending = _grid(cards, cards, area), _grid(_ENDING, 1, area)
    if len(seen.piles) <= min(_ENDING, grid.columns) and ending.card_width > grid.card_width:
        grid = ending
    layer = QPointF(_LAYER, _LAYER) * grid.card_width
    piles = {
        name: [
            grid.place(index) - layer * min(height, _MOST_LAYERS) for height in range(len(cards))
        ]
        for index, (name, cards) in enumerate(seen.piles.items())
    }
    places = tuple(QRectF(pile[0], card_size(grid.card_width)) for pile in piles.values())
    return Layout(area, grid.card_width, piles, furniture=[Track(area, places)])


def _grid(piles: int, most_rows: int, area: QRectF) -> _Grid:
    """The one with the largest cards, and among equals the fewest bends."""

    def extent(rows: int) -> QPointF:
        columns = ceil(piles / rows)
        return QPointF(columns * (1 + _GAP) - _GAP, rows * (TALL + _ROW_GAP) - _ROW_GAP)

    def card_width(rows: int) -> float:
        return min(
            area.width() / (extent(rows).x() + 2 * _MARGIN),
            area.height() / (extent(rows).y() + 2 * _MARGIN),
            area.height() * _MOST_OF_HEIGHT / TALL,
        )

    rows = max(range(1, most_rows + 1), key=card_width)
    width = card_width(rows)
    return _Grid(width, ceil(piles / rows), area.center() - extent(rows) * width / 2)


@dataclass(frozen=True)
class Track(Furnishing):
    """A band under the snake, with an arrow in each gap that points the way the piles move."""

    places: tuple[QRectF, ...]

    def paint(self, painter: QPainter, deck: Deck) -> None:
        line = max(1.0, deck.width / 60)
        # Each stretch replaces what lies under it, so that the rim shows only round the whole.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        for colour, rim in ((QColor(236, 200, 115, 210), line), (QColor(0, 0, 0, 120), 0)):
            painter.setBrush(colour)
            edge = _TRACK_EDGE * deck.width + rim
            for stretch in self._stretches():
                painter.drawRoundedRect(
                    stretch.adjusted(-edge, -edge, edge, edge), 2 * edge, 2 * edge
                )
        gold = QPen(QColor("#f3d78e"), 2 * line)
        gold.setCapStyle(Qt.PenCapStyle.RoundCap)
        gold.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(gold)
        for ahead, behind in pairwise(place.center() for place in self.places):
            way = (ahead - behind) / (ahead - behind).manhattanLength() * deck.width
            size = 0.06 if way.y() else 0.03
            middle = (ahead + behind) / 2
            back, wing = middle - way * size, QPointF(way.y(), way.x()) * 3 * size
            painter.drawPolyline([back - wing, middle + way * size, back + wing])

    def _stretches(self) -> list[QRectF]:
        """The rows, and the bends between them."""
        rows: dict[float, QRectF] = {}
        for place in self.places:
            rows[place.top()] = rows.get(place.top(), place).united(place)
        bends = [one.united(other) for one, other in pairwise(self.places) if one.y() != other.y()]
        return [*rows.values(), *bends]
