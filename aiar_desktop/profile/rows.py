"""A record as a row of plain values: the form it has in the database and in exports."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from aiar_desktop.daily.days import day_from_text
from aiar_desktop.engine.board_text import board_key, read_stored_board
from aiar_desktop.engine.cards import Move, move_from_text
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.games import RULES
from aiar_desktop.engine.position import Position
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.origin import Daily, Imported, Origin, PuzzleOrigin
from aiar_desktop.profile.record import Outcome, Record

Row = dict[str, Any]

NUMBERED, DAILY, IMPORTED, PUZZLE = "numbered", "daily", "imported", "puzzle"
"""The values of `origin`. All but the first also stand in `level`, since such deals have none."""

UNPLAYABLE = (ValueError, KeyError, TypeError, AttributeError)
"""What `record_of` may raise for a damaged row."""

_PLAIN_FIELDS = ("id", "started", "ended", "seconds", "hints", "undos", "fewest_left")
_ORIGIN_FIELDS = ("number", "edition", "day", "rating", "theme")


def row_of(record: Record) -> Row:
    game, practice = record.game, record.practice
    return {
        **{name: getattr(record, name) for name in _PLAIN_FIELDS},
        **dict.fromkeys(_ORIGIN_FIELDS),
        **_origin_fields(record.origin),
        "game": record.rules.name,
        "wraps": record.rules.wraps,
        "board": board_key(game.start),
        "moves": words(game.moves),
        "redo": words(game.redo_moves),
        "detours": ",".join(map(words, record.detours)),
        "practice_moves": words(practice.moves) if practice else None,
        "practice_redo": words(practice.redo_moves) if practice else None,
        "restarted_from": record.on_table.restarted_from,
        "outcome": record.outcome.value,
        "repeat": record.repeat,
        "paused": record.paused,
        "ranked": record.ranked,
        "cards_left": game.position.cards_left,
        "score": game.position.score,
    }


def record_of(row: Mapping[str, Any]) -> Record:
    """Replays its moves in the engine. Raises one of UNPLAYABLE if it is not a real game."""
    start = start_of(row)
    game = _game(start, row["moves"], row["redo"])
    practice = None
    if row["practice_moves"] is not None:
        practice = _game(start, row["practice_moves"], row["practice_redo"])
        practice = replace(practice, restarted_from=row["restarted_from"])
    else:
        game = replace(game, restarted_from=row["restarted_from"])
    return Record(
        game,
        _origin(row, start),
        repeat=bool(row["repeat"]),
        outcome=Outcome(row["outcome"]),
        practice=practice,
        detours=tuple(moves_of(line) for line in row["detours"].split(",") if line),
        paused=bool(row["paused"]),
        **{name: row[name] for name in _PLAIN_FIELDS},
    )


def start_of(row: Mapping[str, Any]) -> Position:
    """The deal of a row that has `game`, `wraps` and `board`."""
    rules = RULES[row["game"]].wrapping(bool(row["wraps"]))
    return replace(read_stored_board(row["board"]), rules=rules)


def insert_statement(into: str, row: Row) -> str:
    """SQL whose parameters are the row's fields."""
    return f"INSERT {into} ({', '.join(row)}) VALUES ({', '.join(f':{name}' for name in row)})"


def words(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def moves_of(text: str) -> tuple[Move, ...]:
    return tuple(map(move_from_text, text.split()))


def _origin_fields(origin: Origin) -> Row:
    match origin:
        case DealCode(level=level, number=number, edition=edition):
            return {"origin": NUMBERED, "level": level.value, "number": number, "edition": edition}
        case Daily(day):
            return {"origin": DAILY, "level": DAILY, "day": day.isoformat()}
        case Imported():
            return {"origin": IMPORTED, "level": IMPORTED}
        case PuzzleOrigin(number, rating, theme, date):
            puzzle = {"number": number, "rating": rating, "theme": theme}
            return {"origin": PUZZLE, "level": PUZZLE, "day": date and date.isoformat(), **puzzle}
    raise ValueError("a lesson is never saved")


def _origin(row: Mapping[str, Any], start: Position) -> Origin:
    if row["origin"] == NUMBERED:
        return DealCode(start.rules, Level(row["level"]), row["number"], row["edition"])
    if row["origin"] == DAILY:
        return Daily(day_from_text(row["day"]), bool(row["ranked"]))
    if row["origin"] == IMPORTED:
        return Imported()
    if row["origin"] == PUZZLE:
        day = day_from_text(row["day"]) if row["day"] else None
        return PuzzleOrigin(row["number"], row["rating"], row["theme"], day)
    raise ValueError(f"unknown origin {row['origin']!r}")


def _game(start: Position, moves: str, redo: str) -> Game:
    return Game.from_moves(start, moves_of(f"{moves} {redo}")).at(len(moves.split()))
