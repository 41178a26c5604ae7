"""The shipped base deals of Easy, Medium and Hard."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, Self

from aiar_desktop.engine.cards import Card, Move, move_from_text
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.files import resource
from aiar_desktop.levels.level import Level

STEPS_FILE = resource("levels", "steps.json")
"""For each catalogue, a digit for each base deal."""


class BaseDeal(NamedTuple):
    deal: Position
    line: tuple[Move, ...]
    """The proof that it can be won."""

    @classmethod
    def from_json(cls, rules: Rules, text: str) -> Self:
        row = json.loads(text)
        deal = rules.lay_out([Card.from_text(word) for word in row["cards"].split()])
        return cls(deal, tuple(map(move_from_text, row["line"].split())))

    def json(self) -> str:
        words = {"cards": self.deal.cards, "line": self.line}
        return json.dumps({key: " ".join(map(str, items)) for key, items in words.items()})


@dataclass(frozen=True)
class Catalogue:
    """One edition of a level. Once released it never changes, since deal numbers rest on it."""

    rules: Rules
    level: Level
    edition: int = 1

    def __str__(self) -> str:
        return f"{self.rules.name}-{edition_name(self.level, self.edition)}"

    def __len__(self) -> int:
        return len(_rows(self.path))

    def __getitem__(self, index: int) -> BaseDeal:
        return BaseDeal.from_json(usual_rules(self.rules, self.level), _rows(self.path)[index])

    def __iter__(self) -> Iterator[BaseDeal]:
        return (self[index] for index in range(len(self)))

    @property
    def path(self) -> Path:
        return resource("levels", str(self.edition), f"{self.rules.name}-{self.level}.jsonl")

    @property
    def steps(self) -> list[int]:
        """Each base deal's step on the level."""
        return [int(digit) for digit in json.loads(STEPS_FILE.read_bytes())[str(self)]]

    def bases_on(self, step: int) -> list[int]:
        return [base for base, each in enumerate(self.steps) if each == step]


@cache
def levels_of(rules: Rules) -> list[Level]:
    """Those that the game offers: Random, and each that has a catalogue."""
    return [each for each in Level if each is Level.RANDOM or Catalogue(rules, each).path.exists()]


def usual_rules(rules: Rules, level: Level) -> Rules:
    """What the level is built for, and played by unless a variant is chosen."""
    return rules.with_variant("").at_level(level)


def edition_name(level: str, edition: int) -> str:
    """As in a deal code: `easy` for the first edition, `easy2` for the second."""
    return f"{level}{edition}" if edition > 1 else str(level)


@cache
def newest_edition(rules: Rules, level: Level) -> int:
    edition = 1
    while Catalogue(rules, level, edition + 1).path.exists():
        edition += 1
    return edition


def newest_catalogue(rules: Rules, level: Level) -> Catalogue:
    return Catalogue(rules, level, newest_edition(rules, level))


@lru_cache(maxsize=2)
def _rows(path: Path) -> list[str]:
    return path.read_text(encoding="ascii").splitlines()
