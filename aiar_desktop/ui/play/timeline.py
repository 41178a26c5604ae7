"""The moves of a reviewed game, to click or step through.

Tiles show the moves around the one in hand. A thin bar beneath them stands for the whole game.
"""

import re

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy

from aiar_desktop.solver.review import Merit
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.play.review_words import Cell
from aiar_desktop.ui.text.language import tr

_BAR, _PADDING = 11, 16
_IN_SIGHT = 2
"""How many tiles stay in view on each side of the one in hand."""
_RED_CARD = re.compile(r"(\w+[♥♦])")
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


class Timeline(QAbstractSlider):
    """Its value is the number of moves played, so the cell under it is the next move."""

    def __init__(self) -> None:
        super().__init__(orientation=Qt.Orientation.Horizontal)
        self.cells: tuple[Cell, ...] = ()
        self._first = 0
        """The leftmost tile in view."""
        self._widest = 0
        self._on_bar = False
        """Whether that is where the mouse was pressed."""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Moves"))

    def show_cells(self, cells: tuple[Cell, ...], played: int) -> None:
        if (cells, played) != (self.cells, self.value()):
            self.cells = cells
            names = {"10♥ ★", *(cell.name for cell in cells)}
            self._widest = max(map(self.fontMetrics().horizontalAdvance, names))
            with QSignalBlocker(self):
                self.setMaximum(len(cells) - 1)
                self.setValue(played)
            self.update()

    def cell(self, played: int) -> QRectF:
        """It may lie out of view."""
        width = self.width() / self._tiles
        tile = QRectF((played - self._first) * width, 0, width, self.height() - _BAR)
        return tile.adjusted(1.5, 1.5, -1.5, -1.5)

    def sizeHint(self) -> QSize:
        return QSize(0, 2 * self.fontMetrics().height() + 8 + _BAR)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()  # they are for choosing a card to try
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(event.button() == Qt.MouseButton.LeftButton)
        if event.isAccepted():
            self._on_bar = event.position().y() > self.height() - _BAR
            self.setValue(self._first + int(event.position().x() / self.width() * self._tiles))
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._on_bar:
            self.setValue(int(event.position().x() / self.width() * len(self.cells)))

    def paintEvent(self, event: QPaintEvent) -> None:
        tiles, here = self._tiles, self.value()
        if not self._first + _IN_SIGHT <= here < self._first + tiles - _IN_SIGHT:
            self._first = here - tiles // 2
        self._first = max(0, min(self._first, len(self.cells) - tiles))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for played, cell in list(enumerate(self.cells))[self._first : self._first + tiles]:
                self._paint_tile(painter, played, cell)
            if tiles < len(self.cells):
                self._paint_bar(painter)

    @property
    def _tiles(self) -> int:
        """How many there is room for."""
        return max(1, self.width() // (self._widest + _PADDING))

    def _paint_tile(self, painter: QPainter, played: int, cell: Cell) -> None:
        colours, rect, fill = theme.current(), self.cell(played), _colour(cell)
        forced = cell.merit is Merit.FORCED
        plain = colours.aside if cell.aside else colours.window if forced else colours.card
        painter.setBrush(QColor(fill or plain))
        outline = QPen(QColor(colours.text), 3 if self.hasFocus() else 2)
        painter.setPen(outline if played == self.value() else Qt.PenStyle.NoPen)
        painter.drawRoundedRect(rect, 5, 5)

        small = QFont(self.font())
        small.setPointSizeF(0.85 * self.fontInfo().pointSizeF())
        painter.setFont(small)
        painter.setPen(QColor(colours.on_accent if fill else colours.quiet))
        number = played + 1 if played < self.maximum() else ""
        above = rect.adjusted(0, 2, 0, -rect.height() / 2)
        painter.drawText(above, _CENTRED, f"{number} {cell.sign}".strip())

        painter.setFont(self.font())
        width_of = self.fontMetrics().horizontalAdvance
        left = rect.center().x() - width_of(cell.name) / 2
        for part in _RED_CARD.split(cell.name):
            ink = colours.bad if _RED_CARD.match(part) else colours.text
            painter.setPen(QColor(colours.on_accent if fill else ink))
            place = QRectF(left, rect.center().y() - 2, width_of(part), rect.height() / 2)
            painter.drawText(place, _CENTRED, part)
            left = place.right()

    def _paint_bar(self, painter: QPainter) -> None:
        colours, step = theme.current(), self.width() / len(self.cells)
        stretches = [
            (0, len(self.cells), colours.hover),
            (self._first, self._tiles, colours.faint),
            *((at, 1, fill) for at, cell in enumerate(self.cells) if (fill := _colour(cell))),
            (self.value() + 0.25, 0.5, colours.text),
        ]
        painter.setPen(Qt.PenStyle.NoPen)
        for first, length, colour in stretches:
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(QRectF(first * step, self.height() - 7, length * step, 6), 3, 3)


def _colour(cell: Cell) -> str | None:
    """Of a move that stands out."""
    colours = theme.current()
    return cell.merit and {Merit.FATAL: colours.bad, Merit.ONLY_WIN: colours.accent}.get(cell.merit)
