"""Runs of wins, each on one level of one game."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import takewhile

from aiar_desktop.profile.rows import IMPORTED, PUZZLE

NEW_DEAL = f"NOT repeat AND level NOT IN ('{IMPORTED}', '{PUZZLE}')"
"""A whole deal, which the player had not seen. An imported board may be any fragment of one."""

_RESULTS = f"""
    SELECT cards_left = 0, ended FROM games
    WHERE game = ? AND level = ? AND ended IS NOT NULL AND {NEW_DEAL} AND winnable IS NOT 0
    ORDER BY ended
"""
"""Only these games extend or break a streak."""


def current_streak(database: sqlite3.Connection, game: str, level: str) -> int:
    with closing(database.execute(f"{_RESULTS} DESC", (game, level))) as results:
        return sum(1 for _ in takewhile(lambda result: result[0], results))


def record_streaks(database: sqlite3.Connection, game: str, level: str) -> Iterator[float]:
    """When a streak first reached one win, then two, and so on up to the best."""
    streak = best = 0
    with closing(database.execute(_RESULTS, (game, level))) as results:
        for won, ended in results:
            streak = streak + 1 if won else 0
            if streak > best:
                best = streak
                yield ended


def levels_played(database: sqlite3.Connection) -> list[tuple[str, str]]:
    """Each game and level that has a finished game, found by skipping through the index."""
    after = "SELECT game, level FROM games WHERE ended IS NOT NULL AND {} ORDER BY 1, 2 LIMIT 1"
    pairs: list[tuple[str, str]] = [("", "")]
    while row := (
        database.execute(after.format("game = ? AND level > ?"), pairs[-1]).fetchone()
        or database.execute(after.format("game > ?"), pairs[-1][:1]).fetchone()
    ):
        pairs.append((row[0], row[1]))
    return pairs[1:]
