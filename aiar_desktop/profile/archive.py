"""Saving and finding games."""

import io
import logging
import sqlite3
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from aiar_desktop.engine.board_text import write_board
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.files import write_atomically
from aiar_desktop.levels.catalogue import newest_edition
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.profile import appraisal, exchange
from aiar_desktop.profile.backups import copy_checked
from aiar_desktop.profile.folders import unused_name
from aiar_desktop.profile.games_file import GamesFile
from aiar_desktop.profile.record import Record
from aiar_desktop.profile.rows import Row, record_of, row_of
from aiar_desktop.solver.answers import Solution

_log = logging.getLogger(__name__)


class Archive:
    """A *slot* holds the game that is on the table, or would be if the player switched to it."""

    def __init__(self, games_file: GamesFile) -> None:
        self.games_file = games_file

    def save(self, slot: str, record: Record, replaced: Record | None = None) -> None:
        """Save a game in its slot, and in the same step the last state of the one it replaces."""
        if record.lesson:
            return
        if replaced and replaced.lesson:
            replaced = None

        def work(database: sqlite3.Connection) -> None:
            if replaced and replaced.started:
                _put(database, row_of(replaced))
            elif replaced:
                database.execute("DELETE FROM games WHERE id = ?", (replaced.id,))
            _put(database, row_of(record))
            database.execute("REPLACE INTO slots VALUES (?, ?)", (slot, record.id))

        self.games_file.write((record.id, replaced and replaced.id), work)

    def update(self, record: Record) -> None:
        """Save a game without putting it in a slot."""
        if not record.lesson:
            self.games_file.write(record.id, lambda database: _put(database, row_of(record)))

    def in_slot(self, slot: str) -> Record | None:
        return self._record("id = (SELECT id FROM slots WHERE slot = ?)", slot)

    def find(self, record_id: str) -> Record | None:
        return self._record("id = ?", record_id)

    def has_played(self, deal: Position) -> bool:
        query = "SELECT 1 FROM games WHERE board = ? AND started IS NOT NULL LIMIT 1"
        return bool(self._rows(query, write_board(deal)))

    def daily_tried(self, rules: Rules, day: date) -> bool:
        """Whether a ranked game of that date was ever saved. Reset does not forget it."""
        query = "SELECT 1 FROM dailies_tried WHERE game = ? AND day = ?"
        return bool(self._rows(query, rules.name, day.isoformat()))

    def bases_met(self, rules: Rules, level: Level) -> list[int]:
        """The newest edition's deals that the player has seen, the one seen longest ago first."""
        query = (
            "SELECT base FROM bases_met WHERE game = ? AND level = ? AND edition = ? ORDER BY turn"
        )
        rows = self._rows(query, rules.name, level, newest_edition(rules, level))
        return [row["base"] for row in rows]

    def note_met(self, code: DealCode) -> None:
        if code.base is not None:
            met = (code.rules.name, code.level, code.edition, code.base)
            query = "REPLACE INTO bases_met (game, level, edition, base) VALUES (?, ?, ?, ?)"
            self.games_file.write(met, lambda database: database.execute(query, met))

    def unappraised(self) -> list[Row]:
        """The next few finished games for `appraisals`, newest first. Empty when all is done."""
        return self.games_file.read(appraisal.waiting)

    def appraise(self, finding: appraisal.Finding | str, best: Solution | None = None) -> None:
        if isinstance(finding, str):
            assert best
            finding = appraisal.Finding(finding, best.winnable, best.score)
        self.games_file.write(("appraise", finding.id), finding.store)

    def merge(self, rows: Iterable[Row]) -> int:
        """Add the games that are not here yet, and say how many those were."""
        query = "SELECT 1 FROM games WHERE id = ?"
        new = {row["id"]: row for row in rows if not self._rows(query, row["id"])}

        def work(database: sqlite3.Connection) -> None:
            for row in new.values():
                _put(database, row)

        self.games_file.write(object(), work)
        return len(new)

    def exported(self, write: exchange.Writer) -> bytes:
        text = io.StringIO()
        write(self.games_file.read(lambda database: list(exchange.entries(database))), text)
        return text.getvalue().encode()

    def reset(self) -> Path:
        """Forget every game, having kept a copy. Raises OSError or sqlite3.Error if it cannot."""
        folders = self.games_file.folders
        if not self.games_file.flush():
            raise OSError(str(self.games_file.problem))
        kept = unused_name(folders.backups / folders.games.name, "before-reset")
        copy_checked(folders.games, kept)
        importable = kept.with_suffix(".json")
        write_atomically(importable, self.exported(exchange.write_json))
        self.games_file.write(object(), lambda database: database.execute("DELETE FROM games"))
        return importable

    def _rows(self, query: str, *values: object) -> list[Row]:
        return self.games_file.read(
            lambda database: list(map(dict, database.execute(query, values)))
        )

    def _record(self, condition: str, value: str) -> Record | None:
        for row in self._rows(f"SELECT * FROM games WHERE {condition}", value):
            try:
                return record_of(row)
            except (ValueError, KeyError, TypeError, AttributeError) as error:
                _log.warning("Game %s cannot be replayed: %s", row["id"], error)
                self.games_file.notices.append(
                    Phrase(
                        "A saved game is damaged and cannot be opened. It stays in your history."
                    )
                )
        return None


def _put(database: sqlite3.Connection, row: Row) -> None:
    """Insert or update, leaving alone the columns that `row` does not have."""
    names = ", ".join(row)
    marks = ", ".join("?" * len(row))
    changes = ", ".join(f"{name} = excluded.{name}" for name in row if name not in ("id", "board"))
    database.execute(
        f"INSERT INTO games ({names}) VALUES ({marks}) ON CONFLICT (id) DO UPDATE SET {changes}",
        list(row.values()),
    )
    if row["ranked"]:
        database.execute("INSERT OR IGNORE INTO dailies_tried VALUES (:game, :day)", row)
