"""The points that the player's choices give up, game after game."""

from functools import partial

from PySide6.QtWidgets import QWidget

from aiar_desktop.engine.rules import Rules
from aiar_desktop.profile.statistics.queries import Scope
from aiar_desktop.profile.statistics.skill import skill
from aiar_desktop.profile.store.games_file import GamesFile
from aiar_desktop.ui.statistics.charts import Chart, ChartKind, Point, dates, titled
from aiar_desktop.ui.text.language import number, tr, trn
from aiar_desktop.ui.widgets import column


class SkillPage(QWidget):
    def __init__(self, games_file: GamesFile) -> None:
        super().__init__()
        self._games_file = games_file
        self.chart = Chart(ChartKind.LINE)
        self.setLayout(layout := column(titled(self.chart)))
        layout.setContentsMargins(0, 0, 0, 0)

    def show_game(self, rules: Rules, level: str | None) -> None:
        means = self._games_file.read(partial(skill, scope=Scope.of(rules, level)))
        points = []
        for mean, (short, full) in zip(means, dates([each.moment for each in means]), strict=True):
            detail = trn(
                "{when}: {points} points in {n} game",
                "{when}: {points} points a game over the last {n} games",
                mean.games,
                when=full,
                points=number(mean.points, 1),
            )
            points.append(Point(short, mean.points, detail))
        note = tr(
            "What your choices cost against the fair hint’s, on the cards that you could see. "
            "Luck plays no part, and lower is better. It counts games played to the end without "
            "hints."
        )
        self.chart.plot(tr("Points given up per game"), points, note)
