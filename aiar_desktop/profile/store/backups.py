"""Checked copies of the games database."""

import logging
import os
import sqlite3
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.store import damage, database

_KEPT = 5
_EVERY_SECONDS = 15 * 60

_log = logging.getLogger(__name__)


class Schedule:
    """Backs up in the background, and not more often than every quarter of an hour."""

    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="backup")
        self._latest: Future[bool] | None = None
        self._due = 0.0

    def start_if_due(self) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + _EVERY_SECONDS
            self._latest = self._thread.submit(try_to_back_up, self._folders)

    def found_damage(self) -> bool:
        """Whether the latest backup found the database damaged. It says so only once."""
        if not (self._latest and self._latest.done()):
            return False
        latest, self._latest = self._latest, None
        return latest.result()

    def stop(self) -> None:
        self._thread.shutdown()


def copy_checked(source: Path, target: Path, checkpoint: Checkpoint = carry_on) -> None:
    """Copy a database that may be in use. Raises DamagedError rather than copy a damaged one."""
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_suffix(".partial")
    try:
        draft.unlink(missing_ok=True)
        with (
            closing(database.open_for_reading(source)) as live,
            closing(sqlite3.connect(draft)) as copy,
        ):
            live.backup(copy)
            database.make_standalone(copy)
            damage.check(copy, checkpoint)
        database.remove_side_files(target)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def back_up(folders: Folders) -> None:
    """Add a rolling backup and drop the oldest."""
    existing = rolling(folders)
    number = _number(existing[0]) + 1 if existing else 1
    backup, source = folders.backups / f"games-{number}.sqlite", folders.games.stat()
    copy_checked(folders.games, backup)
    os.utime(backup, ns=(source.st_atime_ns, source.st_mtime_ns))
    for old in existing[_KEPT - 1 :]:
        old.unlink()


def try_to_back_up(folders: Folders) -> bool:
    """Says whether the database turned out to be damaged."""
    try:
        back_up(folders)
    except database.FAILURES as error:
        _log.warning("No backup was made: %s", error)
        return database.is_damage(error)
    return False


def restore(folders: Folders, target: Path) -> bool:
    """Copy the newest sound backup, if there is one."""
    for backup in rolling(folders):
        try:
            copy_checked(backup, target)
        except database.NewerVersionError:
            continue
        except sqlite3.Error as error:
            if not database.is_damage(error):
                raise  # a full disk is no reason to pass over a good backup
        else:
            return True
    return False


def newest_in_memory(folders: Folders) -> sqlite3.Connection:
    """The newest sound backup, to stand in for a database that cannot be read. Or an empty one."""
    for backup in rolling(folders):
        with suppress(*database.FAILURES), closing(database.open_for_reading(backup)) as file:
            damage.check(copy := database.in_memory(file))
            if not _is_up_to_date(backup, folders.games):
                with copy:
                    copy.execute("DELETE FROM slots")  # resuming its games would undo later play
            return copy
    return database.in_memory()


def _is_up_to_date(backup: Path, games: Path) -> bool:
    """Whether nothing was saved since. A backup bears the time of its source's last change."""
    with suppress(OSError):
        return not database.has_log(games) and games.stat().st_mtime_ns == backup.stat().st_mtime_ns
    return False


def rolling(folders: Folders) -> list[Path]:
    """Newest first. They are numbered, not dated, because clocks get changed."""
    return sorted(
        filter(_number, folders.backups.glob("games-*.sqlite")), key=_number, reverse=True
    )


def _number(backup: Path) -> int:
    digits = backup.stem.removeprefix("games-")
    return int(digits) if digits.isdecimal() else 0
