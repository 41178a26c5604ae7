"""Every figure, with the levels of a game, or all the games, side by side."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from aiar_desktop.engine.rules import Rules
from aiar_desktop.profile.statistics.figures import Figures, Totals
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.statistics.page import NOTHING
from aiar_desktop.ui.text.language import number, tr
from aiar_desktop.ui.text.words import duration, percent


def win_rate(totals: Totals) -> str:
    return NOTHING if totals.win_rate is None else percent(100 * totals.win_rate)


def time_played(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours:
        return tr("{hours} h {minutes} min", hours=number(hours), minutes=minutes)
    return tr("{minutes} min", minutes=minutes)


class FiguresTable(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAccessibleName(tr("All figures"))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setHighlightSections(False)

    def show_figures(self, rules: Rules | None, columns: Mapping[str, Figures]) -> None:
        """A row that would be empty is left out."""
        rows = {
            name: texts
            for name, text_of in _rows(rules).items()
            if any(texts := [each.totals.played and text_of(each) for each in columns.values()])
        }
        self.setColumnCount(len(columns))
        self.setRowCount(len(rows))
        self.setHorizontalHeaderLabels(list(columns))
        self.setVerticalHeaderLabels(list(rows))
        for down, row in enumerate(rows.values()):
            for across, text in enumerate(row):
                item = QTableWidgetItem(str(text or NOTHING))
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.setItem(down, across, item)
        self.setVisible(bool(rows))
        self._keep_words_whole()

    def _keep_words_whole(self) -> None:
        """A stretched section shrinks below its words unless it is given a least size."""
        across, down = self.horizontalHeader(), self.verticalHeader()
        across.setMinimumSectionSize(0)
        across.setMinimumSectionSize(
            max(
                max(across.sectionSizeHint(each), self.sizeHintForColumn(each))
                for each in range(across.count())
            )
        )
        down.setMinimumSectionSize(down.sectionSizeHint(0))
        rest = across.sizeHint().height() + self.horizontalScrollBar().sizeHint().height()
        self.setFixedHeight(down.count() * down.minimumSectionSize() + rest + 2)


def _rows(rules: Rules | None) -> dict[str, Callable[[Figures], str]]:
    def if_any(count: int) -> str:
        return number(count) if count else ""

    def mean(total: int, games: int) -> str:
        return number(total / games, 1) if games else ""

    def time(seconds: float | None) -> str:
        return "" if seconds is None else duration(seconds)

    rows: dict[str, Callable[[Figures], str]] = {
        tr("Finished"): lambda each: number(each.totals.played),
        tr("Wins"): lambda each: number(each.totals.won),
        tr("Could not be won"): lambda each: if_any(each.totals.unwinnable),
        tr("A medal without a win"): lambda each: if_any(each.totals.medals),
        tr("Win rate"): lambda each: win_rate(each.totals),
        tr("Stars"): lambda each: number(each.totals.stars),
        tr("Wins without hints"): lambda each: number(each.totals.unhinted_wins),
        tr("No hints, no Undo"): lambda each: number(each.totals.clean_wins),
        tr("Wins in a row"): lambda each: number(each.streak),
        tr("Most wins in a row"): lambda each: number(each.best_streak),
        tr("Best time"): lambda each: time(each.best_seconds),
        tr("Typical time"): lambda each: time(each.median_seconds),
        tr("Time played"): lambda each: time_played(each.totals.seconds),
        tr("Longest run"): lambda each: if_any(each.totals.longest_run),
    }
    if rules and rules.scored:
        rows |= {
            tr("Best score"): lambda each: number(each.totals.best_score),
            tr("Average score"): lambda each: mean(each.totals.score, each.totals.played),
            tr("Points below the best"): lambda each: mean(
                each.totals.shortfall, each.totals.measured
            ),
        }
    elif rules:
        left = look_of(rules).left
        rows[tr("On average you end with")] = lambda each: left(
            round(each.totals.cards_left / each.totals.played)
        )
    return rows
