"""The history as JSON and CSV, and JSON read back in."""

import csv
import json
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from typing import Any, TextIO

from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.engine.typed_text import decode
from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.rows import Row, record_of, row_of

Writer = Callable[[Iterable[Row], TextIO], None]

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
)

_GAMES = "started IS NOT NULL AND origin != 'puzzle'"
_ID = re.compile(r"[0-9a-f]{32}")
_LARGEST = 10**9
"""No count or number of seconds in a real history comes near this."""
_YEARS = range(1971, 3000)


def entries(database: sqlite3.Connection) -> Iterator[Row]:
    """Every game that counts, oldest first, in the form that other programs see."""
    query = f"SELECT {', '.join(FIELDS)} FROM games WHERE {_GAMES} ORDER BY started"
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
        }


def write_json(games: Iterable[Row], file: TextIO) -> None:
    file.write(f'{{"format": "{FORMAT}", "version": {VERSION}, "games": [\n')
    file.write(",\n".join(map(json.dumps, games)))
    file.write("\n]}\n")


def write_csv(games: Iterable[Row], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(FIELDS)
    writer.writerows([_cell(name, game[name]) for name in FIELDS] for game in games)


def read_json(data: bytes) -> Iterator[Row]:
    """The finished games of an export, each checked by replay. Raises PhrasedError."""
    for number, entry in enumerate(_games_in(decode(data)), 1):
        try:
            row = _row(entry)
        except KeyError as error:
            raise PhrasedError(
                Phrase("game {number} has no {field}", number=number, field=error)
            ) from None
        except (ValueError, TypeError, AttributeError, OverflowError) as error:
            cause = getattr(error, "phrase", error)
            raise PhrasedError(
                Phrase("game {number}: {cause}", number=number, cause=cause)
            ) from None
        # A game in progress belongs to the table that it is on.
        if row["outcome"] != Outcome.PLAYING:
            yield row


def _games_in(text: str) -> list[Any]:
    try:
        export = json.loads(text)
    except json.JSONDecodeError as error:
        raise PhrasedError(Phrase("line {line}: not valid JSON", line=error.lineno)) from None
    except (ValueError, RecursionError):
        export = None
    match export:
        case {"format": name, "version": int(version), "games": list(games)} if name == FORMAT:
            if version > VERSION:
                raise PhrasedError(Phrase("it is from a newer version of All in a Row"))
            return games
    raise PhrasedError(Phrase("it is not a history exported by All in a Row"))


def _row(entry: dict[str, Any]) -> Row:
    _require("id", _ID.fullmatch(entry["id"]))
    for name in ("hints", "undos", "seconds"):
        kind = float | int if name == "seconds" else int
        _require(name, isinstance(entry[name], kind) and 0 <= entry[name] < _LARGEST)
    _require("number", isinstance(entry["number"], int | None))
    playing = entry["outcome"] == Outcome.PLAYING
    record = record_of(
        entry
        | {
            "started": _moment(entry, "started"),
            "ended": None if playing else _moment(entry, "ended"),
            "moves": " ".join(entry["moves"]),
            "redo": " ".join(entry["redo"]),
            "practice_moves": None,
            "restarted_from": 0,
            "origin": entry["level"] if entry["level"] in ("daily", "imported") else "numbered",
            "wraps": entry["game"] != "golf",
            "detours": "",
            "edition": 1,
            "paused": False,
            "fewest_left": entry["cards_left"],
        }
    )
    _require("outcome", record.game.position.is_won == (record.outcome is Outcome.WON))
    winnable, best = entry.get("winnable"), entry.get("best_score")
    _require("winnable", isinstance(winnable, bool | None))
    _require("best_score", best is None or (isinstance(best, int) and 0 <= best < _LARGEST))
    return row_of(record) | {"winnable": winnable, "best_score": best}


def _require(field: str, condition: object) -> None:
    if not condition:
        raise PhrasedError(Phrase("'{field}' has an impossible value", field=field))


def _stamp(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="microseconds")


def _moment(entry: dict[str, Any], field: str) -> float:
    moment = datetime.fromisoformat(entry[field])
    _require(field, moment.year in _YEARS)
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
