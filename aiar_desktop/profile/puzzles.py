"""The player's puzzle rating, and which puzzle comes next. Both follow from the saved tries."""

import sqlite3
import time
from collections.abc import Iterator
from datetime import date
from random import Random
from typing import NamedTuple

from aiar_desktop.engine.board_text import board_key
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.games import RULES
from aiar_desktop.engine.position import Position
from aiar_desktop.profile.origin import PuzzleOrigin
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.store.rows import moves_of, start_of
from aiar_desktop.puzzles import catalogue
from aiar_desktop.puzzles.rating import FIRST_RATING, rating_after
from aiar_desktop.puzzles.themes import THEME_OF
from aiar_desktop.solver.one_pile.analysis.reasons import Why

RETURNS_AFTER_DAYS = 3
_FEWEST_OWN_CARDS = 4
_LATEST_MISTAKES = 50
_CHOICES = 12
"""The next puzzle is one of so many that are nearest the player's rating."""
_KINDNESS = 60
"""They are aimed this far below it, so that somewhat more are solved than missed."""

_TRIED = "origin = 'puzzle' AND started IS NOT NULL"


class RatedTry(NamedTuple):
    id: str
    ended: float
    solved: bool
    theme: str
    before: float
    after: float


def rated_tries(database: sqlite3.Connection) -> list[RatedTry]:
    """The first try at each puzzle, if it was unaided, oldest first."""
    query = f"SELECT * FROM games WHERE {_TRIED} AND number AND ended ORDER BY started"
    tries: list[RatedTry] = []
    rating: float = FIRST_RATING
    seen = set()
    for row in database.execute(query):
        if not (row["number"] in seen or row["hints"] or row["skipped"]):
            solved = row["outcome"] == Outcome.WON
            after = rating_after(rating, len(tries), row["rating"], solved)
            tries.append(RatedTry(row["id"], row["ended"], solved, row["theme"], rating, after))
            rating = after
        seen.add(row["number"])
    return tries


def player_rating(database: sqlite3.Connection) -> int:
    tries = rated_tries(database)
    return round(tries[-1].after) if tries else FIRST_RATING


def outcome_of(database: sqlite3.Connection, number: int) -> Outcome | None:
    """Of the first try that was finished."""
    query = f"""
        SELECT outcome FROM games WHERE {_TRIED} AND number = ? AND ended AND NOT skipped
        ORDER BY started
    """
    row = database.execute(query, (number,)).fetchone()
    return Outcome(row["outcome"]) if row else None


def numbered_puzzle(number: int, day: date | None = None) -> Record:
    """Raises ValueError if there is none."""
    found = catalogue.puzzle(number)
    return Record(Game((found.position,)), PuzzleOrigin(number, found.rating, found.theme, day))


def next_puzzle(database: sqlite3.Connection, last: Record | None) -> Record:
    """One of the player's own mistakes if one is due, though never two running."""
    last_number = last.puzzle.number if last and last.puzzle else 0
    if last_number is not None and (mistake := next(mistakes_due(database), None)):
        return mistake
    tried = {row[0] for row in database.execute(f"SELECT number FROM games WHERE {_TRIED}")}
    ratings, aim = catalogue.ratings(), player_rating(database) - _KINDNESS
    others = [number for number in ratings if number != last_number]
    fresh = [number for number in others if number not in tried] or others
    nearest = sorted(fresh, key=lambda number: abs(ratings[number] - aim))
    return numbered_puzzle(Random().choice(nearest[:_CHOICES]))


def mistakes_due(database: sqlite3.Connection) -> Iterator[Record]:
    """The positions before the player's fatal moves, until each is solved without help."""
    query = "SELECT ended, outcome = 'won' AND NOT hints FROM games WHERE board = ? AND ended"
    for position, reason in _small_mistakes(database):
        tries = database.execute(query, (board_key(position),)).fetchall()
        latest = max((ended for ended, _ in tries), default=0)
        rested = time.time() - latest >= RETURNS_AFTER_DAYS * 24 * 60 * 60
        if rested and not any(solved for _, solved in tries):
            theme = THEME_OF.get(Why(reason), "")
            yield Record(Game((position,)), PuzzleOrigin(None, theme=theme))


def _small_mistakes(database: sqlite3.Connection) -> Iterator[tuple[Position, str]]:
    """Newest first. With cards face down there would be nothing to work out."""
    open_games = ", ".join(f"'{name}'" for name, rules in RULES.items() if not rules.hides_cards)
    query = f"""
        SELECT game, variant, board, fatal_moves, reason FROM games
        WHERE fatal IS NOT NULL AND game IN ({open_games}) AND fatal_left BETWEEN ? AND ?
        ORDER BY ended DESC LIMIT {_LATEST_MISTAKES}
    """
    for row in database.execute(query, (_FEWEST_OWN_CARDS, catalogue.MOST_CARDS)).fetchall():
        yield start_of(row).replay(moves_of(row["fatal_moves"])[:-1]), row["reason"]
