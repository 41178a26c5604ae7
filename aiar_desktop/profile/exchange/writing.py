"""The history as JSON and CSV. docs/files.md explains the fields."""

import csv
import json
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from typing import Any, TextIO

from aiar_desktop.profile.record import Line, Record, Timestamp
from aiar_desktop.profile.store import bulk
from aiar_desktop.profile.store.rows import RECORD_FIELDS, Row, StoredField

Writer = Callable[[Iterable[Row], Iterable[Row], TextIO], None]
"""Takes the games, the puzzles and the file."""

FORMAT, VERSION = "all-in-a-row-history", 1

_FIRST_FIELDS = (
    *("id", "game", "level", "number", "day", "ranked", "started", "ended", "outcome", "seconds"),
    *("hints", "undos", "cards_left", "score", "winnable", "best_score", "repeat"),
    *("board", "moves", "redo", "edition", "fewest_left"),
)
FIELDS = (*_FIRST_FIELDS, "variant")
"""The columns of the CSV."""
_ALWAYS = (*_FIRST_FIELDS, "detours", "rating", "theme")
"""Other programs may rely on these. Every later field is left out where it has its default."""

DEFAULTS: Row = {"variant": ""} | {
    column.name: column.write(getattr(Record, column.name))
    for column in RECORD_FIELDS
    if column.name not in _ALWAYS
}
CONVERTED = (
    *RECORD_FIELDS,
    StoredField("moves", Line),
    StoredField("redo", Line),
    StoredField("ranked", bool),
    StoredField("winnable", bool, optional=True),
)
"""The columns whose form in JSON follows from their kind."""

_AS_JSON: dict[object, Callable[[Any], object]] = {
    bool: bool,
    float: lambda seconds: round(seconds, 3),
    Timestamp: lambda when: datetime.fromtimestamp(when, UTC).isoformat(timespec="microseconds"),
    Line: str.split,
    tuple[Line, ...]: lambda text: [line for line in text.split(",") if line],
}


def entries(database: sqlite3.Connection, puzzles: bool = False) -> Iterator[Row]:
    """Every game that counts, or every puzzle, oldest first, as other programs see them."""
    forms = [(each.name, _AS_JSON[each.kind]) for each in CONVERTED if each.kind in _AS_JSON]
    for entry in bulk.started_games(database, (*_ALWAYS, *DEFAULTS), puzzles):
        for name, default in DEFAULTS.items():
            # A puzzle without `skipped` would be read as one of an earlier release.
            if entry[name] == default and not (puzzles and name == "skipped"):
                del entry[name]
        for name, form in forms:
            if entry.get(name) is not None:
                entry[name] = form(entry[name])
        yield entry


def write_json(games: Iterable[Row], puzzles: Iterable[Row], file: TextIO) -> None:
    file.write(f'{{"format": "{FORMAT}", "version": {VERSION}')
    for name, listed in (("games", games), ("puzzles", puzzles)):
        file.write(f', "{name}": [')
        file.writelines(
            f"{',' if at else ''}\n{json.dumps(each)}" for at, each in enumerate(listed)
        )
        file.write("\n]")
    file.write("}\n")


def write_csv(games: Iterable[Row], puzzles: Iterable[Row], file: TextIO) -> None:
    """Puzzles are left out."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(FIELDS)
    writer.writerows([_cell(name, game.get(name)) for name in FIELDS] for game in games)


def _cell(name: str, value: object) -> object:
    """Keep a spreadsheet from running text as a formula, or reading an id as a number."""
    if isinstance(value, list):
        value = " ".join(value)
    if isinstance(value, str) and value:
        number_like = name == "id" and re.fullmatch(r"\d+(e\d+)?", value)
        if number_like or value.lstrip()[:1] in "=+-@":
            return f"'{value}"
    return value
