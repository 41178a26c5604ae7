"""One base deal of a catalogue: the first that its method makes and that meets its standard."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from statistics import fmean
from typing import NamedTuple, cast

from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, BLACK_HOLE, GOLF, TRI_PEAKS, PileRules
from aiar_desktop.levels.catalogue import BaseDeal, Catalogue
from aiar_desktop.levels.grade import opening_outlooks
from aiar_desktop.levels.level import Level
from aiar_desktop.solver.answers import Outlook
from builders.one_pile.bit_table import BitTable
from builders.one_pile.chain_games import (
    forgiving_again,
    forgiving_deals,
    middling_again,
    middling_deals,
    middling_on_step,
    polished,
)
from builders.one_pile.counting import MIDDLING, STRONG, WEAK
from builders.one_pile.hard import hard_deal
from builders.one_pile.judging import HALF_CARE, clears
from builders.one_pile.patterns import excess
from builders.one_pile.players import LOOSE, MODEL, STEADY, TIPS, Player, win_rate
from builders.one_pile.standards import Range, Standard
from builders.one_pile.stock_games import deals_with_margin, picked_shuffle
from builders.winning_line import first_winning_line


class Mending(NamedTuple):
    """An earlier edition's deals are kept if they show no pattern, or mended if a little."""

    edition: int
    method: Callable[[PilePosition, Dice], Iterator[PilePosition]]
    openings: int = 1
    """One with fewer that win is mended too."""

    def keeps(self, deal: PilePosition) -> bool:
        return not excess(deal) and opening_outlooks(deal).count(Outlook.WINNABLE) >= self.openings


class Recipe(NamedTuple):
    method: Callable[[PileRules, Dice], Iterator[PilePosition]]
    standard: Standard
    mending: Mending | None = None
    polish: Callable[[PilePosition, Dice], PilePosition] | None = None
    """A last step, which is kept if the deal then meets the standard."""


_MOST_TO_MEND = 10
_MENDING_ATTEMPTS = 2

_FORGIVES: dict[Player, Range] = {LOOSE: (0.52, 1.0), STEADY: (0.6, 1.0)}
_STRETCHES: dict[Player, Range] = {LOOSE: (0.1, 0.27), STEADY: (0.27, 0.48)}

RECIPES = {
    (ALL_IN_A_ROW.name, Level.EASY): Recipe(
        partial(forgiving_deals, edition=2),
        Standard((0, 10), (0.2, 1), openings=9, forgiven=0.47, others=_FORGIVES, annealed=True),
        Mending(2, forgiving_again, openings=7),
        polished,
    ),
    (ALL_IN_A_ROW.name, Level.MEDIUM): Recipe(
        middling_deals,
        Standard(
            (10, 25),
            (0, 0.2),
            openings=5,
            forgiven=0.4,
            others=_STRETCHES,
            one_way=0.2,
            annealed=True,
        ),
        Mending(1, middling_again),
    ),
    (BLACK_HOLE.name, Level.EASY): Recipe(
        partial(forgiving_deals, edition=2),
        Standard((0, 9), (0.2, 1), forgiven=0.55, others=_FORGIVES, annealed=True),
        Mending(2, forgiving_again),
    ),
    (GOLF.name, Level.EASY): Recipe(
        deals_with_margin, Standard((0, 29), (0.75, 1), safe_choices=10)
    ),
    (TRI_PEAKS.name, Level.EASY): Recipe(
        deals_with_margin, Standard((0, 25), (0.75, 1), safe_choices=10)
    ),
}


def build_deal(rules: PileRules, level: Level, seed: str, index: int) -> BaseDeal:
    """The same arguments always give the same deal."""
    key = ("catalogue", seed, rules.name, level, index)
    if recipe := RECIPES.get((rules.name, level)):
        deal = _by_recipe(recipe, rules, level, index, key)
    elif rules.is_one_chain:
        deal = (hard_deal if level is Level.HARD else middling_on_step)(rules, index, Dice(*key))
    else:
        deal = picked_shuffle(rules, level, index, Dice(*key))
    return BaseDeal(deal, first_winning_line(deal))


def ease(deals: Sequence[PilePosition], dice: Dice) -> list[float]:
    """The wins of several players. Among deals that none wins, how far the model player gets."""
    if deals[0].rules.is_one_chain:
        players = (WEAK, MIDDLING, STRONG)
        wins = [[player.win_rate(deal, 200, dice) for deal in deals] for player in players]
    else:
        wins = [clears(deals, 20, dice, care).tolist() for care in (HALF_CARE, 1)]
        wins.append([win_rate(TIPS, deal, 10, dice) for deal in deals])
    margins = (fmean(MODEL.margin(table, dice) for _ in range(4)) for table in map(BitTable, deals))
    return [fmean(each) + margin / 10_000 for margin, *each in zip(margins, *wins, strict=True)]


def _by_recipe(
    recipe: Recipe, rules: PileRules, level: Level, index: int, key: tuple[str | int, ...]
) -> PilePosition:
    old = _earlier_deal(rules, level, index)
    if old and recipe.mending and recipe.mending.keeps(old) and recipe.standard.needs_turning(old):
        deal = old
    else:
        candidates = _candidates(recipe, rules.at_level(level), old, key)
        deal = next(each for each, dice in candidates if recipe.standard.is_met(each, dice))
    if recipe.polish:
        better = recipe.polish(deal, dice := Dice(*key, "polish"))
        deal = better if recipe.standard.is_met(better, dice) else deal
    return deal


def _earlier_deal(rules: PileRules, level: Level, index: int) -> PilePosition | None:
    """The one with this index, if there is one that is worth mending."""
    mending = RECIPES[rules.name, level].mending
    if not mending or index >= len(earlier := Catalogue(rules, level, mending.edition)):
        return None
    deal = cast("PilePosition", earlier[index].deal)
    return deal if excess(deal) <= _MOST_TO_MEND else None


def _candidates(
    recipe: Recipe, rules: PileRules, old: PilePosition | None, key: tuple[str | int, ...]
) -> Iterator[tuple[PilePosition, Dice]]:
    for attempt in count():
        dice = Dice(*key, attempt)
        if old and recipe.mending and attempt < _MENDING_ATTEMPTS:
            deals = recipe.mending.method(old, dice)
        else:
            deals = recipe.method(rules, dice)
        yield from ((deal, dice) for deal in deals)
