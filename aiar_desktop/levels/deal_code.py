"""A deal's name: its game, level, edition and number."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from aiar_desktop.engine.deals import LAST_DEAL, shuffled_deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.games import RULES, rules_named
from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.catalogue import Catalogue, edition_name, newest_edition
from aiar_desktop.levels.level import Level, level_named

_GAP = r"[\s_/:#\u2010-\u2015-]"
_GAMES_WITHOUT_GAPS = {name.replace("-", ""): rules for name, rules in RULES.items()}
_GAME_NAMES = "|".join(name.replace("-", f"{_GAP}*") for name in RULES)
_CODE = rf"({_GAME_NAMES}){_GAP}+({'|'.join(Level)})([0-9]*){_GAP}+([0-9]+)"


@dataclass(frozen=True)
class DealCode:
    rules: Rules
    """Always the variant that the level is played by, whichever was given."""
    level: Level
    number: int
    edition: int = 1

    def __post_init__(self) -> None:
        if type(self.number) is not int or not 1 <= self.number <= LAST_DEAL:
            raise PhrasedError(Phrase("deal numbers run from 1 to 999,999,999"))
        _check_edition(self.rules, self.level, self.edition)
        object.__setattr__(self, "rules", self.rules.at_level(self.level))

    def __str__(self) -> str:
        return f"{self.rules.name}-{edition_name(self.level, self.edition)}-{self.number}"

    @classmethod
    def find_in(cls, text: str) -> Self | None:
        """The first code in a friend's message. Raises ValueError if it names no deal."""
        match = re.search(_CODE, text.lower())
        if not match:
            return None
        game, level, edition, number = match.groups()
        rules = _GAMES_WITHOUT_GAPS[re.sub(_GAP, "", game)]
        return cls(rules, Level(level), int(number[:20]), int(edition[:20] or 1))

    @classmethod
    def fresh(
        cls,
        rules: Rules,
        level: Level,
        met: Sequence[int] | None = None,
        edition: int | None = None,
    ) -> Self:
        """Any deal of the level, from its newest edition unless another is named.

        `met` lists the base deals of that edition that a player has seen, the one seen longest
        ago first. The player gets the gentlest few, then the others, and only then a repeat.
        """
        luck = Random()
        edition = newest_edition(rules, level) if edition is None else edition
        _check_edition(rules, level, edition)
        if level is Level.RANDOM:
            return cls(rules, level, luck.randint(1, LAST_DEAL))
        catalogue = Catalogue(rules, level, edition)
        base = luck.choice(range(len(catalogue)) if met is None else _bases_due(catalogue, met))
        return cls(rules, level, luck.randrange(base + 1, LAST_DEAL + 1, len(catalogue)), edition)

    @property
    def base(self) -> int | None:
        """Which deal of the edition's catalogue this one disguises."""
        return None if self.level is Level.RANDOM else (self.number - 1) % len(self._catalogue)

    def deal(self) -> Position:
        if self.base is None:
            return shuffled_deal(self.rules, self.number)
        seed = (self.rules.name, edition_name(self.level, self.edition), self.number)
        return self._catalogue[self.base].deal.disguised(Dice("disguise", *seed))

    @property
    def _catalogue(self) -> Catalogue:
        return Catalogue(self.rules, self.level, self.edition)


def _check_edition(rules: Rules, level: Level, edition: int) -> None:
    newest = newest_edition(rules, level)
    if type(edition) is not int or not 1 <= edition <= newest:
        raise PhrasedError(
            Phrase(
                "this level of {game} has no edition {edition}; its newest is {newest}",
                game=rules.title,
                edition=repr(edition),
                newest=newest,
            )
        )


def _bases_due(catalogue: Catalogue, met: Sequence[int]) -> Sequence[int]:
    """The base deals from which a player's next is drawn."""
    gentlest = catalogue.gentlest()
    if len(met) < len(gentlest):
        return [base for base in gentlest if base not in met][:1]
    return list(set(range(len(catalogue))).difference(met)) or met[:1]


def deal(game: str, number: int, *, level: str = "random", edition: int = 1) -> Position:
    """The deal of that game, number, level and edition. Raises ValueError if there is none."""
    return DealCode(rules_named(game), level_named(level), number, edition).deal()
