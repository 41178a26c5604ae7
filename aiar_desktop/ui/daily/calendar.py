"""A month of Daily Challenges, each played day with its medal."""

from collections.abc import Mapping
from datetime import date

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QFrame, QProgressBar, QToolButton

from aiar_desktop.daily.days import today
from aiar_desktop.profile.statistics.dailies import DayResult, Medal, Trophy, trophy_for
from aiar_desktop.ui.art import drawings, theme
from aiar_desktop.ui.rewards.art import RewardPicture
from aiar_desktop.ui.rewards.names import how_trophies_are_earned, reward_name
from aiar_desktop.ui.text.language import tr, trn
from aiar_desktop.ui.widgets import STRETCH, column, label, row

_FIRST_DAY = QDate(1900, 1, 1)


class MonthProgress(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._picture, self.bar = RewardPicture(56), QProgressBar(textVisible=False)
        self.title, self.detail = label(role="heading", wrap=True), label(role="quiet", wrap=True)
        words = column(STRETCH, self.title, self.bar, self.detail, STRETCH)
        words.setSpacing(4)
        self.setLayout(layout := row(self._picture, words))
        layout.setSpacing(12)
        self.setToolTip(how_trophies_are_earned())
        self.setProperty("role", "tile")

    def show_month(self, month: date, played: set[date]) -> None:
        """A trophy that is out of reach is not mentioned."""
        days = sum(day.replace(day=1) == month for day in played)
        trophies = [Trophy(month, metal) for metal in reversed(Medal)]
        whole = [month.replace(day=at + 1) for at in range(trophies[-1].days_needed)]
        most = sum(day in played or day >= today() for day in whole)
        won = trophy_for(month, days)
        ahead = next((each for each in trophies if days < each.days_needed <= most), None)
        self._picture.show_reward(won or trophies[0], earned=won is not None)
        count = trn(
            "{n} of {days} days played this month",
            "{n} of {days} days played this month",
            days,
            days=len(whole),
        )
        self.title.setText(count)
        self.bar.setAccessibleName(count)
        self.bar.setRange(0, len(whole))
        self.bar.setValue(days)
        parts = [reward_name(won)] if won else []
        parts += [_way_to(ahead)] if ahead else []
        self.detail.setText(" · ".join(parts))
        self.detail.setVisible(bool(parts))


def _way_to(trophy: Trophy) -> str:
    days = trophy.days_needed
    return {
        Medal.GOLD: tr("Gold trophy at {days} days", days=days),
        Medal.SILVER: tr("Silver trophy at {days} days", days=days),
        Medal.BRONZE: tr("Bronze trophy at {days} days", days=days),
    }[trophy.metal]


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
        self.setMinimumDate(_FIRST_DAY)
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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter ends the typing of a date. Passed on, it would press the dialog's Play."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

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
