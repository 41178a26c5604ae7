"""The figures and charts of the Statistics window."""

from datetime import date
from math import ceil

from PySide6.QtCore import QDate, QLocale
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from aiar_desktop.engine.rules import GAMES
from aiar_desktop.profile import statistics
from aiar_desktop.profile.statistics import Day, Scope, Summary
from aiar_desktop.profile.vault import Vault
from aiar_desktop.ui.language import number, tr, trn
from aiar_desktop.ui.statistics.charts import Chart, Point
from aiar_desktop.ui.widgets import STRETCH, column, frame, label, row
from aiar_desktop.ui.words import duration

_ACROSS = 6
_MOST_POINTS = 40
_NOTHING = "–"


class Overview(QWidget):
    def __init__(self, vault: Vault) -> None:
        super().__init__()
        self._vault = vault
        self.figures: dict[str, QLabel] = {}
        self.win_rate, self.spread = Chart(bars=False), Chart(bars=True)
        self.win_rate.setAccessibleName(tr("Win rate over time"))
        self._spread_title = label(role="heading")
        self._grid = QGridLayout()
        charts = row(
            frame("tile", column(label(tr("Win rate over time"), "heading"), self.win_rate)),
            frame("tile", column(self._spread_title, self.spread)),
        )
        for chart in (self.win_rate, self.spread):
            chart.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setLayout(column(self._grid, charts))

    def show_scope(self, scope: Scope) -> int:
        """Says how many games that is."""
        by_score = scope.game is not None and GAMES[scope.game].has_stock
        summary = self._vault.read(lambda games: statistics.summarise(games, scope))
        self._show_figures(_figures(summary, by_score))
        self.win_rate.plot(
            _win_rates(self._vault.read(lambda games: statistics.days_played(games, scope)))
        )
        counts = self._vault.read(lambda games: statistics.spread(games, scope, by_score))
        title = tr("Games by score") if by_score else tr("Games by cards left")
        self._spread_title.setText(title)
        self.spread.setAccessibleName(title)
        self.spread.plot(_bars(counts, by_score))
        return summary.played

    def _show_figures(self, figures: dict[str, str]) -> None:
        for old in self.figures.values():
            if tile := old.parentWidget():
                tile.hide()
                tile.deleteLater()
        self.figures = {name: label(text, "figure") for name, text in figures.items()}
        across = _ACROSS if len(figures) % _ACROSS == 0 else ceil(len(figures) / 2)
        for index, (name, figure) in enumerate(self.figures.items()):
            figure.setAccessibleName(f"{name}: {figure.text()}")
            layout = column(figure, label(name, "quiet", wrap=True), STRETCH)
            layout.setSpacing(0)
            layout.setContentsMargins(10, 6, 6, 6)
            self._grid.addWidget(frame("tile", layout), *divmod(index, across))
        for at in range(_ACROSS):
            self._grid.setColumnStretch(at, int(at < across))


def _figures(summary: Summary, with_score: bool) -> dict[str, str]:
    def mean(value: float | None) -> str:
        return _NOTHING if value is None else number(value, 1)

    def time(seconds: float | None) -> str:
        return _NOTHING if seconds is None else duration(seconds)

    figures = {
        tr("Played"): number(summary.played),
        tr("Won"): number(summary.won),
        tr("Win rate"): _NOTHING
        if summary.win_rate is None
        else f"{number(100 * summary.win_rate)}%",
        tr("Won without hints or undo"): number(summary.clean_wins),
        tr("Mean cards left"): mean(summary.mean_cards_left),
        tr("Current streak"): number(summary.streak),
        tr("Best streak"): number(summary.best_streak),
        tr("Best time"): time(summary.best_seconds),
        tr("Median time"): time(summary.median_seconds),
    }
    if with_score:
        figures |= {
            tr("Best score"): _NOTHING
            if summary.best_score is None
            else number(summary.best_score),
            tr("Mean score"): mean(summary.mean_score),
            tr("Mean distance from the best"): mean(summary.mean_shortfall),
        }
    return figures


def _win_rates(days: list[Day]) -> list[Point]:
    """A point for each day played; in a long history, for each run of days."""
    points = []
    step = max(1, ceil(len(days) / _MOST_POINTS))
    for first in range(0, len(days), step):
        span = days[first : first + step]
        won, finished = sum(day.won for day in span), sum(day.finished for day in span)
        when = " – ".join(
            dict.fromkeys(_date(day.day, "d MMM yyyy") for day in (span[0], span[-1]))
        )
        detail = tr(
            "{when}: won {won} of {games}", when=when, won=number(won), games=number(finished)
        )
        years = days[0].day.year != days[-1].day.year and step > 1
        points.append(
            Point(_date(span[0].day, "MMM yy" if years else "d MMM"), 100 * won / finished, detail)
        )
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


def _date(day: date, pattern: str) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)
