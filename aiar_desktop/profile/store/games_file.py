"""Reading and writing the games database, whatever state the disk is in."""

import errno
import logging
import sqlite3
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from aiar_desktop.checkpoint import carry_on
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.files import write_atomically
from aiar_desktop.profile.folders import Folders, unused_name
from aiar_desktop.profile.store import backups, damage, database
from aiar_desktop.profile.store.database import FAILURES, NewerVersionError

# A damaged file stays where it is until its successor is whole, and the successor's name then says
# what is left to do. So the process may die at any point, and nothing is lost.
_RESTORED = Phrase("Your history is back from the latest backup.")
_SALVAGED = Phrase("Some games could still be read from the damaged file, and are in your history.")


def rebuild(folders: Folders) -> list[Phrase]:
    """Make the successor, from the newest sound backup and what can still be read of later play.

    Like `put_in_place`, it gives what the player should be told.
    """
    draft = folders.games.with_suffix(".draft")
    draft.unlink(missing_ok=True)
    database.remove_side_files(draft)
    notices = [_RESTORED] if backups.restore(folders, draft) else []
    with closing(database.open_for_writing(draft)) as games:
        if folders.games.exists() and damage.salvage(folders.games, games):
            notices.append(_SALVAGED)
    draft.replace(_successor(folders))
    return notices


def put_in_place(folders: Folders) -> list[Phrase]:
    """Swap the damaged file for its successor, if one is waiting."""
    games, notices = folders.games, []
    if not _successor(folders).exists():
        return []
    kept = unused_name(games, "damaged")
    if games.exists():
        notices.append(
            Phrase("The file of your saved games was damaged. It is kept as {path}.", path=kept)
        )
    for suffix in (*database.SIDE_FILES, ""):
        with suppress(FileNotFoundError):
            Path(f"{games}{suffix}").replace(f"{kept}{suffix}")
    _successor(folders).replace(games)
    return notices


def _successor(folders: Folders) -> Path:
    return folders.games.with_suffix(".recovered")


T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_NEWER = Phrase("your saved games are from a newer version")
_LEFT_ALONE = Phrase(
    "Your saved games are from a newer version of All in a Row, and are left as "
    "they are. You can play, but these games are not saved."
)

_log = logging.getLogger(__name__)


class GamesFile:
    """A write never raises for the disk's sake: what cannot be written waits its turn.

    Meanwhile a copy in memory, with the waiting work done on it, stands in for the file.
    """

    def __init__(self, folders: Folders, before_recovery: Callable[[], object] = carry_on) -> None:
        self.folders, self._before_recovery = folders, before_recovery
        self.notices: list[Phrase] = []
        """For the player; whoever shows them takes them out."""
        self.problem: Phrase | None = None
        """Why nothing is being saved, if that is so."""
        self._games: sqlite3.Connection | None = None
        """The file, or its stand-in while there is a problem."""
        self._waiting: dict[Hashable, Work[object]] = {}
        self._damaged = False
        self._backups = backups.Schedule(folders)
        self._disk = ThreadPoolExecutor(max_workers=1, thread_name_prefix="disk")
        """Waits for the disk after each save, so that the window need not."""
        self._next_sync: Future[None] | None = None
        self.flush()

    def read(self, work: Work[T]) -> T:
        """`work` should also turn the values into what it needs, so that a bad one is noticed."""
        try:
            return damage.run_or_diagnose(work, self._readable())
        except sqlite3.Error as error:
            if not database.is_damage(error):
                raise
        self._give_up_file()
        self.flush()
        return work(self._readable())

    def write(self, key: Hashable, work: Work[object]) -> None:
        """Do `work` as soon as possible, in place of any with the same key that still waits."""
        self._waiting.pop(key, None)
        self._waiting[key] = work
        if not self.flush() and self._games:
            with self._games:
                work(self._games)

    def flush(self) -> bool:
        """Try to write all that waits."""
        if self._backups.found_damage():
            self._give_up_file()
        # Twice at most: damage that the first try finds is mended by the second.
        for _ in range(0 if self.problem == _NEWER else 2):
            try:
                self._write_waiting()
                return True
            except FAILURES as error:
                self._note_failure(error)
                if not database.is_damage(error):
                    break
                self._give_up_file()
        return False

    def back_up_soon(self) -> None:
        if not self.problem:
            self._backups.start_if_due()

    def reader(self) -> Callable[[], sqlite3.Connection]:
        """For another thread to call: it opens a connection that sees all that `read` does."""
        if self.flush():
            return partial(database.open_for_reading, self.folders.games)
        copy = database.in_memory(self._readable())
        return lambda: copy

    def close(self) -> None:
        self._backups.stop()
        saved = self.flush()
        if self._next_sync:
            self._next_sync.result()
        if saved and self._games:
            with suppress(sqlite3.Error):
                database.empty_log(self._games)  # so that the backup is seen to be up to date
            backups.try_to_back_up(self.folders)
        self._disconnect()

    def _write_waiting(self) -> None:
        if self._games and not self.problem and not self.folders.games.exists():
            # Deleted while open, which leaves it readable and every save in vain.
            self.folders.data.mkdir(parents=True, exist_ok=True)
            write_atomically(self.folders.games, self._games.serialize())
            self._disconnect()
            database.remove_side_files(self.folders.games)
        file = self._open() if self.problem or not self._games else self._games
        try:
            if self._waiting:
                damage.run_or_diagnose(self._do_waiting, file)
                self._sync_soon()
        except BaseException:
            file.close()  # one that was opened read-only would stay so
            self._games = self._games if self.problem else None
            raise
        if file is not self._games:
            self._disconnect()
        self._games, self.problem = file, None
        self._waiting.clear()

    def _sync_soon(self) -> None:
        if self._next_sync:
            self._next_sync.cancel()  # if it has not begun, the new one does its work
        self._next_sync = self._disk.submit(self._sync)

    def _sync(self) -> None:
        try:
            database.sync_log(self.folders.games)
        except OSError as error:
            _log.warning("The latest save may not be on the disk: %s", error)

    def _open(self) -> sqlite3.Connection:
        self.notices += put_in_place(self.folders)
        if self._damaged or (not self.folders.games.exists() and backups.rolling(self.folders)):
            self._before_recovery()
            rebuilt, self._damaged = rebuild(self.folders), False
            self.notices += put_in_place(self.folders) + rebuilt
        return database.open_for_writing(self.folders.games)

    def _do_waiting(self, games: sqlite3.Connection) -> None:
        with games:
            for work in self._waiting.values():
                work(games)

    def _readable(self) -> sqlite3.Connection:
        if not self._games:
            self._games = self._best_copy()
            self._do_waiting(self._games)
        return self._games

    def _best_copy(self) -> sqlite3.Connection:
        if self.problem == _NEWER:
            return database.in_memory()
        if not self._damaged:
            with (
                suppress(*FAILURES),
                closing(database.open_for_reading(self.folders.games)) as file,
            ):
                return database.in_memory(file)
        return backups.newest_in_memory(self.folders)

    def _note_failure(self, error: Exception) -> None:
        if not self.problem:
            _log.warning("Cannot save: %s", error)
            self._disconnect()
        self.problem = cause_of(error, self.folders.games)
        if self.problem == _NEWER:
            self.notices.append(_LEFT_ALONE)

    def _give_up_file(self) -> None:
        self._damaged = True
        self._disconnect()

    def _disconnect(self) -> None:
        if self._games:
            self._games.close()
        self._games = None


def cause_of(error: Exception, path: Path) -> Phrase:
    """Why a file could not be written, in a player's words."""
    if isinstance(error, NewerVersionError):
        return _NEWER
    if (
        database.error_code(error) == sqlite3.SQLITE_FULL
        or getattr(error, "errno", 0) == errno.ENOSPC
    ):
        return Phrase("the disk is full")
    return Phrase("{path} cannot be written", path=path)
