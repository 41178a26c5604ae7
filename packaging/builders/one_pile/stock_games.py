"""The levels of games with a stock, built against players who cannot see what is hidden."""

from collections.abc import Iterator
from itertools import count, islice
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import GOLF, PileRules
from aiar_desktop.levels.ladder import STEPS
from aiar_desktop.levels.level import Level
from aiar_desktop.solver.choose import solver_for
from builders.one_pile.appearance import looks_shuffled
from builders.one_pile.bit_table import BitTable
from builders.one_pile.judging import HALF_CARE, clears
from builders.one_pile.players import LOOKING_PLAYERS, TIPS, win_rate
from builders.one_pile.shuffles import any_shuffle, with_two_cards_swapped
from builders.one_pile.standards import Range

_SWAPS = 600
_ENOUGH = 3
_GAMES = 4
"""For each player, at each swap."""


class Aim(NamedTuple):
    careful: float
    half_careful: float
    """About how often the judging player wins, with all its care and with half."""
    tips: Range
    """The wins of the tips player."""


AIMS = {
    Level.MEDIUM: (
        Aim(0.92, 0.68, (0.8, 1)),
        Aim(0.87, 0.6, (0.6, 1)),
        Aim(0.82, 0.52, (0.4, 0.9)),
        Aim(0.76, 0.44, (0.3, 0.7)),
        Aim(0.7, 0.36, (0.2, 0.5)),
    ),
    Level.HARD: (
        Aim(0.6, 0.26, (0, 0.2)),
        Aim(0.47, 0.19, (0, 0.1)),
        Aim(0.34, 0.13, (0, 0.1)),
        Aim(0.22, 0.08, (0, 0)),
        Aim(0.1, 0.03, (0, 0)),
    ),
}
"""One for each step. The base deals take them in turn."""
_GOLF_HARD = (AIMS[Level.HARD][0], Aim(0.3, 0.13, (0, 0.1)), AIMS[Level.HARD][-1], None, None)
"""Golf's fair hint is far stronger than the judging player, so its Hard must fall more steeply."""
_AT_ONCE = {Level.MEDIUM: 6, Level.HARD: 40}
_SIEVES = (1, 8, 40)
_NEAR = 0.1
_HOPELESS = 6
"""A shuffle on which the tips leave more cards than this is not worth a closer look."""


def picked_shuffle(rules: PileRules, level: Level, index: int, dice: Dice) -> PilePosition:
    """Medium and Hard are plain shuffles, on which thought pays more and more."""
    aims = _GOLF_HARD if (rules, level) == (GOLF, Level.HARD) else AIMS[level]
    shuffles = (any_shuffle(rules, dice) for _ in count())
    if not (aim := aims[index % len(STEPS)]):
        return next(deal for deal in shuffles if _is_seldom_won(deal, dice))
    hopeful = (deal for deal in shuffles if _suits_the_tips(deal, aim.tips, dice))
    while True:
        deals = list(islice(hopeful, _AT_ONCE[level]))
        for games in _SIEVES:
            deals = deals and _near(deals, aim.careful, games, 1, dice)
        for deal in deals:
            if _near([deal], aim.half_careful, _SIEVES[-1], HALF_CARE, dice):
                return deal


def _is_seldom_won(deal: PilePosition, dice: Dice) -> bool:
    return (
        solver_for(deal).finds_win(deal)
        and not win_rate(TIPS, deal, 10, dice)
        and not clears([deal], _SIEVES[-1], dice).any()
    )


def _suits_the_tips(deal: PilePosition, wins: Range, dice: Dice) -> bool:
    margin = TIPS.margin(BitTable(deal), dice)
    as_usual = margin >= 0 if wins[0] else -_HOPELESS <= margin < 0
    return as_usual and wins[0] <= win_rate(TIPS, deal, 10, dice) <= wins[1]


def _near(
    deals: list[PilePosition], wanted: float, games: int, care: float, dice: Dice
) -> list[PilePosition]:
    """Those that were won, and about as often as wanted. The fewer games, the coarser the sieve."""
    near = _NEAR * sqrt(_SIEVES[-1] / games) if games > 1 else 1
    rates = zip(deals, clears(deals, games, dice, care), strict=True)
    return [deal for deal, rate in rates if (rate or care < 1) and abs(rate - wanted) <= near]


def deals_with_margin(rules: PileRules, dice: Dice) -> Iterator[PilePosition]:
    """Swap cards of a shuffle until the players' mean margin is enough for Easy.

    Building stops there, so that a careless game can still be lost.
    """
    deal = any_shuffle(rules, dice)
    margin = _mean_margin(deal, dice)
    for _ in range(_SWAPS):
        altered = with_two_cards_swapped(deal, dice)
        if looks_shuffled(altered) and _mean_margin(altered, dice) >= margin:
            # Measured afresh, or one lucky result would bar all further progress.
            deal, margin = altered, _mean_margin(altered, dice)
            if margin >= _ENOUGH:
                break
    yield deal


def _mean_margin(deal: PilePosition, dice: Dice) -> float:
    table = BitTable(deal)
    games = [player for player in LOOKING_PLAYERS.values() for _ in range(_GAMES)]
    return fmean([player.margin(table, dice) for player in games])
