"""The moves of a reviewed game in a row, each with its mark, to click or step through."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractSlider, QWidget

from aiar_desktop.engine.cards import DRAW
from aiar_desktop.model.review import Review
from aiar_desktop.solver.analysis.review import Merit, Step
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.text.words import rank_label

SIGNS = {Merit.FORCED: "·", Merit.SAFE: "✓", Merit.ONLY_WIN: "!", Merit.FATAL: "×"}

_WIDEST, _HEIGHT = 34, 44


class Timeline(QAbstractSlider):
    """Its value is the number of moves played, so the cell under it is the next move."""

    def __init__(self, review: Review, parent: QWidget | None = None) -> None:
        super().__init__(parent, orientation=Qt.Orientation.Horizontal, maximum=review.game.played)
        self._review = review
        self.setFixedHeight(_HEIGHT)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Moves"))

    def cell(self, played: int) -> QRectF:
        width = min(_WIDEST, self.width() / (self.maximum() + 1))
        return QRectF(played * width, 0, width, _HEIGHT).adjusted(0.75, 1.5, -0.75, -1.5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setValue(int(event.position().x() // (self.cell(1).left() - self.cell(0).left())))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = self.font()
            font.setPixelSize(min(13, int(self.cell(0).width() * 0.8)))
            painter.setFont(font)
            for played in range(self.maximum() + 1):
                self._paint_cell(painter, played)

    def _paint_cell(self, painter: QPainter, played: int) -> None:
        colours, rect = theme.current(), self.cell(played)
        step = self._review.steps.get(played)
        merit = step.merit if step else None
        strong = {Merit.FATAL: colours.bad, Merit.ONLY_WIN: colours.accent}
        filled = merit in strong
        painter.setBrush(QColor(strong[merit] if merit and filled else colours.card))
        here = played == self.value()
        width = (3 if self.hasFocus() else 2) if here else 1
        painter.setPen(QPen(QColor(colours.text if here else colours.line), width))
        painter.drawRoundedRect(rect, 3, 3)
        moves = self._review.game.moves
        name = "■"
        if played < len(moves):
            move = moves[played]
            name = "↓" if move is DRAW else rank_label(move.rank)
        painter.setPen(QColor(colours.on_accent if filled else colours.text))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        painter.drawText(rect, flags, f"{name}\n{_sign(step)}")


def _sign(step: Step | None) -> str:
    if step and step.cost:
        return f"{SIGNS[Merit.FATAL] if step.merit is Merit.FATAL else '−'}{step.cost}"
    return SIGNS[step.merit] if step and step.merit else " "
