"""Whether the player is getting better."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil, sqrt
from statistics import fmean, variance
from typing import NamedTuple

Results = Sequence[tuple[float, int]]
"""When each game ended and how well it went, oldest first: its score, or 1 for a win."""

FEWEST_TO_COMPARE = 10
_MOST_POINTS, _LATEST_GAMES, _MOST_COMPARED = 40, 10, 20
_BEYOND_LUCK = 1.7
"""Standard errors. Luck alone brings such a rise about one time in twenty."""


class Form(NamedTuple):
    """How the latest games had gone at some moment."""

    moment: float
    total: int
    games: int


class Change(NamedTuple):
    """The latest games against as many before them."""

    games: int
    latest: int
    before: int
    """Both are totals."""
    is_better: bool
    """By more than luck is likely to bring."""


def form(results: Results) -> list[Form]:
    step = max(1, ceil(len(results) / _MOST_POINTS))
    totals = [0, *accumulate(value for _, value in results)]
    points = []
    for end in range(len(results), 0, -step)[::-1]:
        start = max(0, end - max(_LATEST_GAMES, 2 * step))
        points.append(Form(results[end - 1][0], totals[end] - totals[start], end - start))
    return points


def change(results: Results) -> Change | None:
    if len(results) < FEWEST_TO_COMPARE:
        return None
    games = min(_MOST_COMPARED, len(results) // 2)
    values = [value for _, value in results[-2 * games :]]
    before, latest = values[:games], values[games:]
    error = sqrt(2 * variance(values) / games)
    is_better = fmean(latest) - fmean(before) > _BEYOND_LUCK * error
    return Change(games, sum(latest), sum(before), is_better)
