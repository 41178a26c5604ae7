"""A line chart and a bar chart, with axes and a value under the pointer."""

from collections.abc import Callable
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QEvent, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import (
    QFrame,
    QLabel,
    QSizePolicy,
    QWidget,
)

from aiar_desktop.ui.art import theme
from aiar_desktop.ui.art.drawings import smooth_painter
from aiar_desktop.ui.table.speech import announce
from aiar_desktop.ui.text.language import number, tr
from aiar_desktop.ui.widgets import column, frame, label

_GRID_LINES = 4
_LEAST_LINES = 9
"""Of text, so that the axis has room for its numbers."""
_DAY = 24 * 60 * 60
_CENTRED = Qt.AlignmentFlag.AlignCenter


def _axis(lowest: float, highest: float) -> range:
    """Round numbers that take in both."""
    steps = (size * 10**power for power in count() for size in (1, 2, 5))
    step = next(each for each in steps if highest - lowest <= each * _GRID_LINES)
    top = max(1, ceil(highest / step))
    bottom = max(0, min(floor(lowest / step), top - _GRID_LINES))
    return range(bottom * step, top * step + 1, step)


class Point(NamedTuple):
    label: str
    """On the axis."""
    value: float
    detail: str
    """Under the pointer."""


class Chart(QWidget):
    """Points stand evenly spaced. The arrow keys do what the pointer does."""

    def __init__(
        self, bars: bool = False, top: int = 0, axis_text: Callable[[float], str] = number
    ) -> None:
        """Without a `top`, the axis follows the values. Only bars must stand on zero."""
        super().__init__(mouseTracking=True, focusPolicy=Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(_LEAST_LINES * self.fontMetrics().height())
        self._bars, self._fixed_top, self._axis_text = bars, top, axis_text
        self.title: QLabel = label(role="heading", wrap=True)
        self.note: QLabel = label(role="quiet", wrap=True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.points: list[Point] = []
        self.picked: int | None = None
        self._axis, self._area = range(1), QRectF(self.rect())
        """The area is as it was last painted."""

    def plot(self, title: str, points: list[Point], note: str = "") -> None:
        self.title.setText(title)
        self.note.setText(note)
        self.note.setVisible(bool(note))
        self.setAccessibleDescription(note)
        self.setAccessibleName(title)
        self.points, self.picked = points, self.picked if points == self.points else None
        if values := [point.value for point in points]:
            self._axis = _axis(0 if self._bars else min(values), self._fixed_top or max(values))
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        area = self._area
        self._pick(int((event.position().x() - area.left()) / area.width() * len(self.points)))

    def leaveEvent(self, event: QEvent) -> None:
        self.picked = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        way = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if way and self.points:
            self._pick(0 if self.picked is None else self.picked + way)
            announce(self, self.points[self.picked or 0].detail)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._area = self._inside_axes()
        with smooth_painter(self) as painter:
            if self.points:
                self._paint_axes(painter)
                (self._paint_bars if self._bars else self._paint_line)(painter)
            else:
                painter.setPen(QColor(theme.current().quiet))
                painter.drawText(self.rect(), _CENTRED, tr("Nothing to show yet"))
            if self.picked is not None:
                self._paint_detail(painter, self.picked)
            if self.hasFocus():
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(QColor(theme.current().text), 1, Qt.PenStyle.DashLine))
                painter.drawRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5))

    def _pick(self, index: int) -> None:
        if self.points:
            self.picked = max(0, min(index, len(self.points) - 1))
            self.update()

    def _inside_axes(self) -> QRectF:
        metrics = self.fontMetrics()
        left = metrics.horizontalAdvance(self._axis_text(self._axis[-1])) + 10
        return QRectF(self.rect()).adjusted(
            left, metrics.height() / 2 + 2, -8, -metrics.height() - 8
        )

    def _place(self, index: int) -> QPointF:
        area = self._area
        x = area.left() + area.width() * (index + 0.5) / len(self.points)
        return QPointF(x, self._height_of(self.points[index].value))

    def _height_of(self, value: float) -> float:
        area, bottom, top = self._area, self._axis[0], self._axis[-1]
        return area.bottom() - area.height() * (value - bottom) / (top - bottom)

    def _paint_axes(self, painter: QPainter) -> None:
        colours, area, metrics = theme.current(), self._area, self.fontMetrics()
        for line, value in enumerate(self._axis):
            y = round(self._height_of(value)) + 0.5
            painter.setPen(QColor(colours.hover if line else colours.faint))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(QColor(colours.quiet))
            beside = QRectF(0, y - metrics.height(), area.left() - 6, 2 * metrics.height())
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(beside, right, self._axis_text(value))
        room = max(metrics.horizontalAdvance(point.label) for point in self.points) + 16
        free, last = -float(room), ""
        for index, point in enumerate(self.points):
            left = self._place(index).x() - room / 2
            if left >= free and point.label != last:
                left = max(-6, min(left, self.width() - room + 6))
                if left >= free - 8:
                    under = QRectF(left, area.bottom() + 7, room, metrics.height())
                    painter.drawText(under, _CENTRED, point.label)
                    free, last = left + 1.2 * room, point.label

    def _paint_bars(self, painter: QPainter) -> None:
        area, accent = self._area, QColor(theme.current().accent)
        half = min(18, area.width() / len(self.points) * 0.4)
        painter.setPen(Qt.PenStyle.NoPen)
        for index in range(len(self.points)):
            top = self._place(index)
            painter.setBrush(accent.lighter(130) if index == self.picked else accent)
            painter.drawRoundedRect(
                QRectF(top.x() - half, top.y(), 2 * half, area.bottom() - top.y()), 2, 2
            )

    def _paint_line(self, painter: QPainter) -> None:
        area, accent = self._area, QColor(theme.current().accent)
        places = [self._place(index) for index in range(len(self.points))]
        wash = QLinearGradient(area.topLeft(), area.bottomLeft())
        for stop, alpha in ((0, 110), (1, 10)):
            wash.setColorAt(stop, QColor(accent.red(), accent.green(), accent.blue(), alpha))
        feet = [QPointF(end.x(), area.bottom()) for end in (places[-1], places[0])]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawPolygon(QPolygonF([*places, *feet]))
        painter.setPen(QPen(accent, 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(places))
        painter.setBrush(accent)
        for index, place in enumerate(places):
            radius = 4 if index in (self.picked, len(places) - 1) else 2
            painter.drawEllipse(place, radius, radius)

    def _paint_detail(self, painter: QPainter, index: int) -> None:
        colours, text, at = theme.current(), self.points[index].detail, self._place(index)
        box = QRectF(self.fontMetrics().boundingRect(text)).adjusted(-8, -4, 8, 4)
        above = at.y() - box.height() - 10
        left = max(0, min(at.x() - box.width() / 2, self.width() - box.width()))
        box.moveTo(left, above if above > 0 else at.y() + 10)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.text))
        painter.drawRoundedRect(box, 5, 5)
        painter.setPen(QColor(colours.window))
        painter.drawText(box, _CENTRED, text)


def titled(chart: Chart) -> QFrame:
    layout = column(chart.title, chart.note, chart)
    layout.setContentsMargins(14, 10, 14, 8)
    layout.setSpacing(3)
    layout.setStretch(2, 1)
    return frame("tile", layout)


def dates(moments: list[float]) -> list[tuple[str, str]]:
    """Each moment for the axis, as finely as their span needs, and in full."""
    span = moments[-1] - moments[0] if moments else 0
    pattern = "HH:mm" if span < _DAY else tr("d MMM") if span < 300 * _DAY else "MMM yy"
    times = (QDateTime.fromSecsSinceEpoch(int(moment)) for moment in moments)
    return [
        (QLocale().toString(t, pattern), QLocale().toString(t, tr("d MMMM yyyy"))) for t in times
    ]
