"""Statistics and the history, worked out from the saved games each time they are asked for."""

import sqlite3
from dataclasses import dataclass
from math import ceil
from statistics import fmean
from typing import NamedTuple

from aiar_desktop.engine.rules import Rules
from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.rows import PUZZLE, Row
from aiar_desktop.profile.streaks import current_streak, levels_played, record_streaks

_FINISHED = "ended IS NOT NULL"
_DECIDED = f"{_FINISHED} AND winnable IS NOT 0"
"""A deal that could not be won is no loss."""
_MOST_POINTS, _LATEST_GAMES = 40, 10

SORT_COLUMNS = (
    "started",
    "game",
    "level",
    "number",
    "outcome",
    "fewest_left",
    "score",
    "seconds",
    "hints",
    "undos",
)


@dataclass(frozen=True)
class Scope:
    """Which games to look at; None means all."""

    game: str | None = None
    level: str | None = None
    outcome: Outcome | None = None

    def select(
        self, database: sqlite3.Connection, columns: str, condition: str, rest: str = ""
    ) -> list[sqlite3.Row]:
        chosen = (f"{name} = :{name}" for name, value in vars(self).items() if value)
        conditions = " AND ".join([condition, f"level != '{PUZZLE}'", *chosen])
        query = f"SELECT {columns} FROM games WHERE {conditions} {rest}"
        return database.execute(query, vars(self)).fetchall()


@dataclass(frozen=True)
class LevelFigures:
    """Of the finished games on one level of one game. A loss counts at its furthest point."""

    played: int
    won: int
    unwinnable: int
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
    median_seconds: float | None

    @property
    def win_rate(self) -> float | None:
        decided = self.played - self.unwinnable
        return self.won / decided if decided else None


class Form(NamedTuple):
    """How the latest games had gone at some moment."""

    moment: float
    won: int
    games: int


class Losses(NamedTuple):
    """Of the lost games in which the coach has found the fatal move."""

    by_move: dict[int, int]
    by_reason: dict[str, int]


def figures_by_level(database: sqlite3.Connection, rules: Rules) -> dict[str, LevelFigures]:
    levels = [level for game, level in levels_played(database) if game == rules.name]
    return {level: _figures(database, rules, level) for level in levels if level != PUZZLE}


def _figures(database: sqlite3.Connection, rules: Rules, level: str) -> LevelFigures:
    scope, score = Scope(rules.name, level), _furthest_score(rules)
    totals = f"""
        count(*) AS played, sum(cards_left = 0) AS won, sum(winnable IS 0) AS unwinnable,
        sum(cards_left = 0 AND NOT hints AND NOT undos) AS clean_wins,
        avg(fewest_left) AS mean_cards_left, max({score}) AS best_score,
        avg({score}) AS mean_score, avg(best_score - {score}) AS mean_shortfall
    """
    [row] = scope.select(database, totals, _FINISHED)
    wins = row["won"]

    def times(skipped: int, taken: int) -> float | None:
        order = f"ORDER BY seconds LIMIT {taken} OFFSET {skipped}"
        rows = scope.select(database, "seconds", "outcome = 'won'", order)
        return fmean(seconds for (seconds,) in rows) if rows else None

    return LevelFigures(
        **row,
        streak=current_streak(database, rules.name, level),
        best_streak=sum(1 for _ in record_streaks(database, rules.name, level)),
        best_seconds=times(0, 1),
        median_seconds=times((wins - 1) // 2, 2 - wins % 2),
    )


def spread(database: sqlite3.Connection, rules: Rules, level: str | None) -> dict[int, int]:
    """How many games had each score, where that matters, or else each number of cards left."""
    measure = _furthest_score(rules) if rules.scored else "fewest_left"
    rows = Scope(rules.name, level).select(
        database, f"{measure}, count(*)", _FINISHED, "GROUP BY 1"
    )
    return dict(map(tuple, rows))


def form(database: sqlite3.Connection, scope: Scope) -> list[Form]:
    """Oldest first."""
    results = scope.select(database, "ended, cards_left = 0", _DECIDED, "ORDER BY ended")
    step = max(1, ceil(len(results) / _MOST_POINTS))
    points = []
    for end in range(len(results), 0, -step)[::-1]:
        latest = results[max(0, end - max(_LATEST_GAMES, 2 * step)) : end]
        points.append(Form(latest[-1][0], sum(won for _, won in latest), len(latest)))
    return points


def losses(database: sqlite3.Connection, scope: Scope) -> Losses:
    def counted(column: str) -> list[sqlite3.Row]:
        lost = "fatal IS NOT NULL AND outcome = 'lost'"
        return scope.select(database, f"{column}, count(*)", lost, "GROUP BY 1")

    by_reason = dict(map(tuple, counted("reason")))
    return Losses(dict(map(tuple, counted("fatal"))), by_reason)


def history_page(
    database: sqlite3.Connection, scope: Scope, sort: int, descending: bool, offset: int, size: int
) -> list[Row]:
    """`sort` is an index into SORT_COLUMNS."""
    way = "DESC" if descending else "ASC"
    order = f"ORDER BY {SORT_COLUMNS[sort]} {way}, started {way} LIMIT {size:d} OFFSET {offset:d}"
    return list(map(dict, scope.select(database, "*", "started IS NOT NULL", order)))


def _furthest_score(rules: Rules) -> str:
    return f"max(score, {rules.table_size:d} - fewest_left)"
