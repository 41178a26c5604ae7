"""Achievements, and what was special about a win. None is stored: all follow from the games."""

import sqlite3
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple, Protocol

from aiar_desktop.engine.games import RULES
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.games_file import GamesFile
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.rows import DAILY, IMPORTED, Row, row_of
from aiar_desktop.profile.streaks import NEW_DEAL, current_streak, levels_played, record_streaks

_WON = f"outcome = 'won' AND {NEW_DEAL}"
_HARD = f"{_WON} AND level = '{Level.HARD}'"
_DAILY = f"{_WON} AND level = '{DAILY}'"
_PERFECT = f"ended IS NOT NULL AND score = best_score AND NOT hints AND {NEW_DEAL}"


class _Goal(Protocol):
    def steps(self, database: sqlite3.Connection, most: int) -> list[float]:
        """When each of the first `most` steps towards it was taken."""

    def is_step(self, database: sqlite3.Connection, game: Row, needed: int) -> bool:
        """Whether the latest game may be the last step. It spares most wins the full search."""


class _Games(NamedTuple):
    """Each game that meets a condition is a step."""

    condition: str

    def steps(self, database: sqlite3.Connection, most: int) -> list[float]:
        query = f"SELECT ended FROM games WHERE {self.condition} ORDER BY ended LIMIT ?"
        return [ended for (ended,) in database.execute(query, (most,))]

    def is_step(self, database: sqlite3.Connection, game: Row, needed: int) -> bool:
        columns = ", ".join(f":{name} AS {name}" for name in game)
        query = f"SELECT {self.condition} FROM (SELECT {columns})"
        return bool(database.execute(query, game).fetchone()[0])


class _Streak:
    def steps(self, database: sqlite3.Connection, most: int) -> list[float]:
        levels = [
            list(islice(record_streaks(database, *level), most))
            for level in levels_played(database)
        ]
        best = max(map(len, levels), default=0)
        return [min(each[step] for each in levels if step < len(each)) for step in range(best)]

    def is_step(self, database: sqlite3.Connection, game: Row, needed: int) -> bool:
        return current_streak(database, game["game"], game["level"]) == needed


class _EveryGame:
    def steps(self, database: sqlite3.Connection, most: int) -> list[float]:
        firsts: dict[str, float] = {}
        query = f"""
            SELECT min(ended) FROM games
            WHERE game = ? AND level = ? AND ended IS NOT NULL AND cards_left = 0 AND {NEW_DEAL}
        """
        for game, level in levels_played(database):
            if ended := database.execute(query, (game, level)).fetchone()[0]:
                firsts[game] = min(ended, firsts.get(game, ended))
        return sorted(firsts.values())[:most]

    def is_step(self, database: sqlite3.Connection, game: Row, needed: int) -> bool:
        return bool(game["outcome"] == Outcome.WON)


class Achievement(NamedTuple):
    title: Phrase
    task: Phrase
    goal: _Goal
    needed: int = 1


ACHIEVEMENTS = (
    Achievement(Phrase("First win"), Phrase("Win a game."), _Games(_WON)),
    Achievement(
        Phrase("Straight through"),
        Phrase("Win without hints or Undo."),
        _Games(f"{_WON} AND NOT hints AND NOT undos"),
    ),
    Achievement(
        Phrase("Quick hands"),
        Phrase("Win in under a minute and a half, without hints."),
        _Games(f"{_WON} AND NOT hints AND +seconds < 90"),
    ),
    Achievement(
        Phrase("Hard won"), Phrase("Win on Hard without hints."), _Games(f"{_HARD} AND NOT hints")
    ),
    Achievement(
        Phrase("Seen it all coming"),
        Phrase("Win on Hard without hints or Undo."),
        _Games(f"{_HARD} AND NOT hints AND NOT undos"),
    ),
    Achievement(
        Phrase("Nothing to spare"),
        Phrase("Reach a deal’s best possible score without hints."),
        _Games(_PERFECT),
    ),
    Achievement(Phrase("Five in a row"), Phrase("Win 5 running on one level."), _Streak(), 5),
    Achievement(Phrase("Twenty in a row"), Phrase("Win 20 running on one level."), _Streak(), 20),
    Achievement(Phrase("All-rounder"), Phrase("Win each of the games."), _EveryGame(), len(RULES)),
    Achievement(Phrase("A regular"), Phrase("Win 7 Daily Challenges."), _Games(_DAILY), 7),
    Achievement(Phrase("A hundred wins"), Phrase("Win 100 games."), _Games(_WON), 100),
    Achievement(Phrase("A thousand wins"), Phrase("Win 1,000 games."), _Games(_WON), 1000),
)


class Standing(NamedTuple):
    achievement: Achievement
    done: int
    """Out of `achievement.needed`."""
    earned: float | None
    """When."""


def standings(database: sqlite3.Connection) -> list[Standing]:
    return [_standing(database, achievement) for achievement in ACHIEVEMENTS]


def wins_in_a_row(games_file: GamesFile, rules: Rules, level: str) -> int:
    """Deals that were played before or could not be won neither count nor break the run."""
    return games_file.read(lambda database: current_streak(database, rules.name, level))


def highlights(
    games_file: GamesFile, record: Record, best_score: int | None = None
) -> list[Phrase]:
    """What is special about a game that has just ended and been saved, the rarest thing first.

    `best_score` is the deal's, where the game is scored and the solver has said.
    """
    if not record.finished or record.puzzle or record.lesson:
        return []
    game = row_of(record) | {"best_score": best_score}
    return games_file.read(lambda database: list(_highlights(database, game)))


def _highlights(database: sqlite3.Connection, game: Row) -> Iterator[Phrase]:
    for achievement in ACHIEVEMENTS:
        if _earns(database, game, achievement):
            yield Phrase("Achievement: {title}", title=achievement.title)
    if game["score"] == game["best_score"] and not game["hints"]:
        yield Phrase("A perfect score")
    if game["outcome"] != Outcome.WON:
        return
    if game["level"] != IMPORTED:
        yield from _records_broken(database, game)
        streak = current_streak(database, game["game"], game["level"])
        if streak > 1 and not game["repeat"]:
            yield Phrase("{wins} wins in a row", wins=streak)
    if not game["undos"]:
        yield Phrase("No Undo") if game["hints"] else Phrase("No hints, no Undo")


def _records_broken(database: sqlite3.Connection, game: Row) -> Iterator[Phrase]:
    query = """
        SELECT seconds FROM games
        WHERE outcome = 'won' AND game = :game AND level = :level AND id != :id
        ORDER BY seconds LIMIT 1
    """
    best, daily = database.execute(query, game).fetchone(), game["level"] == DAILY
    if best is None:
        yield Phrase("Your first Daily win") if daily else Phrase("Your first win on this level")
    elif not game["hints"] and int(game["seconds"]) < int(best[0]):  # as the player sees them
        yield Phrase("Your best Daily time") if daily else Phrase("Your best time on this level")


def _earns(database: sqlite3.Connection, game: Row, achievement: Achievement) -> bool:
    goal, needed = achievement.goal, achievement.needed
    if not goal.is_step(database, game, needed):
        return False
    steps = goal.steps(database, needed)
    if isinstance(goal, _Games) and game["ended"] not in steps:
        steps.append(game["ended"])  # its best score may not be stored yet
    return bool(steps[needed - 1 : needed] == [game["ended"]])


def _standing(database: sqlite3.Connection, achievement: Achievement) -> Standing:
    steps = achievement.goal.steps(database, achievement.needed)
    return Standing(
        achievement, len(steps), steps[-1] if len(steps) == achievement.needed else None
    )
