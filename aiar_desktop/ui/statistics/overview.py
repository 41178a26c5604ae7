"""The first page: how good the player is, and whether they are getting better."""

from functools import partial

from PySide6.QtWidgets import QLayout

from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import RULES
from aiar_desktop.levels.catalogue import levels_of
from aiar_desktop.levels.ladder import STEPS
from aiar_desktop.levels.level import Level
from aiar_desktop.profile import puzzles
from aiar_desktop.profile.choosing import steps_over_time
from aiar_desktop.profile.statistics import trend
from aiar_desktop.profile.statistics.achievements import Emblem
from aiar_desktop.profile.statistics.figures import Figures, figures
from aiar_desktop.profile.statistics.queries import Scope
from aiar_desktop.profile.statistics.stars import MOST_STARS
from aiar_desktop.profile.statistics.trend import Measure
from aiar_desktop.profile.store.rows import DAILY, IMPORTED
from aiar_desktop.puzzles.choice import FIRST_RATING
from aiar_desktop.ui.dialogs.parts import Tiles
from aiar_desktop.ui.statistics.charts import Chart, Point, dates, titled
from aiar_desktop.ui.statistics.figures_table import FiguresTable, time_played, win_rate
from aiar_desktop.ui.statistics.headline import HEADLINE_WIDTH, Headline
from aiar_desktop.ui.statistics.page import NOTHING, StatisticsPage
from aiar_desktop.ui.text.language import number, sentences, tr, trn
from aiar_desktop.ui.text.words import level_name, percent
from aiar_desktop.ui.widgets import column

_CHART_WIDTH = 290
_MOST_RATINGS, _MOST_STEPS = 60, 40


class Overview(StatisticsPage):
    def _lay_out(self) -> QLayout:
        emblems = (Emblem.MOUNTAIN, Emblem.STOPWATCH, Emblem.STAR, Emblem.TARGET, Emblem.FLAME)
        headlines = [*map(Headline, emblems)]
        self.step, self.time, self.stars, self.accuracy, self.wins = headlines
        self._headlines = Tiles(headlines, HEADLINE_WIDTH, across=(4, 2, 1))
        self.ladder = Chart(top=STEPS[-1])
        self.charts = {
            Measure.STARS: Chart(top=MOST_STARS),
            Measure.ACCURACY: Chart(top=100, axis_text=percent),
            Measure.SCORE: Chart(),
            Measure.POINTS_LOST: Chart(),
        }
        self._frames = {chart: titled(chart) for chart in (self.ladder, *self.charts.values())}
        self._trends = Tiles(list(self._frames.values()), _CHART_WIDTH, (3, 2, 1), fill=True)
        self.table = FiguresTable()
        page = column(self._headlines, self._trends, self.table)
        page.setStretch(1, 1)
        return page

    def _show(self, rules: Rules | None, level: str | None) -> None:
        scope, columns = Scope.of(rules, level), _columns(rules, level)
        within = Scope.of(rules) if rules else scope
        found = self._read(partial(figures, scopes={scope, *columns.values()}, within=within))
        shown = {
            title: found[each]
            for title, each in columns.items()
            if found[each].totals.played or each.level != IMPORTED
        }
        self.table.show_figures(rules, shown)
        self._show_wins(found[scope])
        on_ladder = rules is not None and self._show_ladder(rules, level)
        first = self.step if on_ladder else self.time
        self._headlines.show_only([first, self.stars, self.accuracy, self.wins])

        measures = [Measure.STARS, Measure.ACCURACY]
        if rules and rules.scored:
            measures.append(Measure.SCORE)
        if rules and rules.expects_scores:
            self._session.controller.change_settings(uses_odds=True)
            measures.append(Measure.POINTS_LOST)
        results = {m: self._read(partial(trend.results, scope=scope, measure=m)) for m in measures}
        for measure, each in results.items():
            _plot(self.charts[measure], measure, each)
        charts = [self.ladder] if on_ladder else []
        charts += [self.charts[m] for m in measures if results[m] or m is not Measure.POINTS_LOST]
        self._trends.show_only([self._frames[chart] for chart in charts])
        self._show_accuracy(trend.form(results[Measure.ACCURACY]))

    def _show_ladder(self, rules: Rules, chosen: str | None) -> bool:
        """Of the chosen level, or else of the one played last. False if it has no steps."""
        ladders = {
            level: self._read(partial(steps_over_time, rules=rules, level=level))[-_MOST_STEPS:]
            for level in levels_of(rules)
            if level is not Level.RANDOM and chosen in (None, level)
        }
        if not ladders:
            return False
        level, steps = max(ladders.items(), key=lambda each: each[1][-1:])
        step = steps[-1][1] if steps else STEPS[0]
        self.step.tell(
            level_name(level),
            tr("Step {step} of {most}", step=step, most=STEPS[-1]),
            "",
            step / STEPS[-1],
        )
        how = tr("A win without hints leads up a step, to harder deals. Losses lead back down.")
        self.ladder.plot(tr("Your step on {level}", level=level_name(level)), _dated(steps), how)
        return True

    def _show_wins(self, found: Figures) -> None:
        totals = found.totals
        games = trn("{n} game finished", "{n} games finished", totals.played)
        self.time.tell(tr("Time played"), time_played(totals.seconds), games)
        most = MOST_STARS * totals.decided
        possible = tr("Out of {most}", most=number(most)) if most else tr("Up to 3 for a win")
        self.stars.tell(tr("Stars"), number(totals.stars), possible, totals.stars / max(1, most))
        won = tr("{won} of {games} won", won=number(totals.won), games=number(totals.decided))
        if found.streak > 1:
            won = f"{won}\n{tr('{wins} wins in a row', wins=number(found.streak))}"
        self.wins.tell(tr("Win rate"), win_rate(totals), won, totals.win_rate or 0)

    def _show_accuracy(self, form: list[trend.Form]) -> None:
        if form:
            _, mean, games = form[-1]
            latest = trn("In your last game", "In your last {n} games", games)
            self.accuracy.tell(tr("Accuracy"), percent(mean), latest, mean / 100)
        else:
            self.accuracy.tell(tr("Accuracy"), NOTHING, tr("Needs a game without hints"), 0)


def _columns(rules: Rules | None, level: str | None) -> dict[str, Scope]:
    if rules is None:
        return {each.title: Scope(each.name, level) for each in RULES.values()}
    levels = {
        level_name(each): Scope.of(rules, each) for each in (*levels_of(rules), DAILY, IMPORTED)
    }
    return {tr("All levels"): Scope.of(rules)} | levels


def _dated(values: list[tuple[float, int]]) -> list[Point]:
    days = dates([moment for moment, _ in values])
    pairs = zip(values, days, strict=True)
    return [Point(short, value, f"{full}: {value}") for (_, value), (short, full) in pairs]


def _plot(chart: Chart, measure: Measure, results: trend.Results) -> None:
    title, meaning = {
        Measure.STARS: (
            tr("Stars per game"),
            tr("One for a win, two without hints, three without Undo as well."),
        ),
        Measure.ACCURACY: (
            tr("Accuracy"),
            tr("How often you kept the win, where another move would have lost it."),
        ),
        Measure.SCORE: (tr("Score"), ""),
        Measure.POINTS_LOST: (
            tr("Points given up per game"),
            tr("What your choices cost, going by the cards that you could see. Lower is better."),
        ),
    }[measure]

    def text(value: float) -> str:
        return percent(value) if measure is Measure.ACCURACY else number(value, 1)

    form, points = trend.form(results), []
    for (_, mean, games), (short, when) in zip(form, dates([f.moment for f in form]), strict=True):
        detail = trn(
            "{when}: {value}", "{when}: {value} over {n} games", games, when=when, value=text(mean)
        )
        points.append(Point(short, mean, detail))
    if change := trend.change(results):
        is_better = (change.latest > change.before) != (measure is Measure.POINTS_LOST)
        if change.is_clear and is_better:
            title = tr("{measure}: you are getting better", measure=title)
        facts = tr(
            "Last {games} games: {latest}. Before: {before}.",
            games=change.games,
            latest=text(change.latest),
            before=text(change.before),
        )
        meaning = sentences(meaning, facts)
    chart.plot(title, points, meaning)


class PuzzlesOverview(StatisticsPage):
    def _lay_out(self) -> QLayout:
        emblems = (Emblem.MOUNTAIN, Emblem.JIGSAW, Emblem.FLAME)
        headlines = self.rating, self.solved, self.streak = [*map(Headline, emblems)]
        self.chart = Chart()
        page = column(Tiles(headlines, HEADLINE_WIDTH, across=(3, 2, 1)), titled(self.chart))
        page.setStretch(1, 1)
        return page

    def _show(self, rules: Rules | None, level: str | None) -> None:
        tries = self._read(puzzles.rated_tries)
        rating = round(tries[-1].after) if tries else FIRST_RATING
        self.rating.tell(tr("Your rating"), str(rating), "")
        solved = sum(each.solved for each in tries)
        count = tr("{done} of {needed}", done=number(solved), needed=number(len(tries)))
        self.solved.tell(tr("Solved"), count, tr("At the first try"), solved / max(1, len(tries)))
        self.streak.tell(tr("Solved in a row"), number(self._read(puzzles.streak)), "")
        drawn = tries[:: -(len(tries) // _MOST_RATINGS + 1)][::-1]
        points = _dated([(each.ended, round(each.after)) for each in drawn])
        note = tr("The puzzles’ own ratings come from simulated players.")
        self.chart.plot(tr("Rating over time"), points, note)
