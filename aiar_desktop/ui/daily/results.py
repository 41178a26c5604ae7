"""The player's own Daily Challenges, and a day's leaderboard."""

from collections import Counter
from collections.abc import Mapping
from datetime import date

from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QComboBox, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.rules import Rules
from aiar_desktop.model.leaderboard_client import Entry, LeaderboardClient, Ranking
from aiar_desktop.profile.statistics.dailies import DayResult, Medal, most_left_for
from aiar_desktop.ui.art.drawings import icon_side, rendered
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.rewards.names import medal_name
from aiar_desktop.ui.text.language import number, say, tr, trn
from aiar_desktop.ui.text.words import day_name, duration
from aiar_desktop.ui.widgets import STRETCH, column, label, row

_LISTED = 100


class OwnResults(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.medals = {medal: label() for medal in Medal}
        self._how = label(role="quiet", wrap=True)
        medals = row()
        for medal, count in self.medals.items():
            picture = label()
            picture.setPixmap(self._picture(medal))
            medals.addWidget(picture)
            medals.addWidget(count)
            medals.addSpacing(10)
        self.table = QTreeWidget()
        self.table.setAccessibleName(tr("Your results"))
        self.table.setRootIsDecorated(False)
        self.table.setHeaderLabels([tr("Day"), tr("Medal"), tr("Score"), tr("Time")])
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.setLayout(layout := column(row(medals, STRETCH), self._how, self.table))
        layout.setContentsMargins(0, 4, 0, 0)

    def show_results(self, rules: Rules, results: Mapping[date, DayResult], month: date) -> None:
        this_month = [each for day, each in results.items() if day.replace(day=1) == month]
        counts = Counter(each.medal for each in this_month)
        for medal, count in self.medals.items():
            count.setText(f"{medal_name(medal)} {counts[medal]}")
        self._how.setText(
            tr(
                "Gold is a win without hints. Silver: {silver} or fewer. Bronze: {bronze} or "
                "fewer.",
                silver=look_of(rules).left(most_left_for(Medal.SILVER, rules)),
                bronze=look_of(rules).left(most_left_for(Medal.BRONZE, rules)),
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
            item.setIcon(1, QIcon(self._picture(result.medal)))

    def _picture(self, medal: Medal) -> QPixmap:
        return rendered(f"medal-{medal}", icon_side() + 4, ratio=self.devicePixelRatioF())


_FILTERS = (None, False, True)


class Leaderboard(QWidget):
    """Its cells are plain text, whatever a server sends."""

    def __init__(self, client: LeaderboardClient) -> None:
        super().__init__()
        self._client = client
        self.filter = QComboBox()
        self.filter.addItems([tr("All results"), tr("Without hints"), tr("With hints")])
        self.filter.setAccessibleName(tr("All results"))
        self.table = QTreeWidget()
        self.table.setAccessibleName(tr("Leaderboard"))
        self.table.setRootIsDecorated(False)
        self.table.setHeaderLabels(["#", tr("Name"), tr("Score"), tr("Time"), tr("Hints")])
        header = self.table.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.state = label(role="quiet", wrap=True)
        self.setLayout(column(row(STRETCH, self.filter), self.table, self.state))
        client.fetched.connect(self._show)

    def fetch(self, rules: Rules, day: date) -> None:
        self.table.clear()
        self.state.setText(tr("Asking the server…"))
        self._client.fetch(rules, day, _FILTERS[self.filter.currentIndex()])

    def _show(self, page: Ranking | Phrase) -> None:
        if isinstance(page, Phrase):
            self.state.setText(say(page))
            return
        for entry in page.entries:
            self._add(entry, mine=entry == page.me)
        text = trn("{n} result.", "{n} results.", page.total)
        if page.me:
            text += " " + tr("Your place: {rank}.", rank=number(page.me.rank))
        self.state.setText(text)

    def _add(self, entry: Entry, mine: bool) -> None:
        hinted = tr("hinted") if entry.hinted else ""
        cells = [str(entry.rank), entry.name, str(entry.score), duration(entry.seconds), hinted]
        item = QTreeWidgetItem(self.table, cells)
        font = self.font()
        font.setBold(mine)
        for cell in range(len(cells)):
            item.setFont(cell, font)
