"""The moves of a reviewed game in a row, each with its mark, to click or step through."""

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy

from aiar_desktop.solver.review import Merit
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.play.review_words import Cell
from aiar_desktop.ui.text.language import tr


class Timeline(QAbstractSlider):
    """Its value is the number of moves played, so the cell under it is the next move."""

    def __init__(self) -> None:
        super().__init__(orientation=Qt.Orientation.Horizontal)
        self.cells: tuple[Cell, ...] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Moves"))

    def show_cells(self, cells: tuple[Cell, ...], played: int) -> None:
        if (cells, played) != (self.cells, self.value()):
            self.cells = cells
            with QSignalBlocker(self):
                self.setMaximum(len(cells) - 1)
                self.setValue(played)
            self.update()

    def cell(self, played: int) -> QRectF:
        width = min(0.8 * self.height(), self.width() / (self.maximum() + 1))
        return QRectF(played * width, 0, width, self.height()).adjusted(0.75, 1.5, -0.75, -1.5)

    def sizeHint(self) -> QSize:
        return QSize(0, 2 * self.fontMetrics().height() + 12)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()  # they are for choosing a card to try
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setValue(int(event.position().x() // (self.cell(1).left() - self.cell(0).left())))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = self.font()
            font.setPixelSize(max(1, int(min(self.height() * 0.3, self.cell(0).width() * 0.8))))
            painter.setFont(font)
            for played, cell in enumerate(self.cells):
                self._paint_cell(painter, played, cell)

    def _paint_cell(self, painter: QPainter, played: int, cell: Cell) -> None:
        colours, rect = theme.current(), self.cell(played)
        strong = {Merit.FATAL: colours.bad, Merit.ONLY_WIN: colours.accent}
        fill = strong.get(cell.merit) if cell.merit else None
        painter.setBrush(QColor(fill or (colours.aside if cell.aside else colours.card)))
        here = played == self.value()
        width = (3 if self.hasFocus() else 2) if here else 1
        painter.setPen(QPen(QColor(colours.text if here else colours.line), width))
        painter.drawRoundedRect(rect, 3, 3)
        painter.setPen(QColor(colours.on_accent if fill else colours.text))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        painter.drawText(rect, flags, f"{cell.name}\n{cell.sign}")
