"""The shipped puzzles. Once released a file never changes, since numbers rest on it."""

import json
from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple, Self

from aiar_desktop.engine.cards import Move, move_from_text
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import load
from aiar_desktop.files import resource
from aiar_desktop.games import FIRST_GAME

FILES = tuple(resource("puzzles", part, f"{FIRST_GAME.name}.jsonl") for part in ("1", "2"))
"""The numbers run on from one to the next."""
LABELS_FILE = resource("puzzles", "labels.jsonl")
"""Each puzzle's present rating and theme. Those in FILES are the ones that it was released with."""
MOST_CARDS: Final = 30


class Label(NamedTuple):
    rating: int
    theme: str
    """A `Theme`, or empty."""


class Puzzle(NamedTuple):
    position: Position
    line: tuple[Move, ...]
    """The proof that it can be won."""
    rating: int
    theme: str
    source: str
    """The code of the deal that it arose in."""

    @classmethod
    def from_json(cls, text: str) -> Self:
        row = json.loads(text)
        position = table_of(row["top"], row["columns"])
        line = tuple(map(move_from_text, row["line"].split()))
        return cls(position, line, row["rating"], row["theme"], row["source"])


def table_of(top: str, columns: Sequence[str]) -> Position:
    """Of the game that has puzzles and lessons. In a column, the front card comes last."""
    position: Position = load(FIRST_GAME.parts.puzzles)(FIRST_GAME, top, columns)
    return position


def puzzle_count() -> int:
    return len(_rows())


def puzzle(number: int) -> Puzzle:
    """They are numbered from 1. Raises ValueError if there is no such puzzle."""
    if not 1 <= number <= puzzle_count():
        raise PhrasedError(Phrase("puzzle numbers run from 1 to {last}", last=puzzle_count()))
    rating, theme = labels()[number]
    return Puzzle.from_json(_rows()[number - 1])._replace(rating=rating, theme=theme)


@cache
def labels() -> dict[int, Label]:
    """By number."""
    return {number: Label(*json.loads(row)) for number, row in enumerate(_read(LABELS_FILE), 1)}


def number_of_the_day(day: date) -> int:
    order = _days_order()
    return order[day.toordinal() % len(order)]


@cache
def _days_order() -> list[int]:
    """The first file's middle half by its own ratings, so that a date keeps its puzzle for ever."""
    ratings = {number: json.loads(row)["rating"] for number, row in enumerate(_read(FILES[0]), 1)}
    by_rating = sorted(ratings, key=ratings.__getitem__)
    quarter = len(by_rating) // 4
    return Dice("puzzle of the day").shuffled(by_rating[quarter:-quarter])


@cache
def _rows() -> list[str]:
    return [row for file in FILES for row in _read(file)]


def _read(file: Path) -> list[str]:
    return file.read_text(encoding="ascii").splitlines()
