"""One base deal of a catalogue: the first that its method makes and that meets its standard."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from math import inf
from typing import NamedTuple

from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.games import ALL_IN_A_ROW, BLACK_HOLE, GOLF, TRI_PEAKS
from aiar_desktop.engine.one_pile.position import PilePosition
from aiar_desktop.engine.one_pile.rules import PileRules
from aiar_desktop.levels.catalogue import BaseDeal
from aiar_desktop.levels.grade import first_winning_line
from aiar_desktop.levels.level import Level
from aiar_desktop.levels.one_pile.building.chain_games import forgiving_deals, middling_deals
from aiar_desktop.levels.one_pile.building.hard import hard_deals
from aiar_desktop.levels.one_pile.building.standards import Range, Standard
from aiar_desktop.levels.one_pile.building.stock_games import deals_with_margin
from aiar_desktop.levels.one_pile.players import LOOSE, STEADY, Player


class Recipe(NamedTuple):
    method: Callable[[PileRules, Dice], Iterator[PilePosition]]
    standard: Standard


_FORGIVES: dict[Player, Range] = {LOOSE: (0.52, 1.0), STEADY: (0.6, 1.0)}
_STRETCHES: dict[Player, Range] = {LOOSE: (0.1, 0.27), STEADY: (0.27, 0.48)}

# Hard aims 8 traps above its floor, since the lines that chose a deal flatter it.
RECIPES = {
    (ALL_IN_A_ROW.name, Level.EASY): Recipe(
        forgiving_deals,
        Standard((0, 10), (0.2, 1), openings=6, forgiven=0.47, others=_FORGIVES, annealed=True),
    ),
    (ALL_IN_A_ROW.name, Level.MEDIUM): Recipe(
        middling_deals,
        Standard((10, 25), (0, 0.2), openings=5, forgiven=0.4, others=_STRETCHES, annealed=True),
    ),
    (ALL_IN_A_ROW.name, Level.HARD): Recipe(
        partial(hard_deals, traps=44), Standard((36, inf), (0, 0.004), choices=28)
    ),
    (BLACK_HOLE.name, Level.EASY): Recipe(
        forgiving_deals, Standard((0, 9), (0.2, 1), forgiven=0.55, others=_FORGIVES, annealed=True)
    ),
    (BLACK_HOLE.name, Level.MEDIUM): Recipe(
        middling_deals, Standard((9, 22), (0, 0.2), forgiven=0.45, others=_STRETCHES, annealed=True)
    ),
    (BLACK_HOLE.name, Level.HARD): Recipe(
        partial(hard_deals, traps=33), Standard((25, inf), (0, 0.01), choices=28)
    ),
    (GOLF.name, Level.EASY): Recipe(
        partial(deals_with_margin, enough=3), Standard((0, 29), (0.75, 1), safe_choices=10)
    ),
    (GOLF.name, Level.MEDIUM): Recipe(
        partial(deals_with_margin, enough=-1.5), Standard((26, 42), (0.22, 0.45))
    ),
    (GOLF.name, Level.HARD): Recipe(
        partial(hard_deals, traps=54), Standard((46, inf), (0, 0.007), choices=28)
    ),
    (TRI_PEAKS.name, Level.EASY): Recipe(
        partial(deals_with_margin, enough=3), Standard((0, 25), (0.75, 1), safe_choices=10)
    ),
    (TRI_PEAKS.name, Level.MEDIUM): Recipe(
        partial(deals_with_margin, enough=-1), Standard((22, 34), (0.22, 0.45))
    ),
    (TRI_PEAKS.name, Level.HARD): Recipe(
        partial(hard_deals, traps=42), Standard((36, inf), (0, 0.007), choices=28)
    ),
}

_BUILT_AGAIN = {(ALL_IN_A_ROW.name, Level.EASY): (5, 8, 28, 47, 72, 159, 189)}
"""No deal's own standard sees the whole catalogue. Of these, one came out too like two others, and
the rest held down the mean of winning openings."""
_OPENINGS_WHEN_BUILT_AGAIN = 10


def build_deal(rules: PileRules, level: Level, seed: str, index: int) -> BaseDeal:
    """The same arguments always give the same deal."""
    method, standard = RECIPES[rules.name, level]
    if index in _BUILT_AGAIN.get((rules.name, level), ()):
        seed, standard = f"{seed}, again", replace(standard, openings=_OPENINGS_WHEN_BUILT_AGAIN)
    attempts = count()
    while True:
        dice = Dice("catalogue", seed, rules.name, level, index, next(attempts))
        for deal in method(rules.at_level(level), dice):
            if standard.is_met(deal, dice):
                return BaseDeal(deal, first_winning_line(deal))
