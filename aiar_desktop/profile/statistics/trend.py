"""Whether the player is getting better."""

from collections.abc import Sequence
from enum import Enum
from itertools import accumulate
from math import ceil, sqrt
from sqlite3 import Connection
from typing import NamedTuple

from aiar_desktop.profile.statistics.queries import DECIDED, SCORE, Scope
from aiar_desktop.profile.statistics.stars import STARS

Results = Sequence[tuple[float, float]]
"""When each game ended and how well it went, oldest first."""

_MOST_GAMES, _MOST_POINTS, _LATEST_GAMES = 1000, 40, 10
_FEWEST_COMPARED, _FEWEST_TRUSTED, _MOST_COMPARED = 2, 5, 20
"""Games on each side."""
_BEYOND_LUCK = 1.7
"""Standard errors. Luck alone brings such a change about one time in twenty."""


class Measure(Enum):
    """Each is two pieces of SQL: a game's value, and the condition that a game has one."""

    STARS = STARS, DECIDED
    ACCURACY = "100 * accuracy", "accuracy IS NOT NULL AND NOT hints"
    SCORE = SCORE, "TRUE"
    POINTS_LOST = "points_lost", "points_lost IS NOT NULL AND NOT hints"


def results(database: Connection, scope: Scope, measure: Measure) -> Results:
    value, condition = measure.value
    query = f"{scope.newest_first(f'ended, {value}', condition)} LIMIT {_MOST_GAMES}"
    return scope.run(database, query).fetchall()[::-1]


class Form(NamedTuple):
    """How the latest games had gone at some moment."""

    moment: float
    mean: float
    games: int


def form(results: Results) -> list[Form]:
    step = max(1, ceil(len(results) / _MOST_POINTS))
    totals = [0, *accumulate(value for _, value in results)]
    points = []
    for end in range(len(results), 0, -step)[::-1]:
        games = min(end, max(_LATEST_GAMES, 2 * step))
        points.append(Form(results[end - 1][0], (totals[end] - totals[end - games]) / games, games))
    return points


class Change(NamedTuple):
    """The latest games against as many before them."""

    games: int
    latest: float
    before: float
    """Both are means."""
    is_clear: bool
    """Whether they differ by more than luck is likely to bring."""


def change(results: Results) -> Change | None:
    games = min(_MOST_COMPARED, len(results) // 2)
    if games < _FEWEST_COMPARED:
        return None
    values = [value for _, value in results[-2 * games :]]
    before, latest = sum(values[:games]) / games, sum(values[games:]) / games
    variance = sum((each - (before + latest) / 2) ** 2 for each in values) / (len(values) - 1)
    beyond_luck = abs(latest - before) > _BEYOND_LUCK * sqrt(2 * variance / games)
    return Change(games, latest, before, beyond_luck and games >= _FEWEST_TRUSTED)
