"""Saving and finding games."""

import json
import logging
import sqlite3
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from aiar_desktop.engine.board_text import board_key
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.catalogue import newest_edition
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.record import Record
from aiar_desktop.profile.store.database import insert_statement
from aiar_desktop.profile.store.games_file import GamesFile
from aiar_desktop.profile.store.rows import UNPLAYABLE, Row, record_of, row_of

_APPRAISED_GAMES, _BATCH = 1000, 20
"""Older games keep what is known of them: a long history would occupy the solver for hours."""
_APPRAISED_AGAIN = 100
_TAKE_SLOT = """
    INSERT INTO slots VALUES (?, ?) ON CONFLICT (slot) DO UPDATE SET id = excluded.id
    WHERE ? OR NOT EXISTS (SELECT 1 FROM games WHERE id = slots.id AND started AND ended IS NULL)
"""
"""A deal that was made while the file could not be read does not push out a game in progress."""
_NOTE_MET = "REPLACE INTO bases_met (game, level, edition, base) VALUES (?, ?, ?, ?)"
_SAME_CARDS = "board IN (SELECT value FROM json_each(?))"
"""Takes `_boards_of` a deal."""
_COUNT_HINT = (
    f"UPDATE games SET hints = hints + 1 WHERE {_SAME_CARDS} AND +ended IS NULL AND id != ?"
)

_log = logging.getLogger(__name__)


class Archive:
    """A *slot* holds the game that is on the table, or would be if the player switched to it."""

    def __init__(self, games_file: GamesFile) -> None:
        self.games_file = games_file

    def save(
        self, record: Record, put_away: Sequence[Record] = (), helped: Position | None = None
    ) -> None:
        """Save a game in its slot, and in the same step the last state of those that have left.

        Every other unfinished game of the deal `helped` gains a hint.
        """
        kept = [each for each in (*put_away, record) if not each.lesson]

        def work(database: sqlite3.Connection) -> None:
            for each in kept:
                _put(database, row_of(each))
                if (
                    each is not record
                    and each.slot == record.slot
                    and not (each.started or each.hints)
                ):
                    database.execute("DELETE FROM games WHERE id = ?", (each.id,))
            if not record.lesson:
                database.execute(_TAKE_SLOT, (record.slot, record.id, record.started))
            if (code := record.code) and code.base is not None and not record.finished:
                database.execute(_NOTE_MET, (code.rules.name, code.level, code.edition, code.base))
            if helped:
                database.execute(_COUNT_HINT, (_boards_of(helped), record.id))

        if kept or helped:
            self.games_file.write((helped, *(each.id for each in kept)), work)

    def drop_unfinished(self) -> None:
        query = "DELETE FROM games WHERE ended IS NULL"
        self.games_file.write(query, lambda database: database.execute(query))

    def in_slot(self, slot: str) -> Record | None:
        return self._record("id = (SELECT id FROM slots WHERE slot = ?)", slot)

    def find(self, record_id: str) -> Record | None:
        return self._record("id = ?", record_id)

    def has_played(self, deal: Position) -> bool:
        query = "SELECT 1 FROM games WHERE board = ? AND started IS NOT NULL LIMIT 1"
        return bool(self._rows(query, board_key(deal)))

    def was_helped_with(self, deal: Position) -> bool:
        """Whether a game of this deal had a hint, and was then left without a move."""
        query = f"SELECT 1 FROM games WHERE {_SAME_CARDS} AND +started IS NULL AND hints LIMIT 1"
        return bool(self._rows(query, _boards_of(deal)))

    def competing_on(self, deal: Position) -> Record | None:
        return self._record(f"{_SAME_CARDS} AND +ranked AND +ended IS NULL", _boards_of(deal))

    def first_finished(self, deal: Position) -> Record | None:
        return self._record("board = ? AND ended IS NOT NULL ORDER BY +ended", board_key(deal))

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

    def unappraised(self) -> list[Row]:
        """The next few finished games for `appraisals`, newest first. Empty when all is done."""
        query = """
            SELECT * FROM games
            WHERE ended IS NOT NULL AND NOT appraised AND origin != 'puzzle' AND ended >= (
                SELECT min(ended) FROM (
                    SELECT ended FROM games WHERE ended IS NOT NULL AND origin != 'puzzle'
                    ORDER BY started DESC LIMIT ?
                )
            )
            ORDER BY ended DESC LIMIT ?
        """
        return self._rows(query, _APPRAISED_GAMES, _BATCH)

    def appraise_again(self, game: str) -> None:
        """Mark only its latest games as unappraised: the odds take a second or two for each."""
        query = """
            UPDATE games SET appraised = FALSE WHERE id IN (
                SELECT id FROM games WHERE game = ? AND ended IS NOT NULL AND origin != 'puzzle'
                ORDER BY ended DESC LIMIT ?
            )
        """
        values = (game, _APPRAISED_AGAIN)
        self.games_file.write((query, game), lambda database: database.execute(query, values))

    def appraise(self, found: Row) -> None:
        """Set these columns of the game that has this `id`."""
        changes = "".join(f", {name} = :{name}" for name in found if name != "id")
        query = f"UPDATE games SET appraised = TRUE{changes} WHERE id = :id"
        self.games_file.write((query, found["id"]), lambda database: database.execute(query, found))

    def _rows(self, query: str, *values: object) -> list[Row]:
        return self.games_file.read(
            lambda database: list(map(dict, database.execute(query, values)))
        )

    def _record(self, condition: str, value: str) -> Record | None:
        def find(database: sqlite3.Connection) -> Record | None:
            row = database.execute(f"SELECT * FROM games WHERE {condition}", (value,)).fetchone()
            return record_of(row) if row else None

        try:
            return self.games_file.read(find)
        except UNPLAYABLE as error:
            _log.warning("The game for %s cannot be replayed: %s", value, error)
            self.games_file.notices.append(
                Phrase("A saved game is damaged and cannot be opened. It stays in your history.")
            )
        return None


def _boards_of(deal: Position) -> str:
    """As a JSON list, one for each variant: help under other rules shows the same hidden cards."""
    variants = map(deal.rules.with_variant, ("", *deal.rules.variants))
    return json.dumps([board_key(replace(deal, rules=rules)) for rules in variants])


def _put(database: sqlite3.Connection, row: Row) -> None:
    """Insert or update, leaving alone the columns that `row` lacks. A game ends only once."""
    changes = ", ".join(f"{name} = excluded.{name}" for name in row if name not in ("id", "board"))
    insert = insert_statement("INTO games", row)
    unless_outdated = "WHERE games.ended IS NULL OR excluded.ended = games.ended"
    database.execute(f"{insert} ON CONFLICT (id) DO UPDATE SET {changes} {unless_outdated}", row)
    if row["ranked"]:
        database.execute("INSERT OR IGNORE INTO dailies_tried VALUES (:game, :day)", row)
