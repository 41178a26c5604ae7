"""Checked copies of the games database."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.store.database import (
    DamagedError,
    is_damage,
    open_for_reading,
    remove_side_files,
    uri_of,
)
from aiar_desktop.solver.answers import carry_on

_KEPT = 5


def copy_checked(source: Path, target: Path, checkpoint: Callable[[], None] = carry_on) -> None:
    """Copy a database that may be in use. Raises DamagedError rather than copy a damaged one."""
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_suffix(".partial")
    try:
        draft.unlink(missing_ok=True)
        with (
            closing(sqlite3.connect(uri_of(source.absolute(), "mode=ro"), uri=True)) as live,
            closing(sqlite3.connect(draft)) as copy,
        ):
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            if copy.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise DamagedError("the database failed its check")
        with closing(open_for_reading(draft)) as copy:
            for _ in copy.execute("SELECT * FROM games"):  # that check does not read text
                checkpoint()
        remove_side_files(target)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def back_up(folders: Folders) -> None:
    """Add a rolling backup and drop the oldest."""
    existing = rolling(folders)
    number = _number(existing[0]) + 1 if existing else 1
    copy_checked(folders.games, folders.backups / f"games-{number}.sqlite")
    for old in existing[_KEPT - 1 :]:
        old.unlink()


def restore(folders: Folders) -> bool:
    """Put the newest sound backup in the place of a missing database, if there is one."""
    for backup in rolling(folders):
        try:
            copy_checked(backup, folders.games)
        except sqlite3.Error as error:
            if not is_damage(error):
                raise  # a full disk is no reason to pass over a good backup
        else:
            return True
    return False


def rolling(folders: Folders) -> list[Path]:
    """Newest first. They are numbered, not dated, because clocks get changed."""
    return sorted(
        filter(_number, folders.backups.glob("games-*.sqlite")), key=_number, reverse=True
    )


def _number(backup: Path) -> int:
    digits = backup.stem.removeprefix("games-")
    return int(digits) if digits.isdecimal() else 0
