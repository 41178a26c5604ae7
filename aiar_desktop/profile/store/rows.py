"""A record as a row of plain values, the form that it has in the database."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, replace
from enum import StrEnum
from functools import lru_cache, partial
from itertools import groupby
from types import NoneType
from typing import Any, NamedTuple, get_args

from aiar_desktop.daily.days import day_from_text
from aiar_desktop.engine.board_text import board_key, read_stored_board
from aiar_desktop.engine.cards import DRAW, Move, move_from_text
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.engine.position import Position
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.origin import Daily, Imported, Origin, PuzzleOrigin
from aiar_desktop.profile.record import Line, Outcome, Record, Timestamp

Row = dict[str, Any]

NUMBERED, DAILY, IMPORTED, PUZZLE = "numbered", "daily", "imported", "puzzle"
"""The values of `origin`. All but the first also stand in `level`, since such deals have none."""

UNPLAYABLE = (ValueError, KeyError, TypeError, AttributeError)
"""What `record_of` may raise for a damaged row."""

LARGEST = 10**9
"""No count or number of seconds in a real history comes near this."""
LAST_TIMESTAMP = 32 * 10**9
"""Shortly before the year 3000."""

_ORIGIN_FIELDS = ("number", "edition", "day", "rating", "theme")
_move = lru_cache(maxsize=4096)(move_from_text)
_word = lru_cache(maxsize=4096)(str)


class Delivery(StrEnum):
    """What became of a Daily Challenge's result on its way to a server."""

    WAITING = "waiting"
    SENT = "sent"
    REFUSED = "refused"
    ELSEWHERE = "elsewhere"
    """It was imported. Sending it too would put the player on the leaderboard twice."""


def words(moves: Iterable[Move]) -> str:
    return " ".join(map(_word, moves))


def moves_of(text: str) -> Line:
    return tuple(map(_move, text.split()))


def impossible(field: str) -> PhrasedError:
    return PhrasedError(Phrase("'{field}' has an impossible value", field=field))


def _checked(kinds: tuple[type, ...], limit: int | None, value: Any) -> Any:
    if not isinstance(value, kinds) or (limit and not 0 <= value < limit):  # type: ignore[operator]
        raise ValueError
    return value


class _Kind(NamedTuple):
    read: Callable[[Any], Any]
    """Raises one of UNPLAYABLE for a value that `write` cannot have given."""
    write: Callable[[Any], Any] = lambda value: value


_KINDS: dict[object, _Kind] = {
    bool: _Kind(lambda value: bool(_checked((int,), 2, value))),
    int: _Kind(partial(_checked, (int,), LARGEST)),
    float: _Kind(partial(_checked, (int, float), LARGEST)),
    Timestamp: _Kind(partial(_checked, (int, float), LAST_TIMESTAMP)),
    str: _Kind(partial(_checked, (str,), None)),
    Outcome: _Kind(Outcome, str),
    Line: _Kind(moves_of, words),
    tuple[Line, ...]: _Kind(
        lambda text: tuple(moves_of(line) for line in text.split(",") if line),
        lambda lines: ",".join(map(words, lines)),
    ),
}


class StoredField(NamedTuple):
    name: str
    kind: object
    """The type of its value in a record, None aside."""
    optional: bool = False

    @classmethod
    def of(cls, name: str, annotation: object) -> "StoredField":
        optional = NoneType in get_args(annotation)
        return cls(name, get_args(annotation)[0] if optional else annotation, optional)

    def write(self, value: object) -> object:
        return None if value is None else _KINDS[self.kind].write(value)

    def read(self, row: Mapping[str, Any]) -> Any:
        value = row[self.name]
        try:
            return None if value is None and self.optional else _KINDS[self.kind].read(value)
        except UNPLAYABLE:
            raise impossible(self.name) from None


RECORD_FIELDS = tuple(
    StoredField.of(field.name, field.type)
    for field in fields(Record)
    if field.name not in ("game", "origin", "practice")
)
"""The fields of a record that take one column each."""


def row_of(record: Record) -> Row:
    game, practice = record.game, record.practice
    return {
        **{column.name: column.write(getattr(record, column.name)) for column in RECORD_FIELDS},
        **dict.fromkeys(_ORIGIN_FIELDS),
        **_origin_fields(record.origin),
        "game": record.rules.name,
        "variant": record.rules.variant,
        "board": board_key(game.start),
        "moves": words(game.moves),
        "redo": words(game.redo_moves),
        "practice_moves": words(practice.moves) if practice else None,
        "practice_redo": words(practice.redo_moves) if practice else None,
        "restarted_from": record.on_table.restarted_from,
        "ranked": record.ranked,
        "cards_left": game.position.cards_left,
        "score": game.position.score,
        "longest_run": _longest_run(record) if record.rules.has_runs else None,
    }


def _longest_run(record: Record) -> int:
    """The most cards played without a draw, on any try."""
    lines = (record.game.line, *record.detours)
    stretches = (each for line in lines for each in groupby(line, lambda move: move is DRAW))
    return max((len(list(moves)) for drawn, moves in stretches if not drawn), default=0)


def result_score(row: Mapping[str, Any]) -> int:
    """The score of `Record.result`, without replaying the game."""
    further = row["cards_left"] - row["fewest_left"] if row["ended"] and not row["ranked"] else 0
    return int(row["score"] + further)


def record_of(row: Mapping[str, Any]) -> Record:
    """Replays its moves in the engine. Raises one of UNPLAYABLE if it is not a real game."""
    start = start_of(row)
    game, practice = _game(start, row["moves"], row["redo"]), None
    restarted_from = StoredField("restarted_from", int).read(row)
    if row["practice_moves"] is not None:
        practice = _game(start, row["practice_moves"], row["practice_redo"])
        practice = replace(practice, restarted_from=restarted_from)
    elif restarted_from:
        game = replace(game, restarted_from=restarted_from)
    plain = {column.name: column.read(row) for column in RECORD_FIELDS}
    return Record(game, _origin(row, start), practice=practice, **plain)


def start_of(row: Mapping[str, Any]) -> Position:
    """The deal of a row that has `game`, `variant` and `board`."""
    start = read_stored_board(StoredField("board", str).read(row))
    if start.rules.name != row["game"]:
        raise impossible("game")
    # An export of an earlier release names the variant only in its board.
    return replace(start, rules=start.rules.with_variant(row["variant"] or start.rules.variant))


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
        number = StoredField("number", int, optional=True).read(row)
        rating = StoredField("rating", int, optional=not number).read(row)
        return PuzzleOrigin(number, rating, StoredField("theme", str).read(row), day)
    raise ValueError(f"unknown origin {row['origin']!r}")


def _game(start: Position, moves: str, redo: str) -> Game:
    game = Game.from_moves(start, moves_of(f"{moves} {redo}"))
    return game.at(len(moves.split())) if redo else game
