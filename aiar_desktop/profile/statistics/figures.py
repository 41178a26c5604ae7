"""The figures of the Statistics window, worked out each time they are asked for."""

import sqlite3
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from aiar_desktop.engine.rules import Rules
from aiar_desktop.profile.statistics import queries
from aiar_desktop.profile.statistics.queries import Scope
from aiar_desktop.profile.store.rows import PUZZLE


@dataclass(frozen=True)
class LevelFigures:
    """Of the finished games on one level of one game. A loss counts at its furthest point."""

    played: int
    won: int
    unwinnable: int
    unhinted_wins: int
    """Without hints, though perhaps with Undo."""
    clean_wins: int
    """Without hints or Undo."""
    mean_cards_left: float
    best_score: int
    mean_score: float
    mean_shortfall: float | None
    """The distance from the best possible score, in a scored game."""
    streak: int
    best_streak: int
    best_seconds: float | None
    """Of the wins without hints."""
    median_seconds: float | None

    @property
    def decided(self) -> int:
        return self.played - self.unwinnable

    @property
    def win_rate(self) -> float | None:
        return self.won / self.decided if self.decided else None


class Losses(NamedTuple):
    """Of the lost games in which the coach has found the fatal move."""

    by_move: dict[int, int]
    by_reason: dict[str, int]


def figures_by_level(database: sqlite3.Connection, rules: Rules) -> dict[str, LevelFigures]:
    """A variant that the player can choose has figures of its own."""
    levels = [level for game, level in queries.levels_played(database) if game == rules.name]
    found = {level: _figures(database, rules, level) for level in levels if level != PUZZLE}
    return {level: figures for level, figures in found.items() if figures.played}


def _figures(database: sqlite3.Connection, rules: Rules, level: str) -> LevelFigures:
    scope, totals = Scope.of(rules, level), queries.totals(database, rules, level)
    wins = totals["won"] or 0
    middle = queries.win_times(database, scope, (wins - 1) // 2, 2 - wins % 2)
    return LevelFigures(
        **totals,
        streak=queries.current_streak(database, scope),
        best_streak=sum(1 for _ in queries.record_streaks(database, scope)),
        best_seconds=queries.best_time(database, scope),
        median_seconds=fmean(middle) if middle else None,
    )


def spread(database: sqlite3.Connection, rules: Rules, level: str | None) -> dict[int, int]:
    """How many games had each score, where that matters, or else each number of cards left."""
    measure = queries.furthest_score(rules) if rules.scored else "fewest_left"
    return queries.counts(database, Scope.of(rules, level), measure, queries.FINISHED)


def losses(database: sqlite3.Connection, scope: Scope) -> Losses:
    return Losses(
        by_move=queries.counts(database, scope, "fatal", queries.LOST_BY_MISTAKE),
        by_reason=queries.counts(database, scope, "reason", queries.LOST_BY_MISTAKE),
    )
