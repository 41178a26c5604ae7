"""Above the timeline: a fair review's chart, or in hindsight the cards of the stock."""

from collections.abc import Mapping
from math import ceil, floor

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from aiar_desktop.engine.cards import Card, Suit
from aiar_desktop.odds.review import POINTS, Account
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.art.drawings import smooth_painter
from aiar_desktop.ui.review.timeline import Timeline
from aiar_desktop.ui.text.language import tr

_TALL = 60
_EDGE = 3
_LEAST_SPAN = 4
"""In points, so that a quiet game does not look dramatic."""


def _strip_size(widget: QWidget) -> QSize:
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
        return _strip_size(self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._timeline.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._timeline.mouseMoveEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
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


_RED = (Suit.HEARTS, Suit.DIAMONDS)
_GAP = 3


class HiddenCards(QWidget):
    """As tall as the chart whose place it takes, so that the table stays put."""

    def __init__(self) -> None:
        super().__init__(focusPolicy=Qt.FocusPolicy.TabFocus)
        self.labels: dict[Card, str] = {}
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_stock(self, stock: Mapping[Card, tuple[str, str]]) -> None:
        """Each card has its label and its name."""
        if [*stock] != [*self.labels] or not self.accessibleName():
            self.labels = {card: label for card, (label, _) in stock.items()}
            names = ", ".join(name for _, name in stock.values())
            self.setAccessibleName(f"{self._title()} {names}")
            self.update()

    def sizeHint(self) -> QSize:
        return _strip_size(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, metrics = theme.current(), self.fontMetrics()
        roomy, top = metrics.horizontalAdvance("10♥") + 5 * _GAP, metrics.height() + _GAP
        step = min(roomy, self.width() / max(1, len(self.labels)))
        stacked = self.height() - top > 2 * metrics.height()
        with smooth_painter(self) as painter:
            painter.setPen(QColor(colours.text))
            painter.drawText(0, metrics.ascent(), self._title())
            for at, (card, label) in enumerate(self.labels.items()):
                tile = QRectF(at * step + 0.5, top + 0.5, step - _GAP, self.height() - top - 2)
                painter.setPen(QColor(colours.text if self.hasFocus() else colours.line))
                painter.setBrush(QColor(colours.window))
                painter.drawRoundedRect(tile, 4, 4)
                painter.setPen(QColor(colours.bad if card.suit in _RED else colours.text))
                centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
                painter.drawText(tile, centred, f"{label[:-1]}\n{label[-1]}" if stacked else label)

    def _title(self) -> str:
        if self.labels:
            return tr("Hindsight knows the stock, from the next card on:")
        return tr("No card of the stock is hidden now.")
