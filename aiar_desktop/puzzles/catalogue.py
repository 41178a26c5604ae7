"""The shipped puzzles. Once released a file never changes, since numbers rest on it."""

import json
from datetime import date
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple, Self

from aiar_desktop.engine.cards import Card, Move, move_from_text
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.games import ALL_IN_A_ROW
from aiar_desktop.engine.one_pile.position import PilePosition
from aiar_desktop.engine.one_pile.rules import PileRules
from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.engine.rules import Rules
from aiar_desktop.files import resource

FILES = tuple(resource("puzzles", part, f"{ALL_IN_A_ROW.name}.jsonl") for part in ("1", "2"))
"""The numbers run on from one to the next."""
LABELS_FILE = resource("puzzles", "labels.jsonl")
"""Each puzzle's present rating and theme. Those in FILES are the ones that it was released with."""
FEWEST_CARDS: Final = 8
MOST_CARDS: Final = 30


class Label(NamedTuple):
    rating: int
    theme: str
    """A `Theme`, or empty."""

    def json(self) -> str:
        return json.dumps(self)


class Puzzle(NamedTuple):
    position: PilePosition
    line: tuple[Move, ...]
    """The proof that it can be won."""
    rating: int
    theme: str
    source: str
    """The code of the deal that it arose in."""

    @classmethod
    def from_json(cls, text: str) -> Self:
        row = json.loads(text)
        columns = tuple(tuple(map(Card.from_text, each.split())) for each in row["columns"])
        position = PilePosition(ALL_IN_A_ROW, columns, Card.from_text(row["top"]))
        line = tuple(map(move_from_text, row["line"].split()))
        return cls(position, line, row["rating"], row["theme"], row["source"])

    def json(self) -> str:
        return json.dumps(
            {
                "top": str(self.position.top),
                "columns": [" ".join(map(str, column)) for column in self.position.columns],
                "line": " ".join(map(str, self.line)),
                "rating": self.rating,
                "theme": self.theme,
                "source": self.source,
            }
        )


def puzzle_count() -> int:
    return len(_rows())


def puzzle(number: int) -> Puzzle:
    """They are numbered from 1. Raises ValueError if there is no such puzzle."""
    if not 1 <= number <= puzzle_count():
        raise PhrasedError(Phrase("puzzle numbers run from 1 to {last}", last=puzzle_count()))
    rating, theme = labels()[number]
    return Puzzle.from_json(_rows()[number - 1])._replace(rating=rating, theme=theme)


def as_released() -> list[Puzzle]:
    return list(map(Puzzle.from_json, _rows()))


@cache
def labels() -> dict[int, Label]:
    """By number."""
    return {number: Label(*json.loads(row)) for number, row in enumerate(_read(LABELS_FILE), 1)}


def number_of_the_day(day: date) -> int:
    order = _days_order()
    return order[day.toordinal() % len(order)]


def makes_puzzles(rules: Rules) -> bool:
    """Whether a mistake in this game can be worked out as a puzzle."""
    return isinstance(rules, PileRules) and not rules.hides_cards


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
