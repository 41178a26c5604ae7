"""How the player loses: which mistakes, how early, and what would help."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QProgressBar

from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import FIRST_GAME, RULES
from aiar_desktop.profile import puzzles
from aiar_desktop.profile.statistics import figures
from aiar_desktop.profile.statistics.queries import Scope
from aiar_desktop.puzzles.choice import Choice
from aiar_desktop.puzzles.lesson import Practice, practice_for
from aiar_desktop.puzzles.themes import THEME_LESSONS
from aiar_desktop.solver.choose import coach_for
from aiar_desktop.ui.dialogs.parts import Tiles
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.statistics.charts import Chart, Point, titled
from aiar_desktop.ui.statistics.page import StatisticsPage
from aiar_desktop.ui.text.language import number, say, tr, trn
from aiar_desktop.ui.widgets import STRETCH, button, column, frame, label, row

_MOVES_IN_A_BAR, _BARS = 5, 10
_TILE_WIDTH = 400
_MOST_KINDS = 6


class LossesPage(StatisticsPage):
    leaving = Signal()
    """For a lesson or a puzzle."""

    def _lay_out(self) -> QLayout:
        self.weakness, self._remedy = label(role="figure", wrap=True), label(wrap=True)
        lesson = button(tr("Take the Lesson"), self._open_lesson, "main")
        buttons = row(lesson, button(tr("Practise with Puzzles"), self._open_puzzles), STRETCH)
        self._advice = frame("tile", column(self.weakness, self._remedy, buttons))
        self._note, shares = label(role="quiet", wrap=True), QGridLayout()
        self._shares = [(label(), QProgressBar(textVisible=False)) for _ in range(_MOST_KINDS)]
        for at, (name, bar) in enumerate(self._shares):
            shares.addWidget(name, at, 0)
            shares.addWidget(bar, at, 1)
        heading = label(tr("Moves that lost a game"), "heading")
        self.kinds = frame("tile", column(heading, self._note, shares, STRETCH))
        self.kinds.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a screen reader can come to it
        self.when, self.spread = Chart(bars=True), Chart(bars=True)
        self._spread = titled(self.spread)
        tiles = Tiles([self.kinds, titled(self.when)], _TILE_WIDTH, across=(2, 1))
        return column(self._advice, tiles, self._spread)

    def _show(self, rules: Rules | None, level: str | None) -> None:
        by_move, by_kind = self._read(partial(figures.mistakes, scope=Scope.of(rules, level)))
        self._show_kinds(by_kind)
        self.when.plot(tr("At which move they came"), _by_move(by_move))
        self._spread.setVisible(rules is not None)
        if rules:
            counts = self._read(partial(figures.spread, rules=rules, level=level))
            title = tr("Games by score") if rules.scored else tr("How far you got")
            self.spread.plot(title, _by_result(counts, rules))

    def _show_kinds(self, by_kind: Counter[tuple[str, str]]) -> None:
        counts: Counter[str] = Counter()
        practices: dict[str, Practice] = {}
        for (game, kind), times in by_kind.items():
            name = say(coach_for(RULES[game]).label(kind))
            counts[name] += times
            # The lessons speak of one coach's kinds.
            if RULES[game].parts.coach == FIRST_GAME.parts.coach and (found := practice_for(kind)):
                practices[name] = found
        ranked = counts.most_common(_MOST_KINDS)
        self._list(ranked)
        weakness = next((name for name, _ in ranked if name in practices), None)
        self._advice.setVisible(weakness is not None)
        if weakness:
            self._practice = practices[weakness]
            self.weakness.setText(tr("Work on this first: {mistake}", mistake=weakness))
            self._remedy.setText(say(THEME_LESSONS[self._practice.theme]))

    def _list(self, ranked: list[tuple[str, int]]) -> None:
        texts = [f"{name}: {number(times)}" for name, times in ranked]
        for at, (name, bar) in enumerate(self._shares):
            name.setVisible(at < len(ranked))
            bar.setVisible(at < len(ranked))
            if at < len(ranked):
                name.setText(texts[at])
                bar.setMaximum(ranked[0][1])
                bar.setValue(ranked[at][1])
        counted = tr("In finished games. A move counts even if you took it back.")
        self._note.setText(counted if ranked else tr("None in your finished games."))
        self.kinds.setAccessibleName(", ".join(texts) or self._note.text())

    def _open_lesson(self) -> None:
        self.leaving.emit()
        self._session.navigator.open_lesson(self._practice.lesson.pages[0])

    def _open_puzzles(self) -> None:
        self.leaving.emit()
        choice = Choice(self._practice.theme)
        if first := self._read(partial(puzzles.number_for, choice=choice)):
            self._session.navigator.open_puzzle(first, choice=choice)


def _by_move(counts: Counter[int]) -> list[Point]:
    bars: Counter[int] = Counter()
    for move, times in counts.items():
        bars[(move - 1) // _MOVES_IN_A_BAR] += times
    points = []
    for bar in range(max(_BARS, *bars) + 1) if bars else ():
        moves = f"{bar * _MOVES_IN_A_BAR + 1}–{(bar + 1) * _MOVES_IN_A_BAR}"
        detail = f"{moves}: {trn('{n} mistake', '{n} mistakes', bars[bar])}"
        points.append(Point(moves, bars[bar], detail))
    return points


def _by_result(counts: dict[int, int], rules: Rules) -> list[Point]:
    points = []
    for value in range(min(counts), max(counts) + 1) if counts else ():
        what = tr("Score {score}", score=value) if rules.scored else look_of(rules).left(value)
        games = counts.get(value, 0)
        detail = f"{what}: {trn('{n} game', '{n} games', games)}"
        points.append(Point(str(value) if rules.scored else what, games, detail))
    return points
