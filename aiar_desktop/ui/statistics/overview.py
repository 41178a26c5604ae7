"""The figures and charts of the Statistics window."""

from math import ceil

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from aiar_desktop.profile import statistics
from aiar_desktop.profile.games_file import GamesFile
from aiar_desktop.profile.statistics import Form, Scope, Summary
from aiar_desktop.ui.statistics.charts import Chart, Point
from aiar_desktop.ui.text.language import number, tr, trn
from aiar_desktop.ui.text.words import duration
from aiar_desktop.ui.widgets import STRETCH, column, frame, label, row

_ACROSS = 6
_DAY = 24 * 60 * 60
_NOTHING = "–"


class Overview(QWidget):
    def __init__(self, games_file: GamesFile) -> None:
        super().__init__()
        self._games_file = games_file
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
        layout = column(self._grid)
        layout.addLayout(charts, stretch=1)
        self.setLayout(layout)

    def show_scope(self, scope: Scope) -> int:
        """Says how many games that is."""
        summary = self._games_file.read(lambda games: statistics.summarise(games, scope))
        self._show_figures(_figures(summary))
        self.win_rate.plot(_win_rates(summary.form))
        by_score = summary.scores is not None
        counts = summary.scores.spread if summary.scores else summary.cards_left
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
        across = ceil(len(figures) / 2)
        for index, (name, figure) in enumerate(self.figures.items()):
            figure.setAccessibleName(f"{name}: {figure.text()}")
            layout = column(figure, label(name, "quiet", wrap=True), STRETCH)
            layout.setSpacing(0)
            layout.setContentsMargins(10, 6, 6, 6)
            self._grid.addWidget(frame("tile", layout), *divmod(index, across))
        for at in range(_ACROSS):
            self._grid.setColumnStretch(at, int(at < across))


def _figures(summary: Summary) -> dict[str, str]:
    def mean(value: float | None) -> str:
        return _NOTHING if value is None else number(value, 1)

    def time(seconds: float | None) -> str:
        return _NOTHING if seconds is None else duration(seconds)

    figures = {
        tr("Played"): number(summary.played),
        tr("Won"): number(summary.won),
        tr("Win rate in finished games"): _NOTHING
        if summary.win_rate is None
        else f"{number(100 * summary.win_rate)}%",
        tr("Won without hints or undo"): number(summary.clean_wins),
        tr("Mean cards left"): mean(summary.mean_cards_left),
        tr("Current streak"): number(summary.streak),
        tr("Best streak"): number(summary.best_streak),
        tr("Best time"): time(summary.best_seconds),
        tr("Median time"): time(summary.median_seconds),
    }
    if not (scores := summary.scores):
        return figures | {tr("Lost"): number(summary.lost)}
    return figures | {
        tr("Best score"): _NOTHING if scores.best is None else number(scores.best),
        tr("Mean score"): mean(scores.mean),
        tr("Mean distance from the best"): mean(scores.shortfall),
    }


def _win_rates(form: list[Form]) -> list[Point]:
    span = form[-1].moment - form[0].moment if form else 0
    pattern = "HH:mm" if span < _DAY else "d MMM" if span < 300 * _DAY else "MMM yy"
    points = []
    for moment, won, games in form:
        when = QDateTime.fromSecsSinceEpoch(int(moment))
        detail = tr(
            "{when}: won {won} of the last {games}",
            when=QLocale().toString(when, "d MMM yyyy"),
            won=number(won),
            games=number(games),
        )
        points.append(Point(QLocale().toString(when, pattern), 100 * won / games, detail))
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
