"""Noticing saves that have gone missing. SQLite drops a damaged write-ahead log without a word.

The number of saves is kept both in the database and, until the app quits, in a file beside it.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO


class SaveCount:
    def __init__(self, games: Path) -> None:
        self._path = games.with_name(f"{games.name}-saves")
        self._file: BinaryIO | None = None

    def some_are_lost(self, games: sqlite3.Connection) -> bool:
        try:
            noted = int(self._path.read_bytes())
        except (OSError, ValueError):
            return False
        return bool(noted > games.execute("SELECT count FROM saves").fetchone()[0])

    def add_one(self, games: sqlite3.Connection) -> int:
        """Within the transaction that saves."""
        games.execute("UPDATE saves SET count = count + 1")
        return int(games.execute("SELECT count FROM saves").fetchone()[0])

    def note(self, count: int) -> None:
        """Once that transaction has been committed."""
        with suppress(OSError):
            self._file = self._file or self._path.open("wb", buffering=0)
            self._file.seek(0)
            self._file.write(b"%20d" % count)

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None
            with suppress(OSError):
                self._path.unlink()
