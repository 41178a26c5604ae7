"""The shipped base deals of Easy and Hard."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

from aiar_desktop.engine.cards import Card, Move, move_from_text
from aiar_desktop.engine.deals import lay_out
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.files import resource
from aiar_desktop.levels.level import Level

EDITION = 1
"""A released edition never changes. A new one goes in a folder beside it, under new level names."""
SIZE = 200


@dataclass(frozen=True)
class BaseDeal:
    deal: Position
    line: tuple[Move, ...]
    """The proof that it can be won."""

    @classmethod
    def from_json(cls, rules: Rules, text: str) -> Self:
        row = json.loads(text)
        deal = lay_out(rules, [Card.from_text(word) for word in row["cards"].split()])
        return cls(deal, tuple(map(move_from_text, row["line"].split())))

    def json(self) -> str:
        words = {"cards": self.deal.cards, "line": self.line}
        return json.dumps({key: " ".join(map(str, items)) for key, items in words.items()})


def catalogue_path(rules: Rules, level: Level) -> Path:
    return resource("levels", str(EDITION), f"{rules.name}-{level}.jsonl")


def base_deal(rules: Rules, level: Level, index: int) -> BaseDeal:
    return BaseDeal.from_json(rules, _rows(rules, level)[index])


@cache
def _rows(rules: Rules, level: Level) -> list[str]:
    return catalogue_path(rules, level).read_text(encoding="ascii").splitlines()
