"""The first page: how the player is doing, and whether they are getting better."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QGridLayout, QProgressBar, QWidget

from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.catalogue import levels_of
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.statistics import achievements, queries, trend
from aiar_desktop.profile.statistics.figures import LevelFigures, figures_by_level
from aiar_desktop.profile.statistics.queries import Scope
from aiar_desktop.profile.store.games_file import GamesFile
from aiar_desktop.profile.store.rows import DAILY
from aiar_desktop.ui.odds.skill_page import SkillPage
from aiar_desktop.ui.rewards.badge import Badge
from aiar_desktop.ui.statistics.charts import Chart, ChartKind, titled
from aiar_desktop.ui.statistics.headlines import Headlines
from aiar_desktop.ui.statistics.page import page_layout
from aiar_desktop.ui.statistics.trends import mean_scores, verdict, win_rates
from aiar_desktop.ui.text.language import number, tr
from aiar_desktop.ui.text.words import level_name
from aiar_desktop.ui.widgets import column, frame, label, row


class Overview(QWidget):
    def __init__(self, games_file: GamesFile) -> None:
        super().__init__()
        self._games_file = games_file
        self.headlines, self.levels, self.next_badge = Headlines(), _Levels(), Badge()
        self.win_rate, self.score = Chart(ChartKind.PERCENTAGES), Chart(ChartKind.LINE)
        self.skill = SkillPage(games_file)
        self._win_rate_tile, self._score_tile = titled(self.win_rate), titled(self.score)
        charts = row(self._win_rate_tile, self._score_tile, self.skill)
        for each in range(charts.count()):
            charts.setStretch(each, 1)
        foot = row(frame("tile", self.levels), self.next_badge)
        foot.setStretch(0, 2)
        foot.setStretch(1, 1)
        page = column(self.headlines, charts, foot)
        page.setStretch(1, 1)
        self.setLayout(page_layout(page))

    def show_game(self, rules: Rules, level: str | None) -> None:
        read = self._games_file.read
        by_level = read(partial(figures_by_level, rules=rules))
        chosen = {name: each for name, each in by_level.items() if level in (None, name)}
        self.headlines.show_figures(rules, chosen)
        self.levels.show_figures(rules, by_level)
        self._show_trend(rules, level)
        if standing := achievements.nearest(read(achievements.standings)):
            self.next_badge.show_standing(standing, is_next=True)
        self.next_badge.setVisible(standing is not None)

    def _show_trend(self, rules: Rules, level: str | None) -> None:
        """Where the score matters, wins may be too rare to show progress."""
        read = self._games_file.read
        if rules.scored:
            results = read(partial(queries.scores, rules=rules, level=level))
            chart, points = self.score, mean_scores(results)
        else:
            results = read(partial(queries.decided_results, scope=Scope.of(rules, level)))
            chart, points = self.win_rate, win_rates(results)
        note = verdict(trend.change(results), rules.scored)
        chart.plot(tr("Am I getting better?"), points, note)
        self._win_rate_tile.setVisible(not rules.scored)
        self._score_tile.setVisible(rules.scored)
        self.skill.show_game(rules, level)
        self.skill.setVisible(bool(self.skill.chart.points))


class _Levels(QGridLayout):
    """The share of games won on each."""

    def __init__(self) -> None:
        super().__init__()
        self.setContentsMargins(14, 10, 14, 10)
        self.setHorizontalSpacing(16)
        self.setVerticalSpacing(3)
        self.parts = {
            level: (
                label(level_name(level), "heading"),
                QProgressBar(textVisible=False),
                label(role="quiet", wrap=True),
            )
            for level in (*Level, DAILY)
        }
        for across, parts in enumerate(self.parts.values()):
            for down, part in enumerate(parts):
                self.addWidget(part, down, across)

    def show_figures(self, rules: Rules, by_level: Mapping[str, LevelFigures]) -> None:
        offered = (*levels_of(rules), DAILY)
        for across, (level, (name, bar, count)) in enumerate(self.parts.items()):
            figures = by_level.get(level)
            won, games = (figures.won, figures.decided) if figures else (0, 0)
            text = tr("{won} of {games} won", won=number(won), games=number(games))
            count.setText(text if figures else tr("Not played yet"))
            bar.setRange(0, max(1, games))
            bar.setValue(won)
            bar.setAccessibleName(f"{name.text()}: {count.text()}")
            self.setColumnStretch(across, level in offered)
            for part in (name, bar, count):
                part.setVisible(level in offered)
