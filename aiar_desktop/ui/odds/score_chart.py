"""The expected score through a game. Where it jumps, a card was lucky or a move was poor."""

from math import ceil, floor

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from aiar_desktop.odds.review import MISTAKE, SLIP, Account
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.play.timeline import Timeline
from aiar_desktop.ui.text.language import tr

_TALL = 68
_EDGE = 3
_LEAST_SPAN = 4
"""In points, so that a quiet game does not look dramatic."""


def strip_size(widget: QWidget) -> QSize:
    """A large font leaves the cards little room as it is, so the strip hardly grows with it."""
    return QSize(0, max(_TALL, 2 * (widget.fontMetrics().height() + 2)))


class ScoreChart(QWidget):
    """The timeline beneath it does the same by keyboard, and the comment says what it shows."""

    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        self._timeline = timeline
        self.account: Account | None = None
        self._played = 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(tr("Expected score"))

    def show_account(self, account: Account | None, played: int) -> None:
        if (account, played) != (self.account, self._played):
            self.account, self._played = account, played
            self.update()

    def sizeHint(self) -> QSize:
        return strip_size(self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(event.button() == Qt.MouseButton.LeftButton)
        if event.isAccepted():
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.account:
            self._timeline.setValue(int(event.position().x() / self._step()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.account and self.account.errors:
                self._paint_account(painter, self.account)

    def _step(self) -> float:
        """A move stands over its tile, or in a long game over its part of the timeline's bar."""
        tile = self._timeline.cell(1).left() - self._timeline.cell(0).left()
        return min(tile, self.width() / len(self._timeline.cells))

    def _paint_account(self, painter: QPainter, account: Account) -> None:
        colours, step, metrics = theme.current(), self._step(), self.fontMetrics()
        chosen = [score - error for score, error in zip(*account[:2], strict=False)]
        low = floor(min(*account.expected, *chosen))
        high = max(low + _LEAST_SPAN, ceil(max(account.expected)))

        def place(played: float, score: float) -> QPointF:
            down = (self.height() - 2 * _EDGE) * (high - score) / (high - low)
            return QPointF(step * played, _EDGE + down)

        painter.fillRect(QRectF(step * self._played, 0, step, self.height()), QColor(colours.hover))
        painter.setPen(QPen(QColor(colours.faint), 1, Qt.PenStyle.DashLine))
        painter.drawLine(place(0, account.expected[0]), place(len(chosen), account.expected[0]))
        title = tr("Expected score, on a scale from {low} to {high}", low=low, high=high)
        above = account.expected[0] < (low + high) / 2  # whichever corner the line leaves free
        painter.setPen(QColor(colours.quiet))
        painter.drawText(2, metrics.ascent() if above else self.height() - metrics.descent(), title)

        points = [place(0, account.expected[0])]
        for at, score in enumerate(chosen):
            points += [place(at + 0.5, account.expected[at]), place(at + 0.5, score)]
            points.append(place(at + 1, account.expected[at + 1]))
        painter.setPen(QPen(QColor(colours.accent), 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(points))
        painter.setPen(QPen(QColor(colours.bad), 2))
        painter.setBrush(QColor(colours.bad))
        free_from = 0.0
        for at, error in enumerate(account.errors):
            if error >= SLIP:
                top, tip = place(at + 0.5, account.expected[at]), place(at + 0.5, chosen[at])
                painter.drawLine(QLineF(top, tip))
                painter.drawPolygon(QPolygonF([tip, tip + QPointF(-3, -5), tip + QPointF(3, -5)]))
                width = metrics.horizontalAdvance(name := str(at + 1))
                if error >= MISTAKE and tip.x() - width / 2 > free_from:
                    below = tip.y() + metrics.ascent() + 1
                    base = below if below < self.height() else max(metrics.ascent(), top.y() - 7)
                    painter.drawText(QPointF(tip.x() - width / 2, base), name)
                    free_from = tip.x() + width
