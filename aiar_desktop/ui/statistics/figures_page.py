"""Every figure of one game, with its levels side by side."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.catalogue import levels_of
from aiar_desktop.profile.statistics import figures, queries
from aiar_desktop.profile.statistics.dailies import daily_standing
from aiar_desktop.profile.statistics.figures import LevelFigures
from aiar_desktop.profile.store.games_file import GamesFile
from aiar_desktop.profile.store.rows import DAILY, IMPORTED
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.statistics.charts import Chart, ChartKind, Point, titled
from aiar_desktop.ui.statistics.headlines import NOTHING, percentage
from aiar_desktop.ui.statistics.page import page_layout
from aiar_desktop.ui.statistics.trends import win_rates
from aiar_desktop.ui.text.language import number, tr, trn
from aiar_desktop.ui.text.words import duration, level_name
from aiar_desktop.ui.widgets import column, row


class FiguresPage(QWidget):
    def __init__(self, games_file: GamesFile) -> None:
        super().__init__()
        self._games_file = games_file
        self.table = QTableWidget()
        self.table.setAccessibleName(tr("Figures for each level"))
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.table.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.table.setTabKeyNavigation(False)
        self.table.setAlternatingRowColors(True)
        self.table.setShowGrid(False)
        self.table.setWordWrap(False)
        self.table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for header in (self.table.horizontalHeader(), self.table.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setHighlightSections(False)
        self.win_rate, self.spread = Chart(ChartKind.PERCENTAGES), Chart(ChartKind.BARS)
        page = column(self.table, row(titled(self.win_rate), titled(self.spread)))
        page.setStretch(1, 1)
        self.setLayout(page_layout(page))

    def show_game(self, rules: Rules, level: str | None) -> None:
        """`level` narrows the charts."""
        read = self._games_file.read
        self._show_figures(rules, read(partial(figures.figures_by_level, rules=rules)))
        results = read(partial(queries.decided_results, scope=queries.Scope.of(rules, level)))
        self.win_rate.plot(tr("Win rate over time"), win_rates(results))
        counts = read(partial(figures.spread, rules=rules, level=level))
        title = tr("Games by score") if rules.scored else tr("How far you got")
        self.spread.plot(title, _bars(counts, rules))

    def _show_figures(self, rules: Rules, by_level: dict[str, LevelFigures]) -> None:
        levels = [*levels_of(rules), DAILY, *({IMPORTED} & by_level.keys())]
        rows = {
            name: [text_of(by_level[level]) if level in by_level else NOTHING for level in levels]
            for name, text_of in _rows(rules).items()
        }
        days = number(daily_standing(self._games_file).streak)
        rows[tr("Days in a row")] = [days if level == DAILY else NOTHING for level in levels]
        self.table.setColumnCount(len(levels))
        self.table.setRowCount(len(rows))
        self.table.setHorizontalHeaderLabels(list(map(level_name, levels)))
        self.table.setVerticalHeaderLabels(list(rows))
        for down, texts in enumerate(rows.values()):
            for across, text in enumerate(texts):
                item = QTableWidgetItem(text)
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.table.setItem(down, across, item)
        self._keep_words_whole()

    def _keep_words_whole(self) -> None:
        """A stretched section shrinks below its words unless it is given a least size."""
        across, down = self.table.horizontalHeader(), self.table.verticalHeader()
        across.setMinimumSectionSize(0)
        across.setMinimumSectionSize(
            max(
                max(across.sectionSizeHint(each), self.table.sizeHintForColumn(each))
                for each in range(across.count())
            )
        )
        down.setMinimumSectionSize(down.sectionSizeHint(0))
        rest = across.sizeHint().height() + self.table.horizontalScrollBar().sizeHint().height()
        self.table.setFixedHeight(down.count() * down.minimumSectionSize() + rest + 2)


def _rows(rules: Rules) -> dict[str, Callable[[LevelFigures], str]]:
    def mean(value: float | None) -> str:
        return NOTHING if value is None else number(value, 1)

    def time(seconds: float | None) -> str:
        return NOTHING if seconds is None else duration(seconds)

    rows: dict[str, Callable[[LevelFigures], str]] = {
        tr("Finished"): lambda level: number(level.played),
        tr("Wins"): lambda level: number(level.won),
        tr("Could not be won"): lambda level: number(level.unwinnable),
        tr("Win rate"): lambda level: percentage(level.win_rate),
        tr("Wins without hints"): lambda level: number(level.unhinted_wins),
        tr("No hints, no Undo"): lambda level: number(level.clean_wins),
        tr("Best time"): lambda level: time(level.best_seconds),
        tr("Median time"): lambda level: time(level.median_seconds),
    }
    if rules.scored:
        rows |= {
            tr("Best score"): lambda level: number(level.best_score),
            tr("Mean score"): lambda level: mean(level.mean_score),
            tr("Points below the best"): lambda level: mean(level.mean_shortfall),
        }
    else:
        rows[tr("Mean result")] = lambda level: look_of(rules).left(round(level.mean_cards_left))
    return rows | {
        tr("Wins in a row"): lambda level: number(level.streak),
        tr("Most wins in a row"): lambda level: number(level.best_streak),
    }


def _bars(counts: dict[int, int], rules: Rules) -> list[Point]:
    points = []
    for value in range(min(counts), max(counts) + 1) if counts else ():
        what = tr("Score {score}", score=value) if rules.scored else look_of(rules).left(value)
        games = counts.get(value, 0)
        detail = f"{what}: {trn('{n} game', '{n} games', games)}"
        points.append(Point(str(value) if rules.scored else what, games, detail))
    return points
