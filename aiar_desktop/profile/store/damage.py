"""Telling a sound database from a damaged one, and taking what can be read from the second."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.games import RULES
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.store import database, rows
from aiar_desktop.profile.store.database import DamagedError
from aiar_desktop.profile.store.schema import MIGRATIONS

T = TypeVar("T")

_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)
"""A damaged length can make SQLite ask for any amount of memory."""

_GUESSED_ROWS, _MOST_ROWS = 1000, 1_000_000

_NAMES: dict[str, dict[str, Iterable[str]]] = {
    "games": {
        "game": RULES,
        "level": (*Level, rows.DAILY, rows.IMPORTED, rows.PUZZLE),
        "origin": (rows.NUMBERED, rows.DAILY, rows.IMPORTED, rows.PUZZLE),
        "outcome": Outcome,
    },
    "deliveries": {"state": rows.Delivery},
}
_CONTRADICTIONS = (
    "day IS NOT date(day, '+0 days') OR day < '1' OR ranked AND day IS NULL",
    "(ended IS NULL) != (outcome = 'playing') OR started < 0 OR ended < 0",
    "ended IS NOT NULL AND (started IS NULL OR fewest_left IS NULL)",
)


def check(games: sqlite3.Connection, checkpoint: Checkpoint = carry_on) -> None:
    """Raises DamagedError unless the pages, the indexes and the values are all sound."""
    try:
        with database.stoppable(games, checkpoint):
            if games.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                raise DamagedError("the database failed its check")
            for table in _tables(games):
                if games.execute(
                    f"SELECT 1 FROM {table} WHERE {_impossible(games, table)}"
                ).fetchone():
                    raise DamagedError("it holds an impossible value")
                names = (name for name, kind in _columns(games, table).items() if kind == "text")
                texts = " || ".join(f"ifnull({name}, '')" for name in names)
                for _ in games.execute(f"SELECT {texts} FROM {table}"):
                    pass  # only Python notices text that is not UTF-8
    except (UnicodeDecodeError, MemoryError, sqlite3.DataError) as error:
        raise DamagedError("its tables cannot be read") from error


def run_or_diagnose(work: Callable[[sqlite3.Connection], T], games: sqlite3.Connection) -> T:
    """Damage can show as any error, so one that the disk does not explain leads to a `check`."""
    try:
        return work(games)
    except Exception as error:
        if not (database.is_damage(error) or isinstance(error, sqlite3.OperationalError)):
            check(games)
        raise


def salvage(damaged: Path, games: sqlite3.Connection) -> int:
    """Copy what `games` lacks. Says how many games that has added or brought up to date."""
    query = "SELECT CAST(id AS BLOB) FROM games WHERE ended IS NOT NULL"
    finished = {key for (key,) in games.execute(query)}
    taken = 0
    with closing(_readable_part(damaged, finished)) as found, games:
        for row in map(dict, found.execute("SELECT * FROM games")):
            known = games.execute("SELECT * FROM games WHERE id = ?", (row["id"],)).fetchone()
            if not known or (not known["ended"] and dict(known) != row and _is_playable(row)):
                games.execute(database.insert_statement("OR REPLACE INTO games", row), row)
                taken += 1
        for table in set(_tables(games)) - {"games"}:
            for row in map(dict, found.execute(f"SELECT * FROM {table}")):
                names_game = games.execute("SELECT 1 FROM games WHERE id = ?", (row.get("id"),))
                if "id" not in row or names_game.fetchone():
                    games.execute(database.insert_statement(f"OR REPLACE INTO {table}", row), row)
        games.execute(
            "INSERT OR IGNORE INTO dailies_tried SELECT game, day FROM games WHERE ranked"
        )
    return taken


def _readable_part(path: Path, finished: set[bytes]) -> sqlite3.Connection:
    """The file's sound rows, less the games in `finished`, as an up-to-date database in memory."""
    found = database.in_memory(version=0)
    if path.stat().st_size:  # SQLite would take an empty file for new, and drop its log
        with closing(
            sqlite3.connect(database.uri_of(path.absolute(), "mode=ro"), uri=True)
        ) as source:
            source.execute("PRAGMA writable_schema = ON")  # which passes over a damaged entry
            # The file's own word for its version may be what is damaged.
            width = sum(1 for _ in _readable(source, "PRAGMA table_info(games)"))
            for version in range(1, len(MIGRATIONS) + 1):
                database.migrate(found, version)
                if len(_columns(found, "games")) == width:
                    _copy_rows(source, found, finished)
                    # The one impossible value that would stop a migration.
                    found.execute("DELETE FROM games WHERE ranked AND day IS NULL")
                    break
    database.migrate(found)
    for table in _tables(found):
        found.execute(f"DELETE FROM {table} WHERE {_impossible(found, table)}")
    return found


def _copy_rows(
    source: sqlite3.Connection, target: sqlite3.Connection, finished: set[bytes]
) -> None:
    for table in _tables(target):
        insert = f"REPLACE INTO {table} VALUES ({', '.join('?' * len(_columns(target, table)))})"
        for rowid in _rowids(source, table, finished):
            for row in _readable(source, f"SELECT * FROM {table} WHERE rowid = ?", rowid):
                with suppress(sqlite3.DatabaseError):
                    target.execute(insert, row)


def _rowids(source: sqlite3.Connection, table: str, finished: set[bytes]) -> list[int]:
    """The rows worth trying. A scan stops at a damaged page, so it scans from both ends."""
    key = "CAST(id AS BLOB)" if table == "games" else "NULL"  # as text, it might not decode
    scan = f"SELECT rowid, {key} FROM {table} ORDER BY rowid"
    up, down = list(_readable(source, scan)), list(_readable(source, f"{scan} DESC"))
    low = up[-1][0] if up else 0
    between = range(low + 1, down[-1][0] if down else low + _GUESSED_ROWS)[:_MOST_ROWS]
    return sorted({*between, *(rowid for rowid, key in up + down if key not in finished)})


def _readable(source: sqlite3.Connection, query: str, *values: object) -> Iterator[Any]:
    """As many rows as the damage allows."""
    try:
        yield from source.execute(query, values)
    except _UNREADABLE as error:
        if database.error_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN):
            raise  # that will pass, and then the rows can be had


def _is_playable(row: rows.Row) -> bool:
    with suppress(*rows.UNPLAYABLE):
        return bool(rows.record_of(row))
    return False


def _impossible(games: sqlite3.Connection, table: str) -> str:
    """The condition that a row holds a value which the app never stores."""
    faults = list(_CONTRADICTIONS) if table == "games" else []
    for name, kind in _columns(games, table).items():
        faults.append(f"typeof({name}) NOT IN ('{kind}', 'null')")
        if kind != "text":
            faults.append(f"{name} NOT BETWEEN -{rows.LAST_TIMESTAMP} AND {rows.LAST_TIMESTAMP}")
    for name, allowed in _NAMES.get(table, {}).items():
        faults.append(f"{name} NOT IN {tuple(map(str, allowed))}")
    return " OR ".join(faults)


def _tables(games: sqlite3.Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in games.execute(query)]


def _columns(games: sqlite3.Connection, table: str) -> dict[str, str]:
    """Each column's name and type."""
    return {row[1]: row[2].lower() for row in games.execute(f"PRAGMA table_info({table})")}
