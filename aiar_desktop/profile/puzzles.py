"""The player's puzzle rating, and which puzzle comes next. Both follow from the saved tries."""

import sqlite3
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import takewhile
from typing import NamedTuple

from aiar_desktop.engine.board_text import board_key
from aiar_desktop.engine.game import Game
from aiar_desktop.games import RULES
from aiar_desktop.profile.origin import PuzzleOrigin
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.store.rows import Row, moves_of, start_of
from aiar_desktop.puzzles import catalogue
from aiar_desktop.puzzles.choice import (
    ANY_NEW,
    FIRST_RATING,
    RESTING_IDEAS,
    Choice,
    Standing,
    next_number,
    rating_after,
)
from aiar_desktop.puzzles.lesson import practice_for

RETURNS_AFTER_DAYS = 3
_FEWEST_OWN_CARDS = 4
_LATEST_MISTAKES = 50
_KINDNESS = 60
"""Puzzles are aimed this far below the rating, so that somewhat more are solved than missed."""

_TRIED = "origin = 'puzzle' AND started IS NOT NULL"


class RatedTry(NamedTuple):
    id: str
    ended: float
    solved: bool
    theme: str
    before: float
    after: float


def rated_tries(database: sqlite3.Connection) -> list[RatedTry]:
    """The first try at each puzzle, if it was unaided, oldest first.

    Each keeps the rating that its puzzle had then, so correcting one moves nobody's own.
    """
    query = f"""
        SELECT id, number, hints, skipped, outcome, rating, ended, theme FROM games
        WHERE {_TRIED} AND number AND ended ORDER BY started
    """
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


def streak(database: sqlite3.Connection) -> int:
    """The rated puzzles that have been solved since the last miss."""
    return sum(1 for _ in takewhile(lambda each: each.solved, reversed(rated_tries(database))))


def results(database: sqlite3.Connection) -> dict[int, Standing]:
    """By number, for each puzzle that has been finished or skipped."""
    query = f"""
        SELECT number, max(outcome = 'won' AND NOT hints), min(skipped) FROM games
        WHERE {_TRIED} AND number AND ended GROUP BY number
    """
    return {
        number: Standing.SOLVED if solved else Standing.SKIPPED if skipped else Standing.MISSED
        for number, solved, skipped in database.execute(query)
    }


def outcome_of(database: sqlite3.Connection, number: int) -> Outcome | None:
    """The outcome of the first try at this puzzle that was finished."""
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


def try_at(database: sqlite3.Connection, number: int, day: date | None = None) -> Record:
    """That puzzle, marked as a repeat if it has been tried before."""
    return replace(numbered_puzzle(number, day), repeat=number in results(database))


def next_puzzle(
    database: sqlite3.Connection, last: Record | None, choice: Choice | None = None
) -> Record:
    """One of the player's choice while those last, and otherwise a new one.

    One of their own mistakes comes before a new one if it is due, though never two running.
    """
    last_number = last.puzzle.number if last and last.puzzle else 0
    known = results(database)

    def others(among: Choice) -> list[int]:
        return [number for number in among.numbers(known) if number != last_number]

    wanted = choice._replace(result=choice.result or Standing.NEW) if choice else ANY_NEW
    numbers = [] if wanted == ANY_NEW else others(wanted)
    if not numbers and last_number is not None and (mistake := next(mistakes_due(database), None)):
        return mistake
    numbers = numbers or others(ANY_NEW) or others(Choice())
    aim = player_rating(database) - _KINDNESS
    return try_at(database, next_number(numbers, aim, _latest_themes(database, last)))


def number_for(database: sqlite3.Connection, choice: Choice) -> int | None:
    """The puzzle to begin that choice with: a new one if there is any. None if none fits."""
    known = results(database)
    untried = [] if choice.result else choice._replace(result=Standing.NEW).numbers(known)
    numbers = untried or choice.numbers(known)
    return next_number(numbers, player_rating(database) - _KINDNESS, ()) if numbers else None


def _latest_themes(database: sqlite3.Connection, last: Record | None) -> list[str]:
    """Newest first. The last puzzle may have been passed over without a move, and so not saved."""
    query = f"""
        SELECT theme FROM games WHERE {_TRIED} AND id != ?
        ORDER BY started DESC LIMIT {RESTING_IDEAS}
    """
    earlier = [theme for (theme,) in database.execute(query, (last.id if last else "",))]
    return [last.puzzle.theme, *earlier] if last and last.puzzle else earlier


def mistakes_due(database: sqlite3.Connection) -> Iterator[Record]:
    """The positions before the player's fatal moves, until each is solved without help.

    One rests for some days after each try, and after a game in which it was put right.
    """
    query = "SELECT ended, outcome = 'won' AND NOT hints FROM games WHERE board = ? AND ended"
    for row in _small_mistakes(database):
        line = moves_of(row["fatal_moves"])
        position = start_of(row).replay(line[:-1])
        tries = database.execute(query, (board_key(position),)).fetchall()
        taken_back = moves_of(row["moves"])[: len(line)] != line
        latest = max([row["ended"] if taken_back else 0, *(ended for ended, _ in tries)])
        rested = time.time() - latest >= RETURNS_AFTER_DAYS * 24 * 60 * 60
        if rested and not any(solved for _, solved in tries):
            practice = practice_for(row["reason"])
            theme = (practice and practice.theme) or ""
            yield Record(Game((position,)), PuzzleOrigin(None, theme=theme))


def _small_mistakes(database: sqlite3.Connection) -> list[Row]:
    """Newest first."""
    games = ", ".join(f"'{name}'" for name, rules in RULES.items() if rules.parts.puzzles)
    query = f"""
        SELECT * FROM games
        WHERE fatal IS NOT NULL AND game IN ({games}) AND fatal_left BETWEEN ? AND ?
        ORDER BY ended DESC LIMIT {_LATEST_MISTAKES}
    """
    return database.execute(query, (_FEWEST_OWN_CARDS, catalogue.MOST_CARDS)).fetchall()
