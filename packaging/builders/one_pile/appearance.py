"""Whether a built deal could pass for a shuffle."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from aiar_desktop.engine.cards import Card
from aiar_desktop.games.one_pile.position import Column, PilePosition
from aiar_desktop.games.one_pile.rules import PileRules

USUAL_ON_NEIGHBOURS: Final = 7
"""Cards lying directly on a neighbour in rank. A plain shuffle has four to six."""
MOST_ON_NEIGHBOURS: Final = 12
"""The limit for annealed deals. One shuffle in a hundred has as many."""
MOST_ON_OWN_RANK: Final = 4


def on_neighbours(deal: PilePosition) -> int:
    return sum(deal.rules.fits(lower.rank, upper.rank) for lower, upper in _touching(deal))


def on_own_rank(deal: PilePosition) -> int:
    return sum(lower.rank == upper.rank for lower, upper in _touching(deal))


def runs_of_three(deal: PilePosition) -> int:
    return sum(all(two) for column in deal.columns for two in pairwise(_links(deal.rules, column)))


def looks_shuffled(deal: PilePosition, most_on_neighbours: int = USUAL_ON_NEIGHBOURS) -> bool:
    """Few cards lie on a neighbour, and no three in a column make a run."""
    return not runs_of_three(deal) and on_neighbours(deal) <= most_on_neighbours


def _touching(deal: PilePosition) -> Iterator[tuple[Card, Card]]:
    for column in deal.columns:
        yield from pairwise(column)
    for column, above in zip(deal.columns, deal.rules.covers, strict=False):
        yield from ((column[-1], deal.columns[at][0]) for at in above)


def _links(rules: PileRules, column: Column) -> list[bool]:
    return [rules.fits(lower.rank, upper.rank) for lower, upper in pairwise(column)]
