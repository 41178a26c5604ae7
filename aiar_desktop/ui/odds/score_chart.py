"""The score to expect, or the chance to clear, through a game. Each move stands over its tile."""

from math import ceil, floor

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from aiar_desktop.odds.review import POINTS, Account
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.play.timeline import Timeline
from aiar_desktop.ui.text.language import tr

_TALL = 60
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

    def show_account(self, account: Account | None, played: int) -> None:
        if (account, played) != (self.account, self._played):
            self.account, self._played = account, played
            self.setAccessibleName(_title(account) if account else tr("Thinking…"))
            self.update()

    def sizeHint(self) -> QSize:
        return strip_size(self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(event.button() == Qt.MouseButton.LeftButton)
        if event.isAccepted():
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.account:
            self._timeline.setValue(int(event.position().x() / self._timeline.step))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.account and self.account.errors:
                self._paint_account(painter, self.account)

    def _paint_account(self, painter: QPainter, account: Account) -> None:
        colours, step, metrics = theme.current(), self._timeline.step, self.fontMetrics()
        chosen = [score - error for score, error in zip(*account[:2], strict=False)]
        low = floor(min(*account.expected, *chosen)) if account.scale is POINTS else 0
        high = max(low + _LEAST_SPAN, ceil(max(account.expected))) if account.scale is POINTS else 1

        def place(played: float, score: float) -> QPointF:
            down = (self.height() - 2 * _EDGE) * (high - score) / (high - low)
            return QPointF(step * played, _EDGE + down)

        painter.fillRect(QRectF(step * self._played, 0, step, self.height()), QColor(colours.hover))
        painter.setPen(QPen(QColor(colours.faint), 1, Qt.PenStyle.DashLine))
        painter.drawLine(place(0, account.expected[0]), place(len(chosen), account.expected[0]))
        title = _title(account)
        if account.scale is POINTS:
            title = tr("{title}, on a scale from {low} to {high}", title=title, low=low, high=high)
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
        for at, error in enumerate(account.errors):
            if error >= account.scale.slip:
                top, tip = place(at + 0.5, account.expected[at]), place(at + 0.5, chosen[at])
                painter.drawLine(QLineF(top, tip))
                painter.drawPolygon(QPolygonF([tip, tip + QPointF(-3, -5), tip + QPointF(3, -5)]))


def _title(account: Account) -> str:
    return tr("Expected score") if account.scale is POINTS else tr("Chance to clear")
