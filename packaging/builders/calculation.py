"""A level's deals are plain shuffles, chosen by how a player who follows the usual tips fares."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.calculation.foundations import SEQUENCES, WASTES
from aiar_desktop.games.calculation.odds.advice import pile_costs
from aiar_desktop.games.calculation.rules import CalculationRules
from aiar_desktop.levels.catalogue import BaseDeal
from aiar_desktop.levels.level import Level
from aiar_desktop.solver.choose import solve

_WHIM = 4
"""Up to so much is added to each pile's cost at random, so that close choices go either way."""


def cards_left_by_tips(stock: Sequence[int], luck: Random) -> int:
    """One game on a stock of these ranks. It plays every card that fits, and never undoes."""
    to_come = [ranks[1:] for ranks in SEQUENCES]
    wastes: list[list[int]] = [[] for _ in WASTES]

    def build(rank: int) -> bool:
        if fitting := [at for at, ranks in enumerate(to_come) if ranks and ranks[0] == rank]:
            at = fitting[int(luck.random() * len(fitting))]
            to_come[at] = to_come[at][1:]
        return bool(fitting)

    for rank in stock:
        if build(rank):
            while waste := next((each for each in wastes if each and build(each[-1])), None):
                waste.pop()
        else:
            costs = pile_costs(to_come, [each[-1] if each else None for each in wastes], rank)
            costs = [cost + _WHIM * luck.random() for cost in costs]
            wastes[costs.index(min(costs))].append(rank)
    return sum(map(len, wastes))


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
            if solution.wins:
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
