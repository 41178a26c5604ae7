"""One game's figures, with its levels side by side, and its charts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.statistics import figures
from aiar_desktop.profile.statistics.figures import Form, LevelFigures
from aiar_desktop.profile.statistics.queries import Scope
from aiar_desktop.profile.store.games_file import GamesFile
from aiar_desktop.profile.store.rows import DAILY, IMPORTED
from aiar_desktop.ui.statistics.charts import Chart, ChartKind, Point, dates, titled
from aiar_desktop.ui.text.language import number, tr, trn
from aiar_desktop.ui.text.words import duration, level_name
from aiar_desktop.ui.widgets import column, row

_NOTHING = "–"


class Overview(QWidget):
    def __init__(self, games_file: GamesFile) -> None:
        super().__init__()
        self._games_file = games_file
        self.table = QTableWidget()
        self.table.setAccessibleName(tr("Figures for each level"))
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.table.setTabKeyNavigation(False)
        self.table.setAlternatingRowColors(True)
        self.table.setShowGrid(False)
        for header in (self.table.horizontalHeader(), self.table.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setHighlightSections(False)
        self.win_rate, self.spread = Chart(ChartKind.PERCENTAGES), Chart(ChartKind.BARS)
        layout = row(self.table, column(titled(self.win_rate), titled(self.spread)))
        layout.setStretch(0, 3)
        layout.setStretch(1, 2)
        self.setLayout(layout)

    def show_game(self, rules: Rules, level: str | None) -> None:
        """`level` narrows the charts."""
        read = self._games_file.read
        self._show_figures(rules, read(partial(figures.figures_by_level, rules=rules)))
        form = read(partial(figures.form, scope=Scope.of(rules, level)))
        self.win_rate.plot(tr("Win rate over time"), _win_rates(form))
        counts = read(partial(figures.spread, rules=rules, level=level))
        title = tr("Games by score") if rules.scored else tr("Games by fewest cards left")
        self.spread.plot(title, _bars(counts, rules.scored))

    def _show_figures(self, rules: Rules, by_level: dict[str, LevelFigures]) -> None:
        levels = [*Level, DAILY, *({IMPORTED} & by_level.keys())]
        rows = _rows(rules)
        self.table.setColumnCount(len(levels))
        self.table.setRowCount(len(rows))
        self.table.setHorizontalHeaderLabels(list(map(level_name, levels)))
        self.table.setVerticalHeaderLabels(list(rows))
        for across, level in enumerate(levels):
            for down, text_of in enumerate(rows.values()):
                item = QTableWidgetItem(text_of(by_level[level]) if level in by_level else _NOTHING)
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.table.setItem(down, across, item)


def _rows(rules: Rules) -> dict[str, Callable[[LevelFigures], str]]:
    def mean(value: float | None) -> str:
        return _NOTHING if value is None else number(value, 1)

    def time(seconds: float | None) -> str:
        return _NOTHING if seconds is None else duration(seconds)

    def share(value: float | None) -> str:
        return _NOTHING if value is None else f"{number(100 * value)}%"

    rows: dict[str, Callable[[LevelFigures], str]] = {
        tr("Finished"): lambda level: number(level.played),
        tr("Wins"): lambda level: number(level.won),
        tr("Could not be won"): lambda level: number(level.unwinnable),
        tr("Win rate"): lambda level: share(level.win_rate),
        tr("No hints, no Undo"): lambda level: number(level.clean_wins),
        tr("Current streak"): lambda level: number(level.streak),
        tr("Best streak"): lambda level: number(level.best_streak),
        tr("Best time"): lambda level: time(level.best_seconds),
        tr("Median time"): lambda level: time(level.median_seconds),
    }
    if not rules.scored:
        return rows | {tr("Mean cards left"): lambda level: mean(level.mean_cards_left)}
    return rows | {
        tr("Best score"): lambda level: number(level.best_score),
        tr("Mean score"): lambda level: mean(level.mean_score),
        tr("Points below the best"): lambda level: mean(level.mean_shortfall),
    }


def _win_rates(form: list[Form]) -> list[Point]:
    points = []
    for (_, won, games), (short, full) in zip(form, dates([f.moment for f in form]), strict=True):
        detail = tr(
            "{when}: won {won} of the last {games}", when=full, won=number(won), games=number(games)
        )
        points.append(Point(short, 100 * won / games, detail))
    return points


def _bars(counts: dict[int, int], by_score: bool) -> list[Point]:
    points = []
    for value in range(min(counts), max(counts) + 1) if counts else ():
        what = (
            tr("Score {score}", score=value)
            if by_score
            else trn("{n} card left", "{n} cards left", value)
        )
        games = counts.get(value, 0)
        points.append(Point(str(value), games, f"{what}: {trn('{n} game', '{n} games', games)}"))
    return points
