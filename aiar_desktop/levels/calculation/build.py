"""A level's deals are plain shuffles, chosen by how a player who follows the usual tips fares."""

from random import Random
from statistics import fmean

from aiar_desktop.engine.calculation.rules import CalculationRules
from aiar_desktop.engine.dice import Dice
from aiar_desktop.levels.calculation.players import cards_left_by_tips
from aiar_desktop.levels.catalogue import BaseDeal
from aiar_desktop.levels.level import Level
from aiar_desktop.solver.choose import solve

_GAMES = 50
_WINS = {Level.EASY: range(38, 51), Level.MEDIUM: range(15, 23), Level.HARD: range(1)}
_LEAST_LEFT_ON_HARD = 24
"""On average. Most shuffles beat the tips, so Hard's must beat them soundly."""


def build_deal(rules: CalculationRules, level: Level, seed: str, index: int) -> BaseDeal:
    dice = Dice("build", rules.name, level, seed, index)
    luck = Random(dice.below(1 << 60))
    while True:
        deal = rules.shuffled(dice)
        if _suits(level, [card.rank for card in deal.stock], luck):
            solution = solve(deal)
            if solution.winnable:
                return BaseDeal(deal, solution.moves)


def _suits(level: Level, stock: list[int], luck: Random) -> bool:
    wanted, left = _WINS[level], []
    for played in range(1, _GAMES + 1):
        left.append(cards_left_by_tips(stock, luck))
        # Few shuffles are easy, so one that falls behind is dropped at once.
        if not wanted.start * played / _GAMES - 1.4 < left.count(0) < wanted.stop:
            return False
    return left.count(0) in wanted and (
        level is not Level.HARD or fmean(left) >= _LEAST_LEFT_ON_HARD
    )
