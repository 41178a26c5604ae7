"""Statistics and the history, worked out from the saved games each time they are asked for."""

import sqlite3
from collections import Counter
from dataclasses import dataclass
from math import ceil
from statistics import fmean
from typing import NamedTuple

from aiar_desktop.engine.games import GAMES
from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.rows import IMPORTED, Row

_FAIR = f"NOT repeat AND level != '{IMPORTED}' AND winnable IS NOT 0"
"""Only these games extend or break a streak."""

_GAME = "level != 'puzzle'"
_FINISHED = "ended IS NOT NULL"
_WON, _UNFAIR, _HELPED = 1, 64, 128
"""A game's mark is that of a win, plus its cards left, plus these two flags."""
_MOST_POINTS, _LATEST_GAMES = 40, 10

SORT_COLUMNS = (
    "started",
    "game",
    "level",
    "number",
    "outcome",
    "cards_left",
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

    def query(self, columns: str, condition: str, rest: str = "") -> str:
        """SQL whose parameters are this scope's fields."""
        chosen = (f"{name} = :{name}" for name, value in vars(self).items() if value)
        return (
            f"SELECT {columns} FROM games WHERE {' AND '.join([condition, _GAME, *chosen])} {rest}"
        )

    def select(
        self, database: sqlite3.Connection, columns: str, condition: str, rest: str = ""
    ) -> list[sqlite3.Row]:
        return database.execute(self.query(columns, condition, rest), vars(self)).fetchall()


class Scores(NamedTuple):
    best: int | None
    mean: float | None
    shortfall: float | None
    """The mean distance from the best possible."""
    spread: dict[int, int]
    """How many games had each score."""


class Form(NamedTuple):
    """How the latest games had gone at some moment."""

    moment: float
    won: int
    games: int


@dataclass(frozen=True)
class Summary:
    played: int
    won: int
    lost: int
    clean_wins: int
    """Without hints or Undo."""
    streak: int
    best_streak: int
    best_seconds: float | None
    median_seconds: float | None
    cards_left: dict[int, int]
    """How many finished games had each number of cards left."""
    form: list[Form]
    """Oldest first."""
    scores: Scores | None
    """Only for Golf."""

    @property
    def mean_cards_left(self) -> float | None:
        games = self.cards_left
        return fmean(list(games), list(games.values())) if games else None

    @property
    def win_rate(self) -> float | None:
        return self.won / (self.won + self.lost) if self.won or self.lost else None


def summarise(database: sqlite3.Connection, scope: Scope) -> Summary:
    playing = scope.select(database, "count(*)", "ended IS NULL AND +started IS NOT NULL")[0][0]
    # An imported board may be any fragment of a game, so it sets no record among the others.
    rivals = "TRUE" if scope.level else f"level != '{IMPORTED}'"
    # One character a game: a Python tuple for each of 100,000 would take longer than all the rest.
    mark = f"char({_WON} + cards_left + {_UNFAIR} * (NOT ({_FAIR})) + {_HELPED} * (hints OR undos))"
    in_order = scope.query(f"{mark} AS mark", _FINISHED, "ORDER BY ended")
    query = f"SELECT group_concat(mark, '') FROM ({in_order})"
    marks = database.execute(query, vars(scope)).fetchone()[0] or ""
    counts = {ord(each) - _WON: games for each, games in Counter(marks).items()}
    cards_left: Counter[int] = Counter()
    for code, games in counts.items():
        cards_left[code % _UNFAIR] += games
    results = marks.translate({_WON + code: "L" if code % _UNFAIR else "W" for code in counts})
    fair = {
        _WON + code: None if code & _UNFAIR else "L" if code % _UNFAIR else "W" for code in counts
    }
    streaks = marks.translate(fair).split("L")
    best_seconds, median_seconds = _times(database, scope, rivals)
    scored = scope.game and GAMES[scope.game].has_stock
    return Summary(
        played=len(results) + playing,
        won=cards_left[0],
        lost=len(results) - cards_left[0],
        clean_wins=counts.get(0, 0) + counts.get(_UNFAIR, 0),
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        best_seconds=best_seconds,
        median_seconds=median_seconds,
        cards_left=cards_left,
        form=_form(database, scope, results),
        scores=_scores(database, scope, rivals) if scored else None,
    )


def _times(
    database: sqlite3.Connection, scope: Scope, rivals: str
) -> tuple[float | None, float | None]:
    """Of the wins: the best, and the median."""
    won = f"outcome = 'won' AND {rivals}"
    wins, best = scope.select(database, "count(*), min(seconds)", won)[0]
    if not wins:
        return None, None
    middle = f"ORDER BY seconds LIMIT {2 - wins % 2} OFFSET {(wins - 1) // 2}"
    return best, fmean(row[0] for row in scope.select(database, "seconds", won, middle))


def _scores(database: sqlite3.Connection, scope: Scope, rivals: str) -> Scores:
    figures = f"max(score) FILTER (WHERE {rivals}), avg(score), avg(best_score - score)"
    best, mean, shortfall = scope.select(database, figures, _FINISHED)[0]
    spread = scope.select(database, "score, count(*)", _FINISHED, "GROUP BY 1")
    return Scores(best, mean, shortfall, dict(map(tuple, spread)))


def _form(database: sqlite3.Connection, scope: Scope, results: str) -> list[Form]:
    step = max(1, ceil(len(results) / _MOST_POINTS))
    points = []
    moment, reached = 0.0, 1
    for end in range(len(results), 0, -step)[::-1]:
        # Each date is found by skipping on from the one before, give or take rounding.
        skip = f"ORDER BY ended LIMIT 1 OFFSET {end - reached}"
        moment = scope.select(database, "ended", f"ended >= {moment!r} - 1e-6", skip)[0][0]
        reached = end
        latest = results[max(0, end - max(_LATEST_GAMES, 2 * step)) : end]
        points.append(Form(moment, latest.count("W"), len(latest)))
    return points


def history_page(
    database: sqlite3.Connection, scope: Scope, sort: int, descending: bool, offset: int, size: int
) -> list[Row]:
    """`sort` is an index into SORT_COLUMNS."""
    way = "DESC" if descending else "ASC"
    order = f"ORDER BY {SORT_COLUMNS[sort]} {way}, started {way} LIMIT {size:d} OFFSET {offset:d}"
    return list(map(dict, scope.select(database, "*", "started IS NOT NULL", order)))
