"""Keeps the games database usable through damage, a full disk and newer versions."""

import errno
import logging
import sqlite3
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.files import write_atomically
from aiar_desktop.profile.folders import Folders, unused_name
from aiar_desktop.profile.store import backups, database
from aiar_desktop.profile.store.salvage import salvage

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_BACKUP_SECONDS = 15 * 60
_FAILURES = (OSError, sqlite3.Error)

_log = logging.getLogger(__name__)


class GamesFile:
    """A write never raises for the disk's sake: what cannot be written waits its turn.

    Meanwhile a copy in memory, with the waiting work done on it, stands in for the file.
    """

    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.notices: list[Phrase] = []
        """For the player; whoever shows them takes them out."""
        self.problem: Phrase | None = None
        """Why nothing is being saved, if that is so."""
        self._file: sqlite3.Connection | None = None
        self._stand_in: sqlite3.Connection | None = None
        self._waiting: dict[Hashable, Work[object]] = {}
        self._hands_off = self._found_damaged = self._changed = False
        self._to_salvage: Path | None = None
        self._backup_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="backup")
        self._backup: Future[bool] | None = None
        """Whether it found damage. The thread itself changes nothing in this object."""
        self._backup_due = 0.0
        self.flush()

    def read(self, work: Work[T]) -> T:
        try:
            return work(self._readable())
        except sqlite3.Error as error:
            if not database.is_damage(error):
                raise
        self._found_damaged = True
        self.flush()
        return work(self._readable())

    def write(self, key: Hashable, work: Work[object]) -> None:
        """Do `work` as soon as possible, in place of any with the same key that still waits."""
        self._waiting.pop(key, None)
        self._waiting[key] = work
        if not self.flush() and self._stand_in:
            with self._stand_in:
                work(self._stand_in)

    def flush(self) -> bool:
        """Try to write all that waits."""
        if self._backup and self._backup.done():
            self._found_damaged |= self._backup.result()
            self._backup = None
        # Twice at most: damage that the first try finds is mended by the second.
        for _ in range(0 if self._hands_off else 2):
            try:
                self._write_waiting()
                return True
            except database.NewerVersionError:
                self._keep_hands_off()
                break
            except _FAILURES as error:
                self._note_failure(error)
                if not database.is_damage(error):
                    break
                self._found_damaged = True
        return False

    def back_up_soon(self) -> None:
        """In the background, and not more often than every quarter of an hour."""
        if not self.problem and time.monotonic() >= self._backup_due:
            self._backup_due = time.monotonic() + _BACKUP_SECONDS
            self._changed = False
            self._backup = self._backup_thread.submit(_back_up, self.folders)

    def reader(self) -> Callable[[], sqlite3.Connection]:
        """For another thread to call: it opens a connection that sees all that `read` does."""
        if self.flush():
            return partial(database.open_for_reading, self.folders.games)
        copy = database.in_memory(self._readable())
        return lambda: copy

    def close(self) -> None:
        self._backup_thread.shutdown()
        if self.flush() and self._changed:
            _back_up(self.folders)
        self._drop_connections()

    def _write_waiting(self) -> None:
        if self._found_damaged:
            self._set_aside()
        if not self.folders.games.exists():
            self._bring_back()
        self._file = self._file or database.open_for_writing(self.folders.games)
        if self._to_salvage:
            self._salvage(self._to_salvage, self._file)
        if self._waiting:
            with self._file:
                self._do_waiting(self._file)
        self._changed |= bool(self._waiting)
        self._waiting.clear()
        if self._stand_in:
            self._stand_in.close()
        self.problem = self._stand_in = None

    def _bring_back(self) -> None:
        if self._file:  # deleted while open, which leaves it readable and every save in vain
            self.folders.data.mkdir(parents=True, exist_ok=True)
            write_atomically(self.folders.games, self._file.serialize())
            self._drop_connections()
            database.remove_side_files(self.folders.games)
        elif backups.restore(self.folders):
            self.notices.append(Phrase("Your history is back from the latest backup."))

    def _salvage(self, damaged: Path, file: sqlite3.Connection) -> None:
        if salvage(damaged, file):
            self._changed = True
            self.notices.append(
                Phrase(
                    "Some games could still be read from the damaged file, and are in your history."
                )
            )
        self._to_salvage = None

    def _do_waiting(self, games: sqlite3.Connection) -> None:
        for work in self._waiting.values():
            work(games)

    def _readable(self) -> sqlite3.Connection:
        if self._file and not self.problem:
            return self._file
        if not self._stand_in:
            self._stand_in = self._best_copy()
            with self._stand_in:
                self._do_waiting(self._stand_in)
        return self._stand_in

    def _best_copy(self) -> sqlite3.Connection:
        sources = [] if self._found_damaged else [self.folders.games]
        for source in () if self._hands_off else (*sources, *backups.rolling(self.folders)):
            with (
                suppress(*_FAILURES, database.NewerVersionError),
                closing(database.open_for_reading(source)) as file,
            ):
                copy = database.in_memory(file)
                if sources and source not in sources:
                    # The file may hold later play, which resuming a backup's game would undo.
                    with copy:
                        copy.execute("DELETE FROM slots")
                return copy
        return database.in_memory()

    def _set_aside(self) -> None:
        self._drop_connections()
        games = self.folders.games
        kept = unused_name(games, "damaged")
        for suffix in (*database.SIDE_FILES, ""):
            with suppress(FileNotFoundError):
                Path(f"{games}{suffix}").rename(f"{kept}{suffix}")
        self._found_damaged, self._to_salvage = False, kept
        self.notices.append(
            Phrase("The file of your saved games was damaged. It is kept as {path}.", path=kept)
        )

    def _keep_hands_off(self) -> None:
        self._hands_off = True
        self.problem = Phrase("your saved games are from a newer version")
        self.notices.append(
            Phrase(
                "Your saved games are from a newer version of All in a Row, and are left as "
                "they are. You can play, but these games are not saved."
            )
        )

    def _note_failure(self, error: Exception) -> None:
        if not self.problem:
            _log.warning("Cannot save: %s", error)
        self.problem = cause_of(error, self.folders.games)
        if self._file:
            self._file.close()  # one that was opened read-only would stay so
            self._file = None

    def _drop_connections(self) -> None:
        for connection in filter(None, (self._file, self._stand_in)):
            connection.close()
        self._file = self._stand_in = None


def cause_of(error: Exception, path: Path) -> Phrase:
    """Why a file could not be written, in a player's words."""
    code = getattr(error, "sqlite_errorcode", 0)
    if code == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) == errno.ENOSPC:
        return Phrase("the disk is full")
    return Phrase("{path} cannot be written", path=path)


def _back_up(folders: Folders) -> bool:
    """Says whether the database turned out to be damaged."""
    try:
        backups.back_up(folders)
    except (*_FAILURES, database.NewerVersionError) as error:
        _log.warning("No backup was made: %s", error)
        return database.is_damage(error)
    return False
