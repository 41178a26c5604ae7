"""Whether a built deal could pass for a shuffle."""

from itertools import pairwise
from typing import Final

from aiar_desktop.engine.position import Column, Position
from aiar_desktop.engine.rules import Rules

MOST_NEIGHBOURS: Final = 7
"""Cards lying directly on a neighbour in rank. A plain shuffle has four to six."""


def neighbours_in_columns(deal: Position) -> int:
    return sum(sum(_links(deal.rules, column)) for column in deal.columns)


def looks_shuffled(deal: Position) -> bool:
    """Few cards lie on a neighbour, and no three in a column make a run."""
    has_run = any(all(two) for col in deal.columns for two in pairwise(_links(deal.rules, col)))
    return not has_run and neighbours_in_columns(deal) <= MOST_NEIGHBOURS


def _links(rules: Rules, column: Column) -> list[bool]:
    return [rules.fits(lower.rank, upper.rank) for lower, upper in pairwise(column)]
