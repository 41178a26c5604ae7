"""Achievements, and what was special about a win. None is stored: all follow from the games."""

import sqlite3
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple, Protocol

from aiar_desktop.engine.games import RULES
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.rules import Rules
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.statistics import queries
from aiar_desktop.profile.statistics.queries import Scope
from aiar_desktop.profile.store.games_file import GamesFile
from aiar_desktop.profile.store.rows import DAILY, IMPORTED, Row, row_of


class _Goal(Protocol):
    def steps(self, database: sqlite3.Connection, most: int) -> list[float]:
        """When each of the first `most` steps towards it was taken."""

    def is_step(self, database: sqlite3.Connection, game: Row, needed: int) -> bool:
        """Whether the latest game may be the last step. It spares most wins the full search."""


class _Games(NamedTuple):
    """Each game that meets a condition is a step."""

    condition: str

    def steps(self, database: sqlite3.Connection, most: int) -> list[float]:
        return queries.first_ends(database, self.condition, most)

    def is_step(self, database: sqlite3.Connection, game: Row, needed: int) -> bool:
        return queries.meets(database, game, self.condition)


class _Streak:
    def steps(self, database: sqlite3.Connection, most: int) -> list[float]:
        levels = [
            list(islice(queries.record_streaks(database, scope), most))
            for scope in _levels(database)
        ]
        best = max(map(len, levels), default=0)
        return [min(each[step] for each in levels if step < len(each)) for step in range(best)]

    def is_step(self, database: sqlite3.Connection, game: Row, needed: int) -> bool:
        return queries.current_streak(database, _level_of(game)) == needed


class _EveryGame:
    def steps(self, database: sqlite3.Connection, most: int) -> list[float]:
        firsts: dict[str, float] = {}
        for game, level in queries.levels_played(database):
            if ended := queries.first_win(database, Scope(game, level)):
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
    Achievement(Phrase("First win"), Phrase("Win a game."), _Games(queries.NEW_WIN)),
    Achievement(
        Phrase("Straight through"),
        Phrase("Win without hints or Undo."),
        _Games(queries.CLEAN_WIN),
    ),
    Achievement(
        Phrase("Quick hands"),
        Phrase("Win in under a minute and a half, without hints."),
        _Games(queries.QUICK_WIN),
    ),
    Achievement(Phrase("Hard won"), Phrase("Win on Hard without hints."), _Games(queries.HARD_WIN)),
    Achievement(
        Phrase("Seen it all coming"),
        Phrase("Win on Hard without hints or Undo."),
        _Games(queries.CLEAN_HARD_WIN),
    ),
    Achievement(
        Phrase("Nothing to spare"),
        Phrase("Reach a deal’s best possible score without hints."),
        _Games(queries.PERFECT),
    ),
    Achievement(Phrase("Five in a row"), Phrase("Win 5 running on one level."), _Streak(), 5),
    Achievement(Phrase("Twenty in a row"), Phrase("Win 20 running on one level."), _Streak(), 20),
    Achievement(Phrase("All-rounder"), Phrase("Win each of the games."), _EveryGame(), len(RULES)),
    Achievement(
        Phrase("A regular"), Phrase("Win 7 Daily Challenges."), _Games(queries.DAILY_WIN), 7
    ),
    Achievement(Phrase("A hundred wins"), Phrase("Win 100 games."), _Games(queries.NEW_WIN), 100),
    Achievement(
        Phrase("A thousand wins"), Phrase("Win 1,000 games."), _Games(queries.NEW_WIN), 1000
    ),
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
    return games_file.read(
        lambda database: queries.current_streak(database, Scope.of(rules, level))
    )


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
        streak = queries.current_streak(database, _level_of(game))
        if streak > 1 and not game["repeat"]:
            yield Phrase("{wins} wins in a row", wins=streak)
    if not game["undos"]:
        yield Phrase("No Undo") if game["hints"] else Phrase("No hints, no Undo")


def _records_broken(database: sqlite3.Connection, game: Row) -> Iterator[Phrase]:
    scope, daily = _level_of(game), game["level"] == DAILY
    best = queries.best_time(database, scope, other_than=game["id"])
    if len(queries.win_times(database, scope, 0, 2)) < 2:
        yield Phrase("Your first Daily win") if daily else Phrase("Your first win on this level")
    elif not game["hints"] and (best is None or int(game["seconds"]) < int(best)):  # as shown
        yield Phrase("Your best Daily time") if daily else Phrase("Your best time on this level")


def _level_of(game: Row) -> Scope:
    return Scope(game["game"], game["level"], variant=game["variant"])


def _levels(database: sqlite3.Connection) -> Iterator[Scope]:
    """Each that has a streak of its own."""
    for game, level in queries.levels_played(database):
        for variant in ("", *RULES[game].variants):
            yield Scope(game, level, variant=variant)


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
