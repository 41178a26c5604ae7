"""A level's deals are plain shuffles, chosen by how a player who follows the usual tips fares."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.calculation.foundations import FOUNDATIONS
from aiar_desktop.games.calculation.odds.advice import pile_costs
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.rules import CalculationRules
from aiar_desktop.levels.catalogue import BaseDeal
from aiar_desktop.levels.level import Level
from aiar_desktop.solver.choose import solve

_WHIM = 4
"""Up to so much is added to each pile's cost at random, so that close choices go either way."""


def cards_left_by_tips(position: CalculationPosition, luck: Random, whim: float = _WHIM) -> int:
    """One game. It plays every card that fits, those of the waste piles first, and never undoes."""
    while moves := position.legal_moves:
        if builds := [move for move in moves if move.target in FOUNDATIONS]:
            card = min((move.card for move in builds), key=position.stock[:1].__contains__)
            builds = [move for move in builds if move.card == card]
            position = position.play(builds[int(luck.random() * len(builds))])
        else:
            tops = [waste[-1].rank if waste else None for waste in position.wastes]
            costs = pile_costs(position.to_come, tops, position.stock[0].rank)
            costs = [cost + whim * luck.random() for cost in costs]
            position = position.play(moves[costs.index(min(costs))])
    return position.cards_left


_GAMES = 50
_WINS = {
    Level.EASY: [range(38, 51)],
    Level.MEDIUM: [range(least, least + 5) for least in (30, 23, 17, 11, 5)],
    Level.HARD: [range(1)],
}
"""A level's base deals take them in turn."""
_LEAST_LEFT_ON_HARD = 24
"""On average. Most shuffles beat the tips, so Hard's must beat them soundly."""


def build_deal(rules: CalculationRules, level: Level, seed: str, index: int) -> BaseDeal:
    dice = Dice("build", rules.name, level, seed, index)
    luck = Random(dice.below(1 << 60))
    while True:
        deal = rules.shuffled(dice)
        if _suits(deal, _WINS[level][index % len(_WINS[level])], luck):
            solution = solve(deal)
            if solution.wins:
                return BaseDeal(deal, solution.moves)


def _suits(deal: CalculationPosition, wanted: range, luck: Random) -> bool:
    left = []
    for played in range(1, _GAMES + 1):
        left.append(cards_left_by_tips(deal, luck))
        # Few shuffles are easy, so one that falls behind is dropped at once.
        if not wanted.start * played / _GAMES - 1.4 < left.count(0) < wanted.stop:
            return False
    return left.count(0) in wanted and (0 in left or fmean(left) >= _LEAST_LEFT_ON_HARD)


def ease(deals: Sequence[CalculationPosition], dice: Dice) -> list[float]:
    """The share of games that the tips win, less a little for each card that they leave."""
    luck = Random(dice.below(1 << 60))
    games = ([cards_left_by_tips(deal, luck) for _ in range(_GAMES // 2)] for deal in deals)
    return [fmean(not left for left in each) - fmean(each) / 100 for each in games]
