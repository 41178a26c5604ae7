"""A deal's name: its game, level and number."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from aiar_desktop.engine.deals import LAST_DEAL, shuffled_deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.games import GAMES
from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels import catalogue
from aiar_desktop.levels.disguise import disguised
from aiar_desktop.levels.level import Level

_GAP = r"[\s_/:#\u2010-\u2015-]"
_GAME_NAMES = "|".join(name.replace("-", _GAP) for name in GAMES)
_CODE = rf"({_GAME_NAMES}){_GAP}+({'|'.join(Level)}){_GAP}+([0-9]+)"


@dataclass(frozen=True)
class DealCode:
    rules: Rules
    level: Level
    number: int

    def __post_init__(self) -> None:
        if type(self.number) is not int or not 1 <= self.number <= LAST_DEAL:
            raise PhrasedError(Phrase("deal numbers run from 1 to 999,999,999"))

    def __str__(self) -> str:
        return f"{self.rules.name}-{self.level}-{self.number}"

    @classmethod
    def find_in(cls, text: str) -> Self | None:
        """The first code in a friend's message. Raises ValueError if its number is no deal."""
        match = re.search(_CODE, text.lower())
        if not match:
            return None
        return cls(GAMES[re.sub(_GAP, "-", match[1])], Level(match[2]), int(match[3][:20]))

    @classmethod
    def fresh(cls, rules: Rules, level: Level, met: Sequence[int] = ()) -> Self:
        """Any deal on a base deal not among `met`; when none is left, on the first of them."""
        luck = Random()
        if level is Level.RANDOM:
            return cls(rules, level, luck.randint(1, LAST_DEAL))
        base = luck.choice(list(set(range(catalogue.SIZE)).difference(met) or met[:1]))
        return cls(rules, level, luck.randrange(base + 1, LAST_DEAL + 1, catalogue.SIZE))

    @property
    def base(self) -> int | None:
        """Which deal of the level's catalogue this one disguises."""
        return None if self.level is Level.RANDOM else (self.number - 1) % catalogue.SIZE

    def deal(self) -> Position:
        if self.base is None:
            return shuffled_deal(self.rules, self.number)
        base = catalogue.base_deal(self.rules, self.level, self.base)
        return disguised(base.deal, Dice("disguise", self.rules.name, self.level, self.number))


def deal(game: str, number: int, *, level: str = "random") -> Position:
    """The deal of that game, number and level. Raises ValueError if there is none."""
    if game not in GAMES:
        raise ValueError(f"unknown game {game!r}: choose from {', '.join(GAMES)}")
    return DealCode(GAMES[game], Level(level), number).deal()
