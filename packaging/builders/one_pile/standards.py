"""What each deal of a catalogue must show, on lines and games of its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import fmean

from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.traps import grade
from builders.one_pile.appearance import (
    MOST_ON_NEIGHBOURS,
    MOST_ON_OWN_RANK,
    looks_shuffled,
    on_own_rank,
)
from builders.one_pile.patterns import excess
from builders.one_pile.players import (
    COUNTER,
    DIGGER,
    MODEL,
    Player,
    one_way_wins,
    win_rate,
)

_LINES = 8
_GAMES = 100

Range = tuple[float, float]


@dataclass(frozen=True)
class Standard:
    traps: Range
    wins: Range = (0, 1)
    """The mean over the model player, the digger and the counter."""
    safe_choices: float = 0
    turns: float = 4
    openings: int = 1
    forgiven: float = 0
    others: Mapping[Player, Range] = field(default_factory=dict)
    """The wins of further players."""
    one_way: float = 1
    """The most that a player who only counts up, or down, may win."""
    annealed: bool = False
    """Annealing leaves patterns, which are limited, and needs more cards on their neighbours."""

    def is_met(self, deal: PilePosition, dice: Dice) -> bool:
        if not self.needs_turning(deal):
            return False
        wins = fmean(win_rate(player, deal, _GAMES, dice) for player in (MODEL, DIGGER, COUNTER))
        return (
            _within(wins, self.wins)
            and self._looks_right(deal)
            and all(
                _within(win_rate(player, deal, 2 * _GAMES, dice), wanted)
                for player, wanted in self.others.items()
            )
            and self._grades_right(deal)
        )

    def needs_turning(self, deal: PilePosition) -> bool:
        return self.one_way == 1 or one_way_wins(deal) <= self.one_way

    def _looks_right(self, deal: PilePosition) -> bool:
        if self.annealed:
            return (
                looks_shuffled(deal, MOST_ON_NEIGHBOURS)
                and on_own_rank(deal) <= MOST_ON_OWN_RANK
                and not excess(deal)
            )
        return looks_shuffled(deal)

    def _grades_right(self, deal: PilePosition) -> bool:
        graded = grade(deal, _LINES, seed="standard")
        return (
            graded is not None
            and _within(graded.traps, self.traps)
            and graded.safe_choices >= self.safe_choices
            and graded.turns >= self.turns
            and graded.openings >= self.openings
            and graded.forgiven >= self.forgiven
        )


def _within(value: float, limits: Range) -> bool:
    return limits[0] <= value <= limits[1]
