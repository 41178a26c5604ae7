"""A deal's name: its game, variant, level, edition and number."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from aiar_desktop.engine.deals import LAST_DEAL, shuffled_deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import RULES, VARIANTS, rules_named
from aiar_desktop.levels.catalogue import (
    Catalogue,
    edition_name,
    levels_of,
    newest_edition,
    usual_rules,
)
from aiar_desktop.levels.level import Level, level_named

_GAP = r"[\s_/:#\u2010-\u2015-]"
_GAMES_WITHOUT_GAPS = {name.replace("-", ""): rules for name, rules in RULES.items()}
_GAME_NAMES = "|".join(name.replace("-", f"{_GAP}*") for name in RULES)
_VARIANTS = "|".join(VARIANTS)
_CODE = (
    rf"({_GAME_NAMES}){_GAP}+(?:({_VARIANTS}){_GAP}+)?({'|'.join(Level)})([0-9]*){_GAP}+([0-9]+)"
)
_FRESH_SHUFFLES = range(10_000, 100_000)
_FRESH_DISGUISES = range(1_000, 10_000)
"""Numbers that are short enough to read aloud."""


@dataclass(frozen=True)
class DealCode:
    """Names one numbered deal."""

    rules: Rules
    """With the variant that was given, or else with the level's own."""
    level: Level
    number: int
    edition: int = 1

    def __post_init__(self) -> None:
        if type(self.number) is not int or not 1 <= self.number <= LAST_DEAL:
            raise PhrasedError(Phrase("deal numbers run from 1 to 999,999,999"))
        _check_edition(self.rules, self.level, self.edition)
        object.__setattr__(self, "rules", self.rules.at_level(self.level))

    def __str__(self) -> str:
        parts = (self.rules.name, self.variant, edition_name(self.level, self.edition), self.number)
        return "-".join(str(part) for part in parts if part)

    @classmethod
    def find_in(cls, text: str) -> Self | None:
        """The first code in a friend's message. Raises ValueError if it names no deal."""
        match = re.search(_CODE, text.lower())
        if not match:
            return None
        game, variant, level, edition, number = match.groups("")
        rules = _GAMES_WITHOUT_GAPS[re.sub(_GAP, "", game)].with_variant(variant)
        return cls(rules, Level(level), int(number[:20]), int(edition[:20] or 1))

    @classmethod
    def fresh(
        cls,
        rules: Rules,
        level: Level,
        step: int | None = None,
        met: Sequence[int] = (),
        edition: int | None = None,
    ) -> Self:
        """Any deal of the level, or of one step, from the newest edition unless another is named.

        `met` lists the base deals that a player has seen, the one seen longest ago first. That one
        comes again only when no other is left.
        """
        luck = Random()
        edition = newest_edition(rules, level) if edition is None else edition
        _check_edition(rules, level, edition)
        if level is Level.RANDOM:
            return cls(rules, level, luck.choice(_FRESH_SHUFFLES))
        catalogue = Catalogue(rules, level, edition)
        bases = set(catalogue.bases_on(step) if step else range(len(catalogue)))
        base = luck.choice([*bases.difference(met)] or [min(bases, key=met.index)])
        numbers = range(base + 1, _FRESH_DISGUISES.stop, len(catalogue))
        number = luck.choice([each for each in numbers if each in _FRESH_DISGUISES])
        return cls(rules, level, number, edition)

    @property
    def variant(self) -> str:
        """The one that was chosen. Empty if the rules are the level's usual ones."""
        return "" if self.rules == usual_rules(self.rules, self.level) else self.rules.variant

    @property
    def base(self) -> int | None:
        """Which deal of the edition's catalogue this one disguises."""
        return None if self.level is Level.RANDOM else (self.number - 1) % len(self._catalogue)

    @property
    def step(self) -> int | None:
        """How hard it is within its level. A shuffle has none."""
        return None if self.base is None else self._catalogue.steps[self.base]

    def deal(self) -> Position:
        """The cards are the same in every variant."""
        if self.base is None:
            return shuffled_deal(self.rules, self.number)
        seed = (self.rules.name, edition_name(self.level, self.edition), self.number)
        usual = self._catalogue[self.base].deal.disguised(Dice("disguise", *seed))
        return replace(usual, rules=self.rules)

    @property
    def _catalogue(self) -> Catalogue:
        return Catalogue(self.rules, self.level, self.edition)


def _check_edition(rules: Rules, level: Level, edition: int) -> None:
    if level not in levels_of(rules):
        raise PhrasedError(Phrase("{game} does not have this level", game=rules.title))
    newest = newest_edition(rules, level)
    if type(edition) is not int or not 1 <= edition <= newest:
        raise PhrasedError(
            Phrase(
                "this level of {game} has no set of deals {number}; its newest is {newest}",
                game=rules.title,
                number=repr(edition),
                newest=newest,
            )
        )


def deal(
    game: str, number: int, *, level: str = "random", edition: int = 1, variant: str = ""
) -> Position:
    """The deal of that game, number, level and edition. Raises ValueError if there is none.

    A `variant`, such as "wrap", changes the rules and leaves the cards as they are.
    """
    rules = rules_named(game).with_variant(variant)
    return DealCode(rules, level_named(level), number, edition).deal()
