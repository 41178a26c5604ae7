"""The puzzles' page: the rating over time, and the weakest themes."""

from math import ceil

from PySide6.QtWidgets import QWidget

from aiar_desktop.profile.puzzles import RatedTry, rated_tries
from aiar_desktop.profile.store.games_file import GamesFile
from aiar_desktop.puzzles.choice import FIRST_RATING
from aiar_desktop.puzzles.themes import THEME_NAMES
from aiar_desktop.ui.statistics.charts import Chart, ChartKind, Point, Share, Shares, dates, titled
from aiar_desktop.ui.statistics.page import page_layout
from aiar_desktop.ui.text.language import number, say, tr
from aiar_desktop.ui.widgets import column, frame, label, row

_MOST_POINTS = 60


class PuzzlesPage(QWidget):
    def __init__(self, games_file: GamesFile) -> None:
        super().__init__()
        self._games_file = games_file
        self.rating, self.solved = label(role="figure"), label(role="quiet", wrap=True)
        self.chart, self.themes = Chart(ChartKind.LINE), Shares(tr("Themes, the weakest first"))
        heading = label(tr("Themes, the weakest first"), "heading")
        charts = row(titled(self.chart), frame("tile", column(heading, self.themes)))
        for side in range(2):
            charts.setStretch(side, 1)
        self.setLayout(page_layout(column(self.rating, self.solved, charts)))

    def refresh(self) -> None:
        tries = self._games_file.read(rated_tries)
        rating = round(tries[-1].after) if tries else FIRST_RATING
        self.rating.setText(tr("Your rating: {rating}", rating=rating))
        self.solved.setText(
            tr(
                "Solved at the first try, without help: {solved} of {tried}. The puzzles' ratings "
                "come from simulated players.",
                solved=number(sum(each.solved for each in tries)),
                tried=number(len(tries)),
            )
        )
        drawn = tries[:: -max(1, ceil(len(tries) / _MOST_POINTS))][::-1]
        points = [
            Point(short, each.after, f"{full}: {round(each.after)}")
            for each, (short, full) in zip(drawn, dates([t.ended for t in drawn]), strict=True)
        ]
        self.chart.plot(tr("Rating over time"), points)
        self.themes.show_shares(sorted(_themes(tries), key=lambda each: each.part / each.whole))


def _themes(tries: list[RatedTry]) -> list[Share]:
    shares = []
    for theme, name in THEME_NAMES.items():
        if results := [each.solved for each in tries if each.theme == theme]:
            text = tr("{done} of {needed}", done=number(sum(results)), needed=number(len(results)))
            shares.append(Share(say(name), sum(results), len(results), text))
    return shares
