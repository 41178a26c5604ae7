"""Statistics and the history, worked out from the saved games each time they are asked for."""

import sqlite3
from dataclasses import dataclass
from math import ceil
from statistics import median
from typing import NamedTuple

from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.rows import IMPORTED, Row

_FAIR = f"NOT repeat AND level != '{IMPORTED}' AND winnable IS NOT 0"
"""Only these games extend or break a streak."""

_INDEXED = (
    "ended, level, outcome, seconds, hints, undos, repeat, cards_left, score, winnable, best_score"
)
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
        return f"SELECT {columns} FROM games WHERE {' AND '.join([condition, *chosen])} {rest}"

    def select(
        self, database: sqlite3.Connection, columns: str, condition: str, rest: str = ""
    ) -> list[sqlite3.Row]:
        return database.execute(self.query(columns, condition, rest), vars(self)).fetchall()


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
    mean_cards_left: float | None
    """Among finished games, like all that follows."""
    best_score: int | None
    mean_score: float | None
    mean_shortfall: float | None
    """From the best possible score, in Golf."""
    form: list[Form]
    """Oldest first."""

    @property
    def win_rate(self) -> float | None:
        return self.won / (self.won + self.lost) if self.won or self.lost else None


def summarise(database: sqlite3.Connection, scope: Scope) -> Summary:
    playing = scope.select(database, "count(*)", "ended IS NULL AND +started IS NOT NULL")[0][0]
    # One pass over an index, with the lists joined into strings: a Python tuple for each of
    # 100,000 games would take longer than all the rest.
    # An imported board may be any fragment of a game, so it sets no record among the others.
    rivals = "TRUE" if scope.level else f"level != '{IMPORTED}'"
    finished = scope.query(_INDEXED, "ended IS NOT NULL", "ORDER BY ended")
    row = database.execute(
        f"""
        SELECT
            avg(cards_left), max(score) FILTER (WHERE {rivals}), avg(score),
            avg(best_score - score),
            count(*) FILTER (WHERE outcome = 'won' AND hints + undos = 0),
            group_concat(CAST(seconds * 1000 AS INTEGER), ' ')
                FILTER (WHERE outcome = 'won' AND {rivals}),
            group_concat(CAST(ended AS INTEGER), ' '),
            group_concat(outcome = 'won', ''),
            group_concat(outcome = 'won', '') FILTER (WHERE {_FAIR})
        FROM ({finished})
        """,
        vars(scope),
    ).fetchone()
    cards_left, best_score, mean_score, shortfall, clean_wins = row[:5]
    milliseconds, moments, results, fair_results = (text or "" for text in row[5:])
    times = [int(each) / 1000 for each in milliseconds.split()]
    streaks = fair_results.split("0")
    return Summary(
        played=len(results) + playing,
        won=results.count("1"),
        lost=results.count("0"),
        clean_wins=clean_wins,
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        best_seconds=min(times, default=None),
        median_seconds=median(times) if times else None,
        mean_cards_left=cards_left,
        best_score=best_score,
        mean_score=mean_score,
        mean_shortfall=shortfall,
        form=_form(results, moments.split()),
    )


def _form(results: str, moments: list[str]) -> list[Form]:
    step = max(1, ceil(len(results) / _MOST_POINTS))
    points = []
    for end in range(len(results), 0, -step)[::-1]:
        latest = results[max(0, end - max(_LATEST_GAMES, 2 * step)) : end]
        points.append(Form(float(moments[end - 1]), latest.count("1"), len(latest)))
    return points


def spread(database: sqlite3.Connection, scope: Scope, by_score: bool) -> dict[int, int]:
    """How many finished games had each score, or each number of cards left."""
    column = "score" if by_score else "cards_left"
    rows = scope.select(database, f"{column}, count(*)", "ended IS NOT NULL", "GROUP BY 1")
    return dict(map(tuple, rows))


def history_page(
    database: sqlite3.Connection, scope: Scope, sort: int, descending: bool, offset: int, size: int
) -> list[Row]:
    """`sort` is an index into SORT_COLUMNS."""
    way = "DESC" if descending else "ASC"
    order = f"ORDER BY {SORT_COLUMNS[sort]} {way}, started {way} LIMIT {size:d} OFFSET {offset:d}"
    return list(map(dict, scope.select(database, "*", "started IS NOT NULL", order)))
