"""The history as JSON and CSV, and JSON read back in."""

import csv
import json
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from typing import TextIO

from aiar_desktop.engine.board_text import read_stored_board
from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.rows import DAILY, IMPORTED, NUMBERED, PUZZLE, Row, record_of, row_of

Writer = Callable[[Iterable[Row], Iterable[Row], TextIO], None]
"""Takes the games, the puzzles and the file."""

FORMAT, VERSION = "all-in-a-row-history", 1

FIELDS = (
    "id",
    "game",
    "level",
    "number",
    "day",
    "ranked",
    "started",
    "ended",
    "outcome",
    "seconds",
    "hints",
    "undos",
    "cards_left",
    "score",
    "winnable",
    "best_score",
    "repeat",
    "board",
    "moves",
    "redo",
    "edition",
    "fewest_left",
)
_ONLY_IN_JSON = ("detours", "rating", "theme")

_NOTHING = type(None)
_KINDS: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(("id", "game", "level", "outcome", "board", "started"), (str,)),
    **dict.fromkeys(("moves", "redo", "detours"), (list,)),
    **dict.fromkeys(("hints", "undos", "ranked", "repeat"), (int,)),
    **dict.fromkeys(("day", "ended", "theme"), (str, _NOTHING)),
    **dict.fromkeys(("number", "edition", "rating", "best_score", "fewest_left"), (int, _NOTHING)),
    "seconds": (int, float),
    "winnable": (bool, _NOTHING),
}
_IF_LEFT_OUT: Row = {
    **dict.fromkeys(("winnable", "best_score", "fewest_left", "rating", "theme", "ended", "day")),
    "ranked": False,
    "edition": 1,
    "detours": [],
}
_READ = object()
"""Takes the place of a game that has been handed over."""
_ID = re.compile(r"[0-9a-f]{32}")
_LARGEST = 10**9
"""No count or number of seconds in a real history comes near this."""
_YEARS = range(1971, 3000)


def entries(database: sqlite3.Connection, puzzles: bool = False) -> Iterator[Row]:
    """Every game that counts, or every puzzle, oldest first, as other programs see them."""
    query = f"""
        SELECT {", ".join(FIELDS + _ONLY_IN_JSON)} FROM games
        WHERE started IS NOT NULL AND origin {"=" if puzzles else "!="} '{PUZZLE}' ORDER BY started
    """
    for row in database.execute(query):
        yield dict(row) | {
            "started": _stamp(row["started"]),
            "ended": row["ended"] and _stamp(row["ended"]),
            "seconds": round(row["seconds"], 3),
            "winnable": None if row["winnable"] is None else bool(row["winnable"]),
            "ranked": bool(row["ranked"]),
            "repeat": bool(row["repeat"]),
            "moves": row["moves"].split(),
            "redo": row["redo"].split(),
            "detours": [line for line in row["detours"].split(",") if line],
        }


def write_json(games: Iterable[Row], puzzles: Iterable[Row], file: TextIO) -> None:
    file.write(f'{{"format": "{FORMAT}", "version": {VERSION}')
    for name, listed in (("games", games), ("puzzles", puzzles)):
        file.write(f', "{name}": [')
        file.writelines(f"{',' * bool(at)}\n{json.dumps(each)}" for at, each in enumerate(listed))
        file.write("\n]")
    file.write("}\n")


def write_csv(games: Iterable[Row], puzzles: Iterable[Row], file: TextIO) -> None:
    """The games alone."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(FIELDS)
    writer.writerows([_cell(name, game[name]) for name in FIELDS] for game in games)


def read_json(text: str, take: Callable[[Row | None], None]) -> None:
    """Hand over each game of an export, checked by replay; None for one that is unfinished.

    They are handed over as they are read, so that a long history is never held whole. Raises
    PhrasedError, and then nothing that was handed over may be used.
    """
    numbers, faults = count(1), list[Phrase]()

    def read(entry: Row) -> object:
        if "format" in entry or "games" in entry:
            return entry
        number = next(numbers)
        try:
            row = None if faults else _row(entry)
        except (ValueError, TypeError, KeyError, OverflowError) as error:
            cause = getattr(error, "phrase", error)
            faults.append(Phrase("game {number}: {cause}", number=number, cause=cause))
        else:
            take(row)
        return _READ

    try:
        export = json.loads(text, object_hook=read)
    except json.JSONDecodeError as error:
        raise PhrasedError(Phrase("line {line}: not valid JSON", line=error.lineno)) from None
    except (ValueError, RecursionError):
        export = None
    match export:
        case {"format": name, "version": int(version), "games": list(games)} if name == FORMAT:
            if version > VERSION:
                raise PhrasedError(Phrase("it is from a newer version of All in a Row"))
            if faults:
                raise PhrasedError(faults[0])
            if all(game is _READ for game in games):
                return
    raise PhrasedError(Phrase("it is not a history exported by All in a Row"))


def _row(entry: Row) -> Row | None:
    entry = _IF_LEFT_OUT | entry
    _check_fields(entry)
    if entry["outcome"] == Outcome.PLAYING:
        return None  # a game in progress belongs to the table that it is on
    rules = read_stored_board(entry["board"]).rules
    _require("game", entry["game"] == rules.name)
    record = record_of(
        entry
        | {name: _moment(entry, name) for name in ("started", "ended")}
        | {name: " ".join(entry[name]) for name in ("moves", "redo")}
        | {
            "origin": entry["level"] if entry["level"] in (DAILY, IMPORTED, PUZZLE) else NUMBERED,
            "detours": ",".join(entry["detours"]),
            "theme": entry["theme"] or "",
            "wraps": rules.wraps,
            "practice_moves": None,
            "restarted_from": 0,
            "paused": False,
        }
    )
    _require("outcome", record.game.position.is_won == (record.outcome is Outcome.WON))
    _require("rating", not (record.puzzle and entry["number"]) or entry["rating"])
    furthest = record.game.positions[-1].cards_left
    return row_of(record) | {
        "fewest_left": min(furthest, entry["fewest_left"] or furthest),
        "winnable": entry["winnable"],
        "best_score": entry["best_score"],
    }


def _check_fields(entry: Row) -> None:
    for name, kinds in _KINDS.items():
        if name not in entry:
            raise PhrasedError(Phrase("'{field}' is missing", field=name))
        value = entry[name]
        _require(name, isinstance(value, kinds))
        _require(name, not isinstance(value, int | float) or 0 <= value < _LARGEST)
        _require(name, not isinstance(value, list) or all(isinstance(w, str) for w in value))
    _require("id", _ID.fullmatch(entry["id"]))
    _require("outcome", entry["outcome"] in list(Outcome))
    _require("level", entry["level"] in (*Level, DAILY, IMPORTED, PUZZLE))
    _require("day", entry["day"] or entry["level"] != DAILY)


def _require(field: str, condition: object) -> None:
    if not condition:
        raise _impossible(field)


def _impossible(field: str) -> PhrasedError:
    return PhrasedError(Phrase("'{field}' has an impossible value", field=field))


def _stamp(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="microseconds")


def _moment(entry: Row, field: str) -> float:
    moment = None
    with suppress(ValueError, TypeError):
        moment = datetime.fromisoformat(entry[field])
    if moment is None or moment.year not in _YEARS:
        raise _impossible(field)
    return moment.timestamp()


def _cell(name: str, value: object) -> object:
    """Keep a spreadsheet from running text as a formula, or reading an id as a number."""
    if isinstance(value, list):
        value = " ".join(value)
    if isinstance(value, str) and value:
        number_like = name == "id" and re.fullmatch(r"\d+(e\d+)?", value)
        if number_like or value.lstrip()[:1] in "=+-@":
            return f"'{value}"
    return value
