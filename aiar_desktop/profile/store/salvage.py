"""Taking from a damaged database the games that are newer than the backup and still readable."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from aiar_desktop.profile.store.database import insert_statement, uri_of
from aiar_desktop.profile.store.rows import UNPLAYABLE, Row, record_of


def salvage(damaged: Path, games: sqlite3.Connection) -> int:
    """Says how many games it has added or brought up to date. Each is replayed first."""
    columns = {row["name"] for row in games.execute("PRAGMA table_info(games)")}
    taken = 0
    with games:
        for row in _readable_rows(damaged, "games"):
            known = games.execute("SELECT * FROM games WHERE id = ?", (row.get("id"),)).fetchone()
            if row.keys() == columns and not (known and (known["ended"] or dict(known) == row)):
                with suppress(*UNPLAYABLE, sqlite3.IntegrityError):
                    record_of(row)
                    games.execute(insert_statement("OR REPLACE INTO games", row), row)
                    taken += 1
        for row in _readable_rows(damaged, "slots"):
            query = "REPLACE INTO slots SELECT ?, id FROM games WHERE id = ?"
            with suppress(sqlite3.IntegrityError):
                games.execute(query, (row.get("slot"), row.get("id")))
        games.execute(
            "INSERT OR IGNORE INTO dailies_tried SELECT game, day FROM games WHERE ranked"
        )
    return taken


def _readable_rows(path: Path, table: str) -> Iterator[Row]:
    """The newest first, as far as the damage allows."""
    with (
        suppress(sqlite3.Error, UnicodeDecodeError),
        closing(sqlite3.connect(uri_of(path.absolute(), "mode=ro"), uri=True)) as database,
    ):
        database.row_factory = sqlite3.Row
        database.text_factory = lambda text: text.decode(errors="replace")
        yield from map(dict, database.execute(f"SELECT * FROM {table} ORDER BY rowid DESC"))
