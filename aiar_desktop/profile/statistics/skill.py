"""How the points that the player's choices give up have changed."""

from math import ceil
from sqlite3 import Connection
from typing import NamedTuple

from aiar_desktop.profile.statistics.queries import FINISHED, Scope

_LATEST_GAMES, _MOST_POINTS = 5, 100


class Skill(NamedTuple):
    moment: float
    points: float
    """The mean of the latest few games up to that moment."""
    games: int


def skill(database: Connection, scope: Scope) -> list[Skill]:
    """Oldest first."""
    unaided = f"{FINISHED} AND points_lost IS NOT NULL AND NOT hints"
    games = scope.select(database, "ended, points_lost", unaided, "ORDER BY ended").fetchall()
    step = max(1, ceil(len(games) / _MOST_POINTS))
    ends = range(len(games), 0, -step)[::-1]
    spans = (games[max(0, end - max(_LATEST_GAMES, 2 * step)) : end] for end in ends)
    return [
        Skill(span[-1][0], sum(lost for _, lost in span) / len(span), len(span)) for span in spans
    ]
