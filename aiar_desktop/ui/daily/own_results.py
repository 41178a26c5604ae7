"""The player's own Daily Challenges: the month's progress, medals, and the list of results."""

from collections import Counter
from collections.abc import Mapping
from datetime import date

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHeaderView, QProgressBar, QTreeWidget, QTreeWidgetItem, QWidget

from aiar_desktop.engine.rules import Rules
from aiar_desktop.profile.statistics.dailies import DayResult, Medal, most_left_for
from aiar_desktop.ui.art.drawings import icon_side
from aiar_desktop.ui.daily.calendar import qt_date
from aiar_desktop.ui.daily.medals import medal_name, medal_picture
from aiar_desktop.ui.text.language import tr, trn
from aiar_desktop.ui.text.words import day_name, duration
from aiar_desktop.ui.widgets import STRETCH, column, label, row

_LISTED = 100


class OwnResults(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.month, self.progress = label(role="heading"), QProgressBar(textVisible=False)
        self.medals = {medal: label() for medal in Medal}
        self._how = label(role="quiet", wrap=True)
        medals = row()
        for medal, count in self.medals.items():
            picture = label()
            picture.setPixmap(medal_picture(medal, icon_side() + 6, self.devicePixelRatioF()))
            medals.addWidget(picture)
            medals.addWidget(count)
            medals.addSpacing(10)
        self.table = QTreeWidget()
        self.table.setAccessibleName(tr("Your results"))
        self.table.setRootIsDecorated(False)
        self.table.setHeaderLabels([tr("Day"), tr("Medal"), tr("Score"), tr("Time")])
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.setLayout(
            column(self.month, self.progress, row(medals, STRETCH), self._how, self.table)
        )

    def show_results(self, rules: Rules, results: Mapping[date, DayResult], month: date) -> None:
        this_month = [each for day, each in results.items() if day.replace(day=1) == month]
        days = qt_date(month).daysInMonth()
        text = trn(
            "{n} of {days} days played this month",
            "{n} of {days} days played this month",
            len(this_month),
            days=days,
        )
        self.month.setText(text)
        self.progress.setAccessibleName(text)
        self.progress.setRange(0, days)
        self.progress.setValue(len(this_month))
        counts = Counter(each.medal for each in this_month)
        for medal, count in self.medals.items():
            count.setText(f"{medal_name(medal)} {counts[medal]}")
        self._how.setText(
            tr(
                "Gold is a clear without hints. Silver leaves at most {silver} cards, and bronze "
                "at most {bronze}.",
                silver=most_left_for(Medal.SILVER, rules),
                bronze=most_left_for(Medal.BRONZE, rules),
            )
        )
        self.table.clear()
        for day in sorted(results, reverse=True)[:_LISTED]:
            self._add(results[day])

    def _add(self, result: DayResult) -> None:
        medal = medal_name(result.medal) if result.medal else "–"
        cells = [day_name(result.day), medal, str(result.score), duration(result.seconds)]
        item = QTreeWidgetItem(self.table, cells)
        if result.medal:
            item.setIcon(
                1, QIcon(medal_picture(result.medal, icon_side(), self.devicePixelRatioF()))
            )
