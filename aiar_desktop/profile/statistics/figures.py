"""The figures of the Statistics window, worked out each time they are asked for."""

from collections import Counter
from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from aiar_desktop.engine.rules import Rules
from aiar_desktop.profile.statistics import queries
from aiar_desktop.profile.statistics.queries import LEFT, SCORE, WON, Scope
from aiar_desktop.profile.store.rows import IMPORTED

_GAMES_WITH_MISTAKES = 1000
"""Older ones say little about how the player loses today."""


class Totals(NamedTuple):
    """Sums over finished games. A loss counts at its furthest point."""

    played: int = 0
    won: int = 0
    unwinnable: int = 0
    medals: int = 0
    """Daily Challenges that earned one without being won."""
    unhinted_wins: int = 0
    clean_wins: int = 0
    """Without hints or Undo."""
    seconds: float = 0
    cards_left: int = 0
    score: int = 0
    shortfall: int = 0
    """The points below the best possible score, in the `measured` games where that is known."""
    measured: int = 0
    best_score: int = 0
    longest_run: int = 0

    @property
    def decided(self) -> int:
        return self.played - self.unwinnable - self.medals

    @property
    def win_rate(self) -> float | None:
        return self.won / self.decided if self.decided else None

    @property
    def stars(self) -> int:
        return self.won + self.unhinted_wins + self.clean_wins


_TOTALS = f"""
    count(*), count(*) FILTER (WHERE {WON}), count(*) FILTER (WHERE winnable IS 0),
    count(*) FILTER (WHERE {queries.MEDAL_WITHOUT_WIN} AND winnable IS NOT 0),
    count(*) FILTER (WHERE NOT hints AND {WON}),
    count(*) FILTER (WHERE NOT undos AND NOT hints AND {WON}),
    sum(seconds), sum({LEFT}), sum({SCORE}), ifnull(sum(best_score - ({SCORE})), 0),
    count(best_score), max({SCORE}), ifnull(max(longest_run), 0)
"""
_RECORDS = ("best_score", "longest_run")


def totals(database: Connection, scope: Scope) -> dict[tuple[str, str], Totals]:
    """By game and level, for each that has been played."""
    found = {}
    for game, level in queries.levels_played(database):
        if scope.game in (None, game) and scope.level in (None, level):
            part = scope._replace(game=game, level=level)
            row = part.run(database, part.query(_TOTALS, "TRUE", index="games_by_level")).fetchone()
            if row[0]:
                found[game, level] = Totals(*row)
    return found


def together(parts: dict[tuple[str, str], Totals], scope: Scope) -> Totals:
    """Those of `parts` that are in the scope. Pasted boards count only where they are asked for."""
    chosen = [
        each
        for (game, level), each in parts.items()
        if scope.game in (None, game)
        and (level == scope.level if scope.level else level != IMPORTED)
    ]
    columns = zip(Totals._fields, zip(Totals(), *chosen, strict=True), strict=True)
    return Totals._make(max(each) if name in _RECORDS else sum(each) for name, each in columns)


class Figures(NamedTuple):
    totals: Totals
    streak: int
    best_streak: int
    best_seconds: float | None
    """The quickest win without hints. Times are given only for one level of one game."""
    median_seconds: float | None


def figures(database: Connection, scopes: Iterable[Scope], within: Scope) -> dict[Scope, Figures]:
    """The figures of several parts of one scope, whose games are then added up only once."""
    parts = totals(database, within)
    return {scope: _figures(database, scope, together(parts, scope)) for scope in scopes}


def _figures(database: Connection, scope: Scope, totals: Totals) -> Figures:
    if not (wins := totals.won):
        return Figures(totals, 0, 0, None, None)
    best = median = None
    if scope.game and scope.level:
        middle = queries.win_times(database, scope, (wins - 1) // 2, 2 - wins % 2)
        best, median = queries.best_time(database, scope), sum(middle) / len(middle)
    streaks = queries.current_streak(database, scope), queries.best_streak(database, scope)
    return Figures(totals, *streaks, best, median)


def spread(database: Connection, rules: Rules, level: str | None) -> dict[int, int]:
    """How many games had each score, where that matters, or else each number of cards left."""
    scope, measure = Scope.of(rules, level), SCORE if rules.scored else LEFT
    query = scope.query(f"{measure}, count(*)", "TRUE", "GROUP BY 1", "games_by_level")
    return dict(map(tuple, scope.run(database, query)))


class Mistakes(NamedTuple):
    """Every move that threw away a win, whether or not it was taken back."""

    by_move: Counter[int]
    by_kind: Counter[tuple[str, str]]
    """By game and kind, since two games' coaches may use one word for different things."""


def mistakes(database: Connection, scope: Scope) -> Mistakes:
    found = Mistakes(Counter(), Counter())
    latest = f"ORDER BY ended DESC LIMIT {_GAMES_WITH_MISTAKES}"
    query = scope.query("game, mistakes", "fatal IS NOT NULL", latest, "games_with_mistakes")
    for game, listed in scope.run(database, query):
        for move, _, kind in (each.partition(":") for each in (listed or "").split()):
            found.by_move[int(move)] += 1
            found.by_kind[game, kind] += 1
    return found
