"""A month of Daily Challenges, each played day with its medal."""

from collections.abc import Mapping
from datetime import date

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QToolButton

from aiar_desktop.profile.statistics.dailies import DayResult
from aiar_desktop.ui.art import drawings, theme
from aiar_desktop.ui.text.language import tr


def qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def python_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


class Calendar(QCalendarWidget):
    def __init__(self) -> None:
        super().__init__()
        self._results: Mapping[date, DayResult] = {}
        self._played: set[date] = set()
        self.setAccessibleName(tr("Day"))
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        # The week belongs to where the player lives, whichever language the app speaks.
        self.setFirstDayOfWeek(QLocale.system().firstDayOfWeek())
        self.setMinimumSize(QSize(360, 250).expandedTo(self.minimumSizeHint()))
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())
        for name, picture in (("prevmonth", "previous"), ("nextmonth", "next")):
            if arrow := self.findChild(QToolButton, f"qt_calendar_{name}"):
                arrow.setIcon(drawings.icon(picture, theme.current().text))

    def show_results(self, results: Mapping[date, DayResult], played: set[date]) -> None:
        """The medals of one game. A day `played` in any game is shaded."""
        self._results, self._played = results, played
        self.updateCells()

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        colours, result = theme.current(), self._results.get(python_date(day))
        cell = QRectF(rect).adjusted(2, 2, -2, -2)
        quiet = day > self.maximumDate() or day.month() != self.monthShown()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, QColor(colours.card))
        painter.setBrush(
            QColor(colours.hover if python_date(day) in self._played else colours.card)
        )
        chosen = day == self.selectedDate()
        painter.setPen(QPen(QColor(colours.text), 2) if chosen else Qt.PenStyle.NoPen)
        painter.drawRoundedRect(cell, 5, 5)
        if result and result.medal:
            side = min(cell.width() * 0.48, cell.height() * 0.8)
            place = QRectF(cell.right() - side - 2, cell.center().y() - side / 2, side, side)
            drawings.drawing(f"icons/medal-{result.medal}").render(painter, place)
            cell.setRight(place.left())
        painter.setPen(QColor(colours.faint if quiet else colours.text))
        painter.drawText(
            cell, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, str(day.day())
        )
        painter.restore()
