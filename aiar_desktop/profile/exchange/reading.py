"""Reading an exported history, and checking each of its games by replay."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple, TextIO

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.exchange.json_stream import members
from aiar_desktop.profile.exchange.writing import CONVERTED, DEFAULTS, FORMAT, VERSION
from aiar_desktop.profile.record import Line, Outcome, Record, Timestamp
from aiar_desktop.profile.store import rows
from aiar_desktop.profile.store.rows import DAILY, IMPORTED, NUMBERED, PUZZLE, Row, StoredField

_IF_LEFT_OUT: Row = DEFAULTS | {
    **dict.fromkeys(("winnable", "best_score", "fewest_left", "rating", "ended", "day")),
    "ranked": False,
    "edition": 1,
    "detours": "",
    "theme": "",
}
_NEVER_EXPORTED: Row = {"practice_moves": None, "restarted_from": 0}
_LISTS = ("games", "puzzles")
_ID = re.compile(r"[0-9a-f]{32}")


def _joined(gap: str, listed: object) -> str:
    if not isinstance(listed, list):
        raise TypeError
    return gap.join(listed)


_FROM_JSON: dict[object, Callable[[Any], object]] = {
    Timestamp: lambda stamp: datetime.fromisoformat(stamp).timestamp(),
    Line: partial(_joined, " "),
    tuple[Line, ...]: partial(_joined, ","),
}
_FORMS = [(each.name, _FROM_JSON[each.kind]) for each in CONVERTED if each.kind in _FROM_JSON]


class Unchecked(NamedTuple):
    """A game or a puzzle of an export, not yet checked."""

    place: int
    """In its list, from 1."""
    is_puzzle: bool
    fields: object

    def row(self) -> Row | None:
        """None if it is unfinished. Raises PhrasedError, which names it, if it is damaged."""
        try:
            return _row(self.fields if isinstance(self.fields, dict) else {})
        except KeyError as error:
            cause: object = Phrase("'{field}' is missing", field=error.args[0])
        except rows.UNPLAYABLE as error:
            cause = getattr(error, "phrase", error)
        if self.is_puzzle:
            raise PhrasedError(Phrase("puzzle {number}: {cause}", number=self.place, cause=cause))
        raise PhrasedError(Phrase("game {number}: {cause}", number=self.place, cause=cause))


def count_entries(file: TextIO, checkpoint: Checkpoint) -> int:
    """Raises PhrasedError if the file as a whole is no history."""
    found: dict[object, object] = {}
    count = 0
    for name, value in members(file):
        if isinstance(value, Iterator):
            found[name] = []
            for _ in value:
                checkpoint()
                count += name in _LISTS
        else:
            found[name] = value
    match {"puzzles": [], **found}:
        case {"format": name, "version": int(version)} if name == FORMAT and version > VERSION:
            raise PhrasedError(Phrase("it is from a newer version of All in a Row"))
        case {"format": name, "version": int(), "games": [], "puzzles": []} if name == FORMAT:
            return count
    raise PhrasedError(Phrase("it is not a history exported by All in a Row"))


def entries(file: TextIO) -> Iterator[Unchecked]:
    """The games and puzzles of a file that `count_entries` has accepted."""
    for name, value in members(file):
        if name in _LISTS and isinstance(value, Iterator):
            yield from (Unchecked(at, name == "puzzles", each) for at, each in enumerate(value, 1))


def record_in(entry: Row) -> Record:
    """Raises one of `rows.UNPLAYABLE`."""
    return rows.record_of(_as_stored(entry))


def _row(entry: Row) -> Row | None:
    if entry["outcome"] == Outcome.PLAYING:
        return None  # a game in progress belongs to the table that it is on
    record = rows.record_of(row := _as_stored(entry))
    _require("id", _ID.fullmatch(record.id))
    _require("started", record.started)
    _require("ended", record.ended)
    _require("outcome", record.game.position.is_won == (record.outcome is Outcome.WON))
    furthest = record.game.positions[-1].cards_left
    return rows.row_of(record) | {
        "fewest_left": min(furthest, record.fewest_left or furthest),
        "winnable": StoredField("winnable", bool, optional=True).read(row),
        "best_score": StoredField("best_score", int, optional=True).read(row),
    }


def _as_stored(entry: Row) -> Row:
    row = _IF_LEFT_OUT | entry | _NEVER_EXPORTED
    for name, form in _FORMS:
        try:
            if entry.get(name) is not None:
                row[name] = form(entry[name])
        except (ValueError, TypeError, OverflowError, OSError):
            raise rows.impossible(name) from None
    level = row["level"]
    _require("level", level in (*Level, DAILY, IMPORTED, PUZZLE))
    _require("day", row["day"] or level != DAILY)
    row["origin"] = level if level in (DAILY, IMPORTED, PUZZLE) else NUMBERED
    if level == PUZZLE:
        row["theme"] = row["theme"] or ""
        if "skipped" not in entry:  # earlier releases said so with `repeat`
            row |= {"skipped": row["repeat"], "repeat": False}
    # Earlier releases had a marked position, and kept the tries from it apart.
    marked = _joined(",", entry.get("marked_lines") or []) or _joined(" ", entry.get("mark") or [])
    row["detours"] = f"{row['detours'] or ''},{marked}"
    return row


def _require(field: str, condition: object) -> None:
    if not condition:
        raise rows.impossible(field)
