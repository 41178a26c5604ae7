"""Opening the games database: its schema, its versions, and telling damage from a full disk.

Nothing but SQLite may open the file: closing any handle on it drops all of this process's locks.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote
from zlib import crc32

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.files import write_atomically
from aiar_desktop.profile.store.schema import MIGRATIONS, NEWEST_CHECKSUM

SIDE_FILES = ("-wal", "-shm")

_WAIT_SECONDS = 0.05
"""For another program's lock. The window would rather save later than stutter."""
_STEPS_PER_CHECK = 20_000


class NewerVersionError(Exception):
    """A later release wrote this database."""


class DamagedError(sqlite3.DatabaseError):
    """The file is not a sound games database."""


FAILURES = (OSError, sqlite3.Error, NewerVersionError)
"""All that opening or writing a database may raise."""


def error_code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    return (
        isinstance(error, DamagedError)
        or error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or str(error).startswith("Could not decode")  # Python's complaint, which has no code
    )


def uri_of(path: PurePath, options: str) -> str:
    """SQLite refuses a host in a URI, so that of a Windows share becomes part of the path."""
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file:///{name.removeprefix('/')}?{options}"


def open_for_writing(path: Path, wait_seconds: float = _WAIT_SECONDS) -> sqlite3.Connection:
    if not path.exists():
        # Made whole in one step, so that an empty file is always a sign of damage.
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(in_memory()) as fresh:
            write_atomically(path, fresh.serialize())
    for suffix in SIDE_FILES:
        with suppress(OSError):  # those made beside a read-only database would stay read-only
            shutil.copymode(path, f"{path}{suffix}")
    database = _connect(path, "mode=rw", wait_seconds)
    with _opening(database):
        database.execute("PRAGMA journal_mode = WAL")
        # A commit survives the death of the process. `sync_log` makes it survive a power cut.
        database.execute("PRAGMA synchronous = NORMAL")
        migrate(database)
    return database


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Changes nothing on disk. An older version is brought up to date in memory."""
    try:
        database = _connect(path, "mode=ro")
    except sqlite3.OperationalError:
        if has_log(path):
            raise  # the latest play is in there, and would be passed over
        database = _connect(path, "immutable=1")  # a read-only folder has no room for the WAL index
    if _version(database) == len(MIGRATIONS):
        return database
    with closing(database), _opening(database):
        return in_memory(database)


def insert_statement(into: str, row: Iterable[str]) -> str:
    """SQL whose parameters are the row's fields."""
    return f"INSERT {into} ({', '.join(row)}) VALUES ({', '.join(f':{name}' for name in row)})"


def has_log(path: Path) -> bool:
    """Whether there may be saves that the file itself does not hold yet."""
    log = Path(f"{path}-wal")
    return log.exists() and log.stat().st_size > 0


def sync_log(path: Path) -> None:
    """Wait until every commit is on the disk. SQLite keeps no lock on its log, so this is safe."""
    with suppress(FileNotFoundError), Path(f"{path}-wal").open("r+b") as log:
        os.fsync(log.fileno())


def empty_log(database: sqlite3.Connection) -> None:
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def make_standalone(copy: sqlite3.Connection) -> None:
    """Turn the log off, so that the copy can be read without side files."""
    copy.execute("PRAGMA journal_mode = DELETE")


def remove_side_files(path: Path) -> None:
    """Left by a lost database, they would corrupt the one that takes its place."""
    for suffix in SIDE_FILES:
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def in_memory(
    source: sqlite3.Connection | None = None, version: int | None = None
) -> sqlite3.Connection:
    database = sqlite3.connect(":memory:", check_same_thread=False)
    database.row_factory = sqlite3.Row
    if source:
        source.backup(database)
    migrate(database, version)
    return database


def migrate(database: sqlite3.Connection, version: int | None = None) -> None:
    """Bring it up to that version, or else to the newest."""
    for step in range(_version(database), len(MIGRATIONS) if version is None else version):
        database.executescript(
            f"BEGIN; {MIGRATIONS[step]}; PRAGMA user_version = {step + 1}; COMMIT;"
        )


def schema_checksum(database: sqlite3.Connection) -> int:
    return crc32(str(sorted(_schema(database))).encode())


@contextmanager
def stoppable(database: sqlite3.Connection, checkpoint: Checkpoint) -> Iterator[None]:
    """Within it, long statements call `checkpoint`, which may raise to end them."""
    database.set_progress_handler(checkpoint, _STEPS_PER_CHECK)
    try:
        yield
    finally:
        database.set_progress_handler(None, 0)
        checkpoint()  # SQLite swallows what the handler raised, so it is raised again here


def _connect(path: Path, options: str, wait_seconds: float = _WAIT_SECONDS) -> sqlite3.Connection:
    if not path.stat().st_size:
        raise DamagedError("it is empty")  # SQLite would take it for new, and drop its log
    # A first look that changes nothing, since merely opening a newer version's file can rewrite it.
    with (
        closing(sqlite3.connect(uri_of(path.absolute(), "immutable=1"), uri=True)) as unchanged,
        suppress(sqlite3.DatabaseError, UnicodeDecodeError),  # without its log it may look damaged
    ):
        _check(_version(unchanged))
    database = sqlite3.connect(uri_of(path.absolute(), options), timeout=wait_seconds, uri=True)
    database.row_factory = sqlite3.Row
    with _opening(database):
        _check(version := _version(database))
        if (version, schema_checksum(database)) != (len(MIGRATIONS), NEWEST_CHECKSUM):
            with closing(in_memory(version=version)) as model:
                if not _schema(model) <= _schema(database):
                    raise DamagedError("its tables are not those of a games database")
    return database


@contextmanager
def _opening(database: sqlite3.Connection) -> Iterator[None]:
    """Close it if opening fails. An SQL error at this stage can only mean damage."""
    try:
        yield
    except BaseException as error:
        database.close()
        refused = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_TOOBIG)
        if isinstance(error, UnicodeDecodeError | MemoryError) or error_code(error) in refused:
            raise DamagedError("its tables cannot be read") from error
        raise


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
