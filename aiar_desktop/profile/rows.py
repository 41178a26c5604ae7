"""A record as a row of plain values: the form it has in the database and in exports."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from aiar_desktop.daily.days import day_from_text
from aiar_desktop.engine.board_text import read_board, write_board
from aiar_desktop.engine.cards import Move, move_from_text
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import Position
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.origin import Daily, Imported, Origin
from aiar_desktop.profile.record import Outcome, Record

Row = dict[str, Any]

IMPORTED = "imported"
"""The level of a board that came from a file or the clipboard."""
DAILY = "daily"


def row_of(record: Record) -> Row:
    game, practice = record.game, record.practice
    return {
        "id": record.id,
        "game": record.rules.name,
        "level": record.code.level.value if record.code else DAILY if record.day else IMPORTED,
        "number": record.code.number if record.code else None,
        "board": write_board(game.start),
        "moves": _words(game.moves),
        "redo": _words(game.redo_moves),
        "practice_moves": _words(practice.moves) if practice else None,
        "practice_redo": _words(practice.redo_moves) if practice else None,
        "restarted_from": record.on_table.restarted_from,
        "started": record.started,
        "ended": record.ended,
        "outcome": record.outcome.value,
        "seconds": record.seconds,
        "hints": record.hints,
        "undos": record.undos,
        "repeat": record.repeat,
        "day": record.day and record.day.isoformat(),
        "ranked": record.ranked,
        "cards_left": game.position.cards_left,
        "score": game.position.score,
    }


def record_of(row: Mapping[str, Any]) -> Record:
    """Replays every move in the engine. Raises ValueError if the row is not a real game."""
    start = read_board(row["board"])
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
        **{name: row[name] for name in ("id", "started", "ended", "seconds", "hints", "undos")},
    )


def _origin(row: Mapping[str, Any], start: Position) -> Origin:
    if row["level"] == DAILY:
        return Daily(day_from_text(row["day"]), bool(row["ranked"]))
    if row["level"] == IMPORTED:
        return Imported()
    return DealCode(start.rules, Level(row["level"]), row["number"])


def _words(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def _game(start: Position, moves: str, redo: str) -> Game:
    line = map(move_from_text, f"{moves} {redo}".split())
    return Game.from_moves(start, line).at(len(moves.split()))
