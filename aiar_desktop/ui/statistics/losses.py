"""How the player loses: how early, and for which of the coach's reasons."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QWidget

from aiar_desktop.games import RULES
from aiar_desktop.profile.statistics import figures
from aiar_desktop.profile.statistics.queries import Scope
from aiar_desktop.profile.store.games_file import GamesFile
from aiar_desktop.solver.choose import coach_for
from aiar_desktop.ui.statistics.charts import Chart, ChartKind, Point, Share, Shares, titled
from aiar_desktop.ui.statistics.page import page_layout
from aiar_desktop.ui.text.language import say, tr, trn
from aiar_desktop.ui.widgets import column, frame, label, row

_MOVES_IN_A_BAR, _BARS = 5, 10


class LossesPage(QWidget):
    def __init__(self, games_file: GamesFile) -> None:
        super().__init__()
        self._games_file = games_file
        self.when, self.why = Chart(ChartKind.BARS), Shares(tr("Why the game was lost"))
        reasons = frame("tile", column(label(tr("Why the game was lost"), "heading"), self.why))
        charts = row(titled(self.when), reasons)
        for side in range(2):
            charts.setStretch(side, 1)
        note = tr("Lost games that could have been won, going by the line that got furthest.")
        self.setLayout(page_layout(column(charts, label(note, "quiet", wrap=True))))

    def show_scope(self, scope: Scope) -> None:
        by_move, by_reason = self._games_file.read(partial(figures.losses, scope=scope))
        bars: Counter[int] = Counter()
        for move, games in by_move.items():
            bars[(move - 1) // _MOVES_IN_A_BAR] += games
        points = [_bar(bar, bars[bar]) for bar in range(max(_BARS, *bars, 0) + 1)] if bars else []
        self.when.plot(tr("The move that lost the game"), points)
        names = {
            kind: name for rules in RULES.values() for kind, name in coach_for(rules).kinds.items()
        }
        total = sum(by_reason.values())
        self.why.show_shares(
            [
                Share(say(names[why]), games, total, trn("{n} game", "{n} games", games))
                for why, games in Counter(by_reason).most_common()
            ]
        )


def _bar(bar: int, games: int) -> Point:
    first = bar * _MOVES_IN_A_BAR + 1
    moves = f"{first}–{first + _MOVES_IN_A_BAR - 1}"
    return Point(moves, games, f"{moves}: {trn('{n} game', '{n} games', games)}")
