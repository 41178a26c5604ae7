"""Statistics and the history, worked out from the saved games each time they are asked for."""

import sqlite3
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.rows import IMPORTED, Row

_FAIR = f"NOT repeat AND level != '{IMPORTED}' AND winnable IS NOT 0"
"""Only these games extend or break a streak."""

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

    def _where(self, condition: str) -> str:
        chosen = (f"{name} = :{name}" for name, value in vars(self).items() if value)
        return " AND ".join([condition, *chosen])

    def select(
        self, database: sqlite3.Connection, columns: str, condition: str, rest: str = ""
    ) -> list[sqlite3.Row]:
        query = f"SELECT {columns} FROM games WHERE {self._where(condition)} {rest}"
        return database.execute(query, vars(self)).fetchall()


@dataclass(frozen=True)
class Summary:
    played: int
    won: int
    win_rate: float | None
    """Among finished games, like the means below."""
    clean_wins: int
    """Without hints or Undo."""
    streak: int
    best_streak: int
    best_seconds: float | None
    median_seconds: float | None
    mean_cards_left: float | None
    best_score: int | None
    mean_score: float | None
    mean_shortfall: float | None
    """From the best possible score, in Golf."""


class Day(NamedTuple):
    day: date
    won: int
    finished: int


def summarise(database: sqlite3.Connection, scope: Scope) -> Summary:
    playing = scope.select(database, "count(*)", "ended IS NULL AND +started IS NOT NULL")[0][0]
    finished, cards_left, best_score, mean_score, shortfall = scope.select(
        database,
        "count(*), avg(cards_left), max(score), avg(score), avg(best_score - score)",
        "ended IS NOT NULL",
    )[0]
    won_games = "ended IS NOT NULL AND outcome = 'won'"
    wins = scope.select(database, "seconds, hints + undos = 0", won_games)
    times = sorted(seconds for seconds, _ in wins)
    results = scope.select(
        database, "outcome = 'won'", f"ended IS NOT NULL AND {_FAIR}", "ORDER BY ended"
    )
    streaks = bytes(won for (won,) in results).split(b"\0")
    return Summary(
        played=finished + playing,
        won=len(wins),
        win_rate=len(wins) / finished if finished else None,
        clean_wins=sum(clean for _, clean in wins),
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        best_seconds=times[0] if times else None,
        median_seconds=(times[len(times) // 2] + times[~(len(times) // 2)]) / 2 if times else None,
        mean_cards_left=cards_left,
        best_score=best_score,
        mean_score=mean_score,
        mean_shortfall=shortfall,
    )


def days_played(database: sqlite3.Connection, scope: Scope) -> list[Day]:
    """Each local day on which a game was finished, oldest first."""
    days = []
    after = 0.0
    while first := scope.select(database, "ended", f"ended >= {after}", "ORDER BY ended LIMIT 1"):
        day = datetime.fromtimestamp(first[0][0], UTC).astimezone().date()
        until = datetime.combine(day + timedelta(days=1), time()).timestamp()
        span = f"ended >= {after} AND ended < {until}"
        days.append(Day(day, *scope.select(database, "sum(outcome = 'won'), count(*)", span)[0]))
        after = until
    return days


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
