"""The shipped puzzles. Once released they never change, since their numbers rest on them."""

import json
from datetime import date
from functools import cache
from typing import Final, NamedTuple, Self

from aiar_desktop.engine.cards import Card, Move, move_from_text
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.games import ALL_IN_A_ROW
from aiar_desktop.engine.one_pile.position import PilePosition
from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.files import resource

PATH = resource("puzzles", "1", f"{ALL_IN_A_ROW.name}.jsonl")
FEWEST_CARDS: Final = 8
MOST_CARDS: Final = 30
GENTLE: Final = 36
"""So many come first in which a wrong move may show itself at once."""


class Puzzle(NamedTuple):
    position: PilePosition
    line: tuple[Move, ...]
    """The proof that it can be won."""
    rating: int
    theme: str
    """A `Theme`, or empty."""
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
    return Puzzle.from_json(_rows()[number - 1])


@cache
def ratings() -> dict[int, int]:
    """By number."""
    return {number: json.loads(row)["rating"] for number, row in enumerate(_rows(), 1)}


def number_of_the_day(day: date) -> int:
    """From the middle half by rating, in a fixed order that takes over a year to come round."""
    by_rating = sorted(ratings(), key=ratings().__getitem__)
    quarter = len(by_rating) // 4
    order = Dice("puzzle of the day").shuffled(by_rating[quarter:-quarter])
    return order[day.toordinal() % len(order)]


@cache
def _rows() -> list[str]:
    return PATH.read_text(encoding="ascii").splitlines()
