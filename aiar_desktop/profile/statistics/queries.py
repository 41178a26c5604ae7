"""The SQL of the statistics. Each query is written so that one of the indexes answers it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing
from datetime import date
from itertools import takewhile
from sqlite3 import Connection, Cursor
from typing import Any, NamedTuple, Self

from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.store.rows import DAILY, IMPORTED, PUZZLE, Row

_WON = f"outcome = '{Outcome.WON}'"
_NEW_DEAL = f"NOT repeat AND level NOT IN ('{IMPORTED}', '{PUZZLE}')"
"""A whole deal, which the player had not seen. An imported board may be any fragment of one."""
FINISHED = "ended IS NOT NULL"
_DECIDED = f"{FINISHED} AND winnable IS NOT 0"
"""A deal that is known to be unwinnable is no loss."""
LOST_BY_MISTAKE = f"fatal IS NOT NULL AND outcome = '{Outcome.LOST}'"

NEW_WIN = f"{_WON} AND {_NEW_DEAL}"
CLEAN_WIN = f"{NEW_WIN} AND NOT hints AND NOT undos"
QUICK_WIN = f"{NEW_WIN} AND NOT hints AND +seconds < 90"
HARD_WIN = f"{NEW_WIN} AND level = '{Level.HARD}' AND NOT hints"
CLEAN_HARD_WIN = f"{HARD_WIN} AND NOT undos"
DAILY_WIN = f"{NEW_WIN} AND level = '{DAILY}'"
PERFECT = f"{FINISHED} AND score = best_score AND NOT hints AND {_NEW_DEAL}"

SORT_COLUMNS = (
    *("started", "game", "level", "number", "outcome"),
    *("fewest_left", "score", "seconds", "hints", "undos"),
)


class Scope(NamedTuple):
    """Which games to look at; None means all."""

    game: str | None = None
    level: str | None = None
    outcome: Outcome | None = None
    variant: str | None = None

    @classmethod
    def of(cls, rules: Rules, level: str | None = None) -> Self:
        """Variants are kept apart, unless it is the level that picks one and not the player."""
        return cls(rules.name, level, variant=rules.variant if rules.options else None)

    def select(
        self, database: Connection, columns: str, condition: str, rest: str = "", **values: object
    ) -> Cursor:
        fields = self._asdict()
        chosen = (f"{name} = :{name}" for name, value in fields.items() if value is not None)
        conditions = " AND ".join([condition, f"level != '{PUZZLE}'", *chosen])
        query = f"SELECT {columns} FROM games WHERE {conditions} {rest}"
        return database.execute(query, fields | values)


def history_page(
    database: Connection, scope: Scope, sort: int, descending: bool, offset: int, size: int
) -> list[Row]:
    """`sort` is an index into SORT_COLUMNS."""
    way = "DESC" if descending else "ASC"
    order = f"ORDER BY {SORT_COLUMNS[sort]} {way}, started {way} LIMIT {size:d} OFFSET {offset:d}"
    return list(map(dict, scope.select(database, "*", "started IS NOT NULL", order)))


def levels_played(database: Connection) -> list[tuple[str, str]]:
    """Each game and level that has a finished game, found by skipping through the index."""
    after = "SELECT game, level FROM games WHERE ended IS NOT NULL AND {} ORDER BY 1, 2 LIMIT 1"
    pairs: list[tuple[str, str]] = [("", "")]
    while row := (
        database.execute(after.format("game = ? AND level > ?"), pairs[-1]).fetchone()
        or database.execute(after.format("game > ?"), pairs[-1][:1]).fetchone()
    ):
        if tuple(row) in pairs:
            raise ValueError("the index is out of order")
        pairs.append((row[0], row[1]))
    return pairs[1:]


def furthest_score(rules: Rules) -> str:
    return f"max(score, {rules.table_size:d} - fewest_left)"


def totals(database: Connection, rules: Rules, level: str) -> Row:
    score = furthest_score(rules)
    columns = f"""
        count(*) AS played, sum({_WON}) AS won, sum(winnable IS 0) AS unwinnable,
        sum({_WON} AND NOT hints) AS unhinted_wins,
        sum({_WON} AND NOT hints AND NOT undos) AS clean_wins,
        avg(fewest_left) AS mean_cards_left, max({score}) AS best_score,
        avg({score}) AS mean_score, avg(best_score - {score}) AS mean_shortfall
    """
    return dict(Scope.of(rules, level).select(database, columns, FINISHED).fetchone())


def counts(database: Connection, scope: Scope, measure: str, condition: str) -> dict[Any, int]:
    """How many games have each value of the measure."""
    return dict(map(tuple, scope.select(database, f"{measure}, count(*)", condition, "GROUP BY 1")))


def decided_results(database: Connection, scope: Scope) -> list[tuple[float, int]]:
    """When each game ended and whether it was won, oldest first."""
    return scope.select(database, f"ended, {_WON}", _DECIDED, "ORDER BY ended").fetchall()


def scores(database: Connection, rules: Rules, level: str | None) -> list[tuple[float, int]]:
    """When each game ended and its score, oldest first."""
    columns = f"ended, {furthest_score(rules)}"
    return Scope.of(rules, level).select(database, columns, FINISHED, "ORDER BY ended").fetchall()


def win_times(database: Connection, scope: Scope, skipped: int, taken: int) -> list[float]:
    """Quickest first."""
    order = f"ORDER BY seconds LIMIT {taken:d} OFFSET {skipped:d}"
    return [seconds for (seconds,) in scope.select(database, "seconds", _WON, order)]


def best_time(database: Connection, scope: Scope, other_than: str = "") -> float | None:
    """Of the wins without hints."""
    unhinted, order = f"{_WON} AND NOT hints AND id != :id", "ORDER BY seconds LIMIT 1"
    row = scope.select(database, "seconds", unhinted, order, id=other_than).fetchone()
    return row[0] if row else None


def first_win(database: Connection, scope: Scope) -> float | None:
    # The plus keeps SQLite to the index that is in order of time.
    row = scope.select(database, "min(ended)", f"{FINISHED} AND +{NEW_WIN}").fetchone()
    return row[0] if row else None


def first_ends(database: Connection, condition: str, most: int) -> list[float]:
    query = f"SELECT ended FROM games WHERE {condition} ORDER BY ended LIMIT ?"
    return [ended for (ended,) in database.execute(query, (most,))]


def meets(database: Connection, game: Row, condition: str) -> bool:
    columns = ", ".join(f":{name} AS {name}" for name in game)
    return bool(database.execute(f"SELECT {condition} FROM (SELECT {columns})", game).fetchone()[0])


def current_streak(database: Connection, scope: Scope) -> int:
    with _streak_results(database, scope, "DESC") as results:
        return sum(1 for _ in takewhile(lambda result: result[0], results))


def record_streaks(database: Connection, scope: Scope) -> Iterator[float]:
    """When a streak first reached one win, then two, and so on up to the best."""
    streak = best = 0
    with _streak_results(database, scope, "ASC") as results:
        for won, ended in results:
            streak = streak + 1 if won else 0
            if streak > best:
                best = streak
                yield ended


def _streak_results(database: Connection, scope: Scope, way: str) -> AbstractContextManager[Cursor]:
    """Only these games extend or break a streak."""
    condition = f"{_DECIDED} AND {_NEW_DEAL}"
    return closing(scope.select(database, f"{_WON}, ended", condition, f"ORDER BY ended {way}"))


def days_played(database: Connection) -> set[date]:
    query = "SELECT DISTINCT day FROM games WHERE ranked AND +ended IS NOT NULL"
    return {date.fromisoformat(day) for (day,) in database.execute(query)}


def results_on(database: Connection, day: date) -> int:
    query = "SELECT count(*) FROM games WHERE ranked AND day = ? AND +ended IS NOT NULL"
    return int(database.execute(query, (day.isoformat(),)).fetchone()[0])


def daily_results(database: Connection, server: str) -> list[Row]:
    """Newest first, each with the `state` of its delivery to that server, and any `refusal`."""
    query = """
        SELECT games.*, state, refusal FROM games
        LEFT JOIN deliveries ON deliveries.id = games.id AND server IN (?, '*')
        WHERE ranked AND +ended IS NOT NULL ORDER BY +ended DESC
    """
    return database.execute(query, (server,)).fetchall()


def note_delivery(database: Connection, row: tuple[str, str, str, str]) -> None:
    database.execute("REPLACE INTO deliveries VALUES (?, ?, ?, ?)", row)
