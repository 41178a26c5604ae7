"""Opening the games database: its schema, its versions, and telling damage from a full disk."""

import sqlite3
from contextlib import closing
from pathlib import Path

from aiar_desktop.files import write_atomically

MIGRATIONS = [
    """
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL, level TEXT NOT NULL, number INTEGER, board TEXT NOT NULL,
        moves TEXT NOT NULL, redo TEXT NOT NULL, practice_moves TEXT, practice_redo TEXT,
        restarted_from INTEGER NOT NULL,
        started REAL, ended REAL, outcome TEXT NOT NULL, seconds REAL NOT NULL,
        hints INTEGER NOT NULL, undos INTEGER NOT NULL, repeat INTEGER NOT NULL,
        cards_left INTEGER NOT NULL, score INTEGER NOT NULL,
        winnable INTEGER, best_score INTEGER, day TEXT, ranked INTEGER NOT NULL
    );
    CREATE INDEX games_by_start ON games (started);
    CREATE INDEX games_by_board ON games (board);
    CREATE INDEX games_unappraised ON games (ended) WHERE ended IS NOT NULL AND winnable IS NULL;
    -- Holds all that the statistics read, in the order that streaks need.
    CREATE INDEX games_for_statistics ON games (
        ended, game, level, hints, undos, repeat, cards_left, score, winnable, best_score, started
    );
    CREATE INDEX games_won ON games (seconds, game, level, outcome) WHERE outcome = 'won';
    CREATE INDEX games_ranked ON games (day) WHERE ranked;
    CREATE TABLE deliveries (
        id TEXT NOT NULL, server TEXT NOT NULL, state TEXT NOT NULL, refusal TEXT NOT NULL,
        PRIMARY KEY (id, server)
    );
    CREATE TABLE slots (slot TEXT PRIMARY KEY, id TEXT NOT NULL);
    CREATE TABLE met (
        turn INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL, level TEXT NOT NULL, base INTEGER NOT NULL,
        UNIQUE (game, level, base)
    );
    """
]
"""Entry `n` takes a database from version `n` to the next. A released entry never changes."""

SIDE_FILES = ("-wal", "-shm")

_MAGIC = b"SQLite format 3\0"
_VERSION_BYTES = slice(60, 64)
_WAIT_SECONDS = 0.05
"""For another program's lock. The window would rather save later than stutter."""


class NewerVersionError(Exception):
    """A later release wrote this database."""


class DamagedError(sqlite3.DatabaseError):
    """The file is not a sound games database."""


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return (
        isinstance(error, DamagedError)
        or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or str(error).startswith("Could not decode")  # Python's complaint, which has no code
    )


def open_for_writing(path: Path) -> sqlite3.Connection:
    if not path.exists():
        # Made whole in one step, so that an empty file is always a sign of damage.
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(in_memory()) as fresh:
            write_atomically(path, fresh.serialize())
    database = _connect(path, "mode=rw")
    try:
        database.execute("PRAGMA journal_mode = WAL")
        # A commit survives the death of the process without waiting for the disk.
        database.execute("PRAGMA synchronous = NORMAL")
        _migrate(database)
    except BaseException:
        database.close()
        raise
    return database


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Changes nothing on disk. An older version is brought up to date in memory."""
    try:
        database = _connect(path, "mode=ro")
    except sqlite3.OperationalError:
        database = _connect(path, "immutable=1")  # a read-only folder has no room for the WAL index
    if _version(database) == len(MIGRATIONS):
        return database
    with closing(database):
        return in_memory(database)


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    database = sqlite3.connect(":memory:")
    database.row_factory = sqlite3.Row
    if source:
        source.backup(database)
    _migrate(database)
    return database


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    # The header is read by hand first, since merely opening a database can rewrite it.
    with path.open("rb") as file:
        header = file.read(_VERSION_BYTES.stop)
    if not header.startswith(_MAGIC) or len(header) < _VERSION_BYTES.stop:
        raise DamagedError("not a database")
    _check(int.from_bytes(header[_VERSION_BYTES], "big"))
    database = sqlite3.connect(
        f"{path.absolute().as_uri()}?{mode}", timeout=_WAIT_SECONDS, uri=True
    )
    database.row_factory = sqlite3.Row
    try:
        _check(_version(database))
        if _version(database) == len(MIGRATIONS):
            with closing(in_memory()) as model:
                if not _schema(model) <= _schema(database):
                    raise DamagedError("its tables are not those of a games database")
    except UnicodeDecodeError as error:  # SQLite's own message quotes the damage
        database.close()
        raise DamagedError("its tables cannot be read") from error
    except BaseException:
        database.close()
        raise
    return database


def _check(version: int) -> None:
    if version > len(MIGRATIONS):
        raise NewerVersionError("it is from a newer version of All in a Row")
    if version < 1:
        raise DamagedError("not a games database")


def _schema(database: sqlite3.Connection) -> set[tuple[str, ...]]:
    rows = database.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")
    return {tuple(str(sql).split()) for (sql,) in rows}


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _migrate(database: sqlite3.Connection) -> None:
    for version in range(_version(database), len(MIGRATIONS)):
        database.executescript(
            f"BEGIN; {MIGRATIONS[version]}; PRAGMA user_version = {version + 1}; COMMIT;"
        )
