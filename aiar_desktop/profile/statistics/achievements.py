"""Achievements, and what was special about a win. None is stored: all follow from the games."""

import sqlite3
from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import islice
from typing import NamedTuple, Protocol

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import RULES
from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.statistics import queries
from aiar_desktop.profile.statistics.queries import Scope
from aiar_desktop.profile.store.games_file import GamesFile
from aiar_desktop.profile.store.rows import DAILY, IMPORTED, Row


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


class _DifferentGames:
    def steps(self, database: sqlite3.Connection, most: int) -> list[float]:
        firsts: dict[str, float] = {}
        for game, level in queries.levels_played(database):
            if ended := queries.first_win(database, Scope(game, level)):
                firsts[game] = min(ended, firsts.get(game, ended))
        return sorted(firsts.values())[:most]

    def is_step(self, database: sqlite3.Connection, game: Row, needed: int) -> bool:
        return bool(game["outcome"] == Outcome.WON)


class Emblem(StrEnum):
    """What a badge shows."""

    STAR = auto()
    CROWN = auto()
    ARROW = auto()
    STOPWATCH = auto()
    MOUNTAIN = auto()
    EYE = auto()
    TARGET = auto()
    FLAME = auto()
    CARDS = auto()
    CALENDAR = auto()


class Achievement(NamedTuple):
    title: Phrase
    task: Phrase
    emblem: Emblem
    goal: _Goal
    needed: int = 1
    """Fixed for ever, and never the number of games on offer, so that what is earned stays so."""


_WINS, _DAILY_WINS = _Games(queries.NEW_WIN), _Games(queries.DAILY_WIN)
ACHIEVEMENTS = (
    Achievement(Phrase("First win"), Phrase("Win a game."), Emblem.STAR, _WINS),
    Achievement(
        Phrase("Straight through"),
        Phrase("Win without hints or Undo."),
        Emblem.ARROW,
        _Games(queries.CLEAN_WIN),
    ),
    Achievement(
        Phrase("Quick hands"),
        Phrase("Win in under a minute and a half, without hints."),
        Emblem.STOPWATCH,
        _Games(queries.QUICK_WIN),
    ),
    Achievement(
        Phrase("Hard won"),
        Phrase("Win on Hard without hints."),
        Emblem.MOUNTAIN,
        _Games(queries.HARD_WIN),
    ),
    Achievement(
        Phrase("Seen it all coming"),
        Phrase("Win on Hard without hints or Undo."),
        Emblem.EYE,
        _Games(queries.CLEAN_HARD_WIN),
    ),
    Achievement(
        Phrase("Nothing to spare"),
        Phrase("Reach a deal’s best possible score without hints."),
        Emblem.TARGET,
        _Games(queries.PERFECT),
    ),
    Achievement(
        Phrase("Five in a row"), Phrase("Win 5 running on one level."), Emblem.FLAME, _Streak(), 5
    ),
    Achievement(
        Phrase("Twenty in a row"),
        Phrase("Win 20 running on one level."),
        Emblem.FLAME,
        _Streak(),
        20,
    ),
    Achievement(
        Phrase("All-rounder"), Phrase("Win 4 different games."), Emblem.CARDS, _DifferentGames(), 4
    ),
    Achievement(
        Phrase("A regular"), Phrase("Win 7 Daily Challenges."), Emblem.CALENDAR, _DAILY_WINS, 7
    ),
    Achievement(Phrase("A hundred wins"), Phrase("Win 100 games."), Emblem.CROWN, _WINS, 100),
    Achievement(Phrase("A thousand wins"), Phrase("Win 1,000 games."), Emblem.CROWN, _WINS, 1000),
    Achievement(
        Phrase("Grand tour"), Phrase("Win 7 different games."), Emblem.CARDS, _DifferentGames(), 7
    ),
    Achievement(Phrase("Ten wins"), Phrase("Win 10 games."), Emblem.CROWN, _WINS, 10),
    Achievement(
        Phrase("An old friend"),
        Phrase("Win 50 Daily Challenges."),
        Emblem.CALENDAR,
        _DAILY_WINS,
        50,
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


def nearest(all_standings: list[Standing]) -> Standing | None:
    """Of those still to be earned, the one that is furthest along."""
    open_ones = (each for each in all_standings if not each.earned)
    return max(open_ones, key=lambda each: each.done / each.achievement.needed, default=None)


def wins_in_a_row(games_file: GamesFile, rules: Rules, level: str) -> int:
    """Deals that were played before or could not be won neither count nor break the run."""
    return games_file.read(
        lambda database: queries.current_streak(database, Scope.of(rules, level))
    )


def earned_by(database: sqlite3.Connection, game: Row) -> list[Achievement]:
    """By a game that has just ended and been saved."""
    return [each for each in ACHIEVEMENTS if _earns(database, game, each)]


def highlights(database: sqlite3.Connection, game: Row) -> Iterator[Phrase]:
    """What else is special about it, the rarest thing first."""
    if game["score"] == game["best_score"] and not game["hints"]:
        yield Phrase("A perfect score")
    if game["outcome"] != Outcome.WON:
        return
    if game["level"] != IMPORTED:
        yield from _records_broken(database, game)
        streak = queries.current_streak(database, _level_of(game))
        if streak > 1 and not game["repeat"]:
            yield Phrase("{wins} wins in a row", wins=streak)
    if not (game["undos"] or game["hints"]):
        yield Phrase("No hints, no Undo")


def _records_broken(database: sqlite3.Connection, game: Row) -> Iterator[Phrase]:
    scope, daily = _level_of(game), game["level"] == DAILY
    best = queries.best_time(database, scope, other_than=game["id"])
    if len(queries.win_times(database, scope, 0, 2)) < 2:
        first_daily = Phrase("Your first Daily win in this game")
        yield first_daily if daily else Phrase("Your first win on this level")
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
