"""One day's leaderboard. Its cells are plain text, whatever a server sends."""

from datetime import date

from PySide6.QtWidgets import QComboBox, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.rules import Rules
from aiar_desktop.model.leaderboard_client import Entry, LeaderboardClient, Page
from aiar_desktop.ui.text.language import number, say, tr, trn
from aiar_desktop.ui.text.words import duration
from aiar_desktop.ui.widgets import STRETCH, column, label, row

_FILTERS = (None, False, True)


class Leaderboard(QWidget):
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

    def _show(self, page: Page | Phrase) -> None:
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
