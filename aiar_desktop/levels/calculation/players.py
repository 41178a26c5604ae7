"""A simulated player who follows the usual tips, and sees no more of the stock than a person."""

from collections.abc import Sequence
from random import Random

from aiar_desktop.engine.calculation.foundations import SEQUENCES, WASTES
from aiar_desktop.fair.calculation.habits import pile_costs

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
