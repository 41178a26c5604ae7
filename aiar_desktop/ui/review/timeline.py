"""Every move of a reviewed game in one strip, to click or step through."""

import re

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy

from aiar_desktop.ui.art import theme
from aiar_desktop.ui.art.drawings import smooth_painter
from aiar_desktop.ui.art.highlights import DARK, PALE, Highlight
from aiar_desktop.ui.review.shown import Cell, Sign
from aiar_desktop.ui.text.language import tr

_RANK_AND_SUIT = re.compile(r"(\w+|.)([♣♦♥♠]?)")
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_WIDEST = 3
"""A tile, in lines of text."""
_BADGES = {
    Sign.BEST: (Highlight.HINT.value, DARK),
    Sign.DOUBT: ("#e8833a", DARK),
    Sign.BAD: (Highlight.LOSES.value, PALE),
}
"""In the colours that good and bad moves have on the table."""


class Timeline(QAbstractSlider):
    """Its value is the index of the cell of the next move."""

    stepped = Signal(int)
    """With the number of moves played."""

    def __init__(self) -> None:
        super().__init__(orientation=Qt.Orientation.Horizontal)
        self.cells: tuple[Cell, ...] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Moves"))
        self.valueChanged.connect(self._choose)

    def show_cells(self, cells: tuple[Cell, ...], played: int) -> None:
        index = next(index for index, cell in enumerate(cells) if cell.played >= played)
        if (cells, index) != (self.cells, self.value()):
            self.cells = cells
            with QSignalBlocker(self):
                self.setMaximum(len(cells) - 1)
                self.setValue(index)
            self.update()

    @property
    def step(self) -> float:
        """From one move to the next."""
        return min(self.width() / max(1, len(self.cells)), _WIDEST * self.fontMetrics().height())

    def cell(self, index: int) -> QRectF:
        gap = min(1.5, self.step / 10)
        return QRectF(index * self.step, 0, self.step, self.height()).adjusted(gap, 1, -gap, -1)

    def sizeHint(self) -> QSize:
        return QSize(0, 3 * self.fontMetrics().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()  # they are for choosing a card to try
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(event.button() == Qt.MouseButton.LeftButton)
        if event.isAccepted():
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setValue(int(event.position().x() / self.step))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            for index, cell in enumerate(self.cells):
                paint_cell(painter, self.cell(index), cell)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(theme.current().text), 2.5 if self.hasFocus() else 1.5))
            painter.drawRoundedRect(self.cell(self.value()), 4, 4)

    def _choose(self, index: int) -> None:
        self.stepped.emit(self.cells[index].played)


def paint_cell(painter: QPainter, rect: QRectF, cell: Cell) -> None:
    """A sign above a rank and a suit. Where those do not fit, the sign's colour is enough."""
    colours, third = theme.current(), rect.height() / 3
    top, middle, foot = (
        QRectF(rect.x(), rect.y() + at * third, rect.width(), third) for at in range(3)
    )
    painter.setPen(QColor(colours.line))
    painter.setBrush(QColor(colours.aside if cell.aside else colours.card))
    painter.drawRoundedRect(rect, 4, 4)
    fill, ink = _BADGES.get(cell.sign, ("", colours.accent))
    if fill:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(top, 4, 4)
    font = painter.font()
    font.setPixelSize(max(1, round(min(0.85 * third, 0.85 * rect.width()))))
    painter.setFont(font)
    painter.setPen(QColor(ink))
    painter.drawText(top, _CENTRED, cell.sign.value)
    if (name := _RANK_AND_SUIT.match(cell.name)) and rect.width() >= third / 2:
        painter.setPen(QColor(colours.bad if name[2] in ("♥", "♦") else colours.text))
        needed = painter.fontMetrics().horizontalAdvance(name[1])
        if name[1].isalpha() and needed > rect.width():
            font.setPixelSize(max(1, int(font.pixelSize() * rect.width() / needed)))
            painter.setFont(font)
        painter.drawText(middle, _CENTRED, name[1])
        painter.drawText(foot.translated(0, -2), _CENTRED, name[2])
