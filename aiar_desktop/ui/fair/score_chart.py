"""The expected score through a game. Where it jumps, a card was lucky or a move was poor."""

from math import ceil, floor

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from aiar_desktop.odds.review import SLIP, Account
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.text.language import number, tr

_TALL = 60
_EDGE = 5
_LEAST_SPAN = 4
"""In points, so that a quiet game does not look dramatic."""
_RIGHT = Qt.AlignmentFlag.AlignRight


def strip_size(widget: QWidget) -> QSize:
    """A large font leaves the cards little room as it is, so the strip hardly grows with it."""
    return QSize(0, max(_TALL, 2 * (widget.fontMetrics().height() + 2)))


class ScoreChart(QWidget):
    """The timeline beneath it does the same by keyboard, and the comment says what it shows."""

    stepped = Signal(int)

    def __init__(self) -> None:
        super().__init__()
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
            area, moves = self._area(), len(self.account.errors)
            self.stepped.emit(int((event.position().x() - area.left()) / area.width() * moves))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_key(painter)
            if self.account and self.account.errors:
                self._paint_account(painter, self.account)

    def _key(self) -> list[tuple[str, str]]:
        colours = theme.current()
        key = [
            (tr("Expected score"), colours.text),
            (f"— {tr('luck of the cards')}", colours.accent),
            (f"▼ {tr('points given up')}", colours.bad),
        ]
        return key if self.height() >= len(key) * self.fontMetrics().height() else key[::2]

    def _area(self) -> QRectF:
        width_of = self.fontMetrics().horizontalAdvance
        left = max(width_of(text) for text, _ in self._key()) + width_of("0000") + _EDGE
        return QRectF(self.rect()).adjusted(left, _EDGE, -_EDGE, -_EDGE)

    def _paint_key(self, painter: QPainter) -> None:
        metrics = self.fontMetrics()
        for line, (text, colour) in enumerate(self._key()):
            painter.setPen(QColor(colour))
            painter.drawText(0, 2 + metrics.ascent() + line * metrics.height(), text)

    def _paint_account(self, painter: QPainter, account: Account) -> None:
        colours, area = theme.current(), self._area()
        chosen = [score - error for score, error in zip(*account[:2], strict=False)]
        low = floor(min(*account.expected, *chosen))
        high = max(low + _LEAST_SPAN, ceil(max(account.expected)))
        step = area.width() / len(chosen)

        def place(played: float, score: float) -> QPointF:
            up = area.height() * (score - low) / (high - low)
            return QPointF(area.left() + step * played, area.bottom() - up)

        painter.fillRect(area, QColor(colours.window))
        if self._played < len(chosen):
            in_hand = QRectF(place(self._played, high), place(self._played + 1, low))
            painter.fillRect(in_hand, QColor(colours.line))
        axis = QRectF(0, 0, area.left() - _EDGE, self.height())
        painter.setPen(QColor(colours.quiet))
        painter.drawText(axis, _RIGHT | Qt.AlignmentFlag.AlignTop, number(high))
        painter.drawText(axis, _RIGHT | Qt.AlignmentFlag.AlignBottom, number(low))
        painter.setPen(QPen(QColor(colours.faint), 1, Qt.PenStyle.DashLine))
        painter.drawLine(place(0, account.expected[0]), place(len(chosen), account.expected[0]))

        points = [place(0, account.expected[0])]
        for at, score in enumerate(chosen):
            points += [place(at, score), place(at + 1, account.expected[at + 1])]
        painter.setPen(QPen(QColor(colours.accent), 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(points))
        painter.setPen(QPen(QColor(colours.bad), 2))
        painter.setBrush(QColor(colours.bad))
        for at, error in enumerate(account.errors):
            if error >= SLIP:
                tip = place(at, chosen[at])
                painter.drawLine(QLineF(place(at, account.expected[at]), tip))
                painter.drawPolygon(QPolygonF([tip, tip + QPointF(-3, -5), tip + QPointF(3, -5)]))
