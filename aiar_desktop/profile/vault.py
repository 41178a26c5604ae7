"""Keeps the games database usable through damage, a full disk and newer versions."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.profile import backups, database
from aiar_desktop.profile.folders import Folders, unused_name

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_BACKUP_SECONDS = 15 * 60
_FAILURES = (OSError, sqlite3.Error)

_log = logging.getLogger(__name__)


class Vault:
    """Reads and writes never raise for the disk's sake. What cannot be written waits its turn.

    While the file cannot be opened, a database in memory stands in for it.
    """

    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.notices: list[Phrase] = []
        """For the player; whoever shows them takes them out."""
        self.problem: Phrase | None = None
        """Why nothing is being saved, if that is so."""
        self._waiting: dict[Hashable, Work[object]] = {}
        self._on_disk = self._hands_off = self._found_damaged = self._changed = False
        self._backup: threading.Thread | None = None
        self._backup_due = 0.0
        self._database = database.in_memory()
        if not self._open() and not self._hands_off:
            with suppress(*_FAILURES), closing(database.open_for_reading(folders.games)) as file:
                self._use(database.in_memory(file), on_disk=False)

    def read(self, work: Work[T]) -> T:
        try:
            return work(self._database)
        except sqlite3.Error as error:
            if not database.is_damage(error):
                raise
            self._found_damaged = True
            self.flush()
            return work(self._database)

    def write(self, key: Hashable, work: Work[object]) -> None:
        """Do `work` as soon as possible, in place of any with the same key that still waits."""
        self._waiting.pop(key, None)
        self._waiting[key] = work
        if not self.flush() and not self._on_disk:
            with self._database:
                work(self._database)

    def flush(self) -> bool:
        """Try to write all that waits."""
        if self._found_damaged:
            self._found_damaged = False
            self._use(database.in_memory(), on_disk=False)
            self._recover()
        if not self._on_disk and not self._open():
            return False
        try:
            with self._database:
                for work in self._waiting.values():
                    work(self._database)
        except _FAILURES as error:
            self._found_damaged = database.is_damage(error)
            return self.flush() if self._found_damaged else self._failed(error)
        self._changed |= bool(self._waiting)
        self._waiting.clear()
        self.problem = None
        return True

    def back_up_soon(self) -> None:
        """In the background, and not more often than every quarter of an hour."""
        if self._on_disk and time.monotonic() >= self._backup_due:
            self._backup_due = time.monotonic() + _BACKUP_SECONDS
            self._changed = False
            self._backup = threading.Thread(target=self._back_up, name="backup")
            self._backup.start()

    def close(self) -> None:
        if self._backup:
            self._backup.join()
        if self.flush() and self._changed:
            self._back_up()
        self._database.close()

    def _back_up(self) -> None:
        try:
            backups.back_up(self.folders)
        except _FAILURES as error:
            _log.warning("No backup was made: %s", error)
            self._found_damaged = database.is_damage(error)

    def _open(self) -> bool:
        if self._hands_off:
            return False
        try:
            self._use(database.open_for_writing(self.folders.games), on_disk=True)
        except database.NewerVersionError:
            self._hands_off = True
            self.problem = Phrase("your saved games are from a newer version")
            self.notices.append(
                Phrase(
                    "Your saved games are from a newer version of All in a Row, and are left as "
                    "they are. You can play, but these games are not saved."
                )
            )
        except _FAILURES as error:
            return (
                self._recover() and self._open()
                if database.is_damage(error)
                else self._failed(error)
            )
        return self._on_disk

    def _recover(self) -> bool:
        """Set the damaged file aside, and bring back the newest backup."""
        games = self.folders.games
        try:
            kept = unused_name(games, "damaged")
            for suffix in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{games}{suffix}").rename(f"{kept}{suffix}")
            restored = backups.restore(self.folders)
        except OSError as error:
            return self._failed(error)
        remedy = (
            Phrase("Your history is back from the latest backup.")
            if restored
            else Phrase("There was no backup, so your history starts afresh.")
        )
        self.notices.append(
            Phrase(
                "The file of your saved games was damaged. {remedy} The file is kept as {path}.",
                remedy=remedy,
                path=kept,
            )
        )
        return True

    def _use(self, connection: sqlite3.Connection, on_disk: bool) -> None:
        self._database.close()
        self._database, self._on_disk = connection, on_disk

    def _failed(self, error: Exception) -> bool:
        if not self.problem:
            _log.warning("Not saving: %s", error)
        full = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_FULL
        self.problem = (
            Phrase("the disk is full")
            if full
            else Phrase("{path} cannot be written", path=self.folders.games)
        )
        return False
