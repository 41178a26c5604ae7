"""What shared code knows of a game before its cards are dealt."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cache
from pkgutil import resolve_name
from typing import Any, NamedTuple, Self

from aiar_desktop.engine.cards import DECK, Card
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.engine.position import Position


class Parts(NamedTuple):
    """The rest of a game. Each is `module:name` within `games`, and is imported when first used."""

    solver: str
    """A subclass of `Solver`."""
    coach: str
    """A subclass of `Coach`."""
    look: str
    """A `Look`."""
    board_format: str
    """A `BoardFormat`."""
    odds: str = ""
    """A subclass of `Estimator`, in a game with hidden cards."""
    grader: str = ""
    """`(position) -> Grade | None`, where traps can be counted."""
    puzzles: str = ""
    """`(rules, top, columns) -> Position`, in a game whose endings make puzzles."""


@cache
def load(part: str) -> Any:
    return resolve_name(f"aiar_desktop.games.{part}")


@dataclass(frozen=True)
class Rules(ABC):
    """Each family of games has its own subclass, with whatever else tells its games apart."""

    name: str
    title: str
    _: KW_ONLY
    parts: Parts
    scored: bool = False
    """Whether the score matters, so that a game that cannot be won still has a best line."""
    expects_scores: bool = False
    """Whether its odds tell what score to expect, which splits a game into choices and luck."""
    has_runs: bool = False
    """Whether runs, the cards played between two draws, are counted."""
    first_level: str = "easy"
    """What a newcomer is offered."""
    variants: tuple[str, ...] = ()
    """The names of the other ways in which the game can be played."""
    variant: str = ""
    """The one in force. Empty for the usual rules, which are never written down."""

    @property
    @abstractmethod
    def table_size(self) -> int:
        """How many cards a win clears."""

    @property
    def hides_cards(self) -> bool:
        """Whether the solver has the help of cards that the player can neither see nor work out."""
        return False

    @abstractmethod
    def lay_out(self, cards: Sequence[Card]) -> Position:
        """Deal a whole deck. The reverse of a fresh deal's `cards`."""

    def shuffled(self, dice: Dice) -> Position:
        return self.lay_out(dice.shuffled(DECK))

    def with_variant(self, variant: str) -> Self:
        """Raises PhrasedError if the game has no variant of that name."""
        if variant and variant not in self.variants:
            raise PhrasedError(
                Phrase("{game} has no variant {variant}", game=self.title, variant=repr(variant))
            )
        return self if variant == self.variant else replace(self, variant=variant)

    def at_level(self, level: str) -> Self:
        """The variant in which this level is dealt."""
        return self
