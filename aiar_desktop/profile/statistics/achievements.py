"""Achievements, and what was special about a win. None is stored: all follow from the games."""

from collections.abc import Iterator
from enum import StrEnum, auto
from sqlite3 import Connection
from typing import NamedTuple, Protocol

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games import RULES
from aiar_desktop.levels.level import Level
from aiar_desktop.profile import puzzles
from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.statistics import queries
from aiar_desktop.profile.statistics.queries import FINISHED, NEW_DEAL, WON, Scope
from aiar_desktop.profile.store.rows import DAILY, PUZZLE, Row

_Progress = tuple[int, float | None]
"""The steps taken towards a goal, and when the last that it needs was taken."""


def _progress(moments: list[float], needed: int) -> _Progress:
    return (needed, moments[needed - 1]) if len(moments) >= needed else (len(moments), None)


class _Goal(Protocol):
    def progress(self, database: Connection, needed: int) -> _Progress: ...

    def is_step(self, database: Connection, game: Row, needed: int) -> bool:
        """Whether the latest game may be the last step. It spares most wins the full search."""


class _Games(NamedTuple):
    """Each game that meets a condition is a step."""

    condition: str

    def progress(self, database: Connection, needed: int) -> _Progress:
        query = f"SELECT ended FROM games WHERE {self.condition} ORDER BY ended LIMIT {needed}"
        return _progress([ended for (ended,) in database.execute(query)], needed)

    def is_step(self, database: Connection, game: Row, needed: int) -> bool:
        columns = ", ".join(f":{name} AS {name}" for name in game)
        query = f"SELECT {self.condition} FROM (SELECT {columns})"
        return bool(database.execute(query, game).fetchone()[0])


class _Streak:
    """Wins in a row in one game, counted over all its levels or on any one of them."""

    def progress(self, database: Connection, needed: int) -> _Progress:
        played = queries.levels_played(database)
        levels = {scope for game, level in played for scope in _scopes(game, level)}
        games = {scope._replace(level=None) for scope in levels}
        reached = (queries.streak_reached(database, scope, needed) for scope in games | levels)
        if first := min(filter(None, reached), default=None):
            return needed, first
        return max((queries.current_streak(database, scope) for scope in games), default=0), None

    def is_step(self, database: Connection, game: Row, needed: int) -> bool:
        level = scope_of(game)
        scopes = (level, level._replace(level=None))
        return any(queries.current_streak(database, scope) == needed for scope in scopes)


class _DifferentGames:
    def progress(self, database: Connection, needed: int) -> _Progress:
        firsts: dict[str, float] = {}
        for game, level in queries.levels_played(database):
            scope = Scope(game, level)
            query = scope.query("min(ended)", _NEW_WIN, index="games_by_level")
            if ended := scope.run(database, query).fetchone()[0]:
                firsts[game] = min(ended, firsts.get(game, ended))
        return _progress(sorted(firsts.values()), needed)

    def is_step(self, database: Connection, game: Row, needed: int) -> bool:
        return bool(game["outcome"] == Outcome.WON)


class _Puzzles(NamedTuple):
    """Each puzzle that is solved at the first try, without help, is a step."""

    in_a_row: bool = False

    def progress(self, database: Connection, needed: int) -> _Progress:
        solved: list[float] = []
        for each in puzzles.rated_tries(database):
            if each.solved:
                solved.append(each.ended)
            elif self.in_a_row and len(solved) < needed:
                solved.clear()
        return _progress(solved, needed)

    def is_step(self, database: Connection, game: Row, needed: int) -> bool:
        return bool(game["outcome"] == Outcome.WON)


def scope_of(game: Row) -> Scope:
    return Scope.of(queries.chosen_in(game), game["level"])


def _scopes(game: str, level: str) -> Iterator[Scope]:
    for variant in ("", *RULES[game].variants):
        yield Scope.of(RULES[game].with_variant(variant), level)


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
    JIGSAW = auto()


class Achievement(NamedTuple):
    title: Phrase
    task: Phrase
    emblem: Emblem
    goal: _Goal
    needed: int = 1
    """Fixed for ever, and never the number of games on offer, so that what is earned stays so."""

    @property
    def for_puzzles(self) -> bool:
        return isinstance(self.goal, _Puzzles)


_NEW_WIN = f"{WON} AND {NEW_DEAL}"
_UNHINTED = f"{_NEW_WIN} AND NOT hints"
_HARD_WIN = f"{_UNHINTED} AND level = '{Level.HARD}'"
_UNSCORED = tuple(name for name, rules in RULES.items() if not rules.scored)
_PERFECT = f"(score = best_score OR game IN {_UNSCORED} AND {WON})"
"""Where a win earns no points besides, it is the best that can be done."""
_WINS, _DAILY_WINS = _Games(_NEW_WIN), _Games(f"{_NEW_WIN} AND level = '{DAILY}'")
ACHIEVEMENTS = (
    Achievement(Phrase("First win"), Phrase("Win a game."), Emblem.STAR, _WINS),
    Achievement(
        Phrase("Straight through"),
        Phrase("Win without hints or Undo."),
        Emblem.ARROW,
        _Games(f"{_UNHINTED} AND NOT undos"),
    ),
    Achievement(
        Phrase("Quick hands"),
        Phrase("Win in under a minute and a half, without hints."),
        Emblem.STOPWATCH,
        _Games(f"{_UNHINTED} AND +seconds < 90"),
    ),
    Achievement(
        Phrase("Hard won"),
        Phrase("Win on Hard without hints."),
        Emblem.MOUNTAIN,
        _Games(_HARD_WIN),
    ),
    Achievement(
        Phrase("Seen it all coming"),
        Phrase("Win on Hard without hints or Undo."),
        Emblem.EYE,
        _Games(f"{_HARD_WIN} AND NOT undos"),
    ),
    Achievement(
        Phrase("Nothing to spare"),
        Phrase("Reach a deal’s best possible score without hints."),
        Emblem.TARGET,
        _Games(f"{FINISHED} AND {_PERFECT} AND NOT hints AND {NEW_DEAL}"),
    ),
    Achievement(
        Phrase("Five in a row"),
        Phrase("Win 5 deals of one game in a row."),
        Emblem.FLAME,
        _Streak(),
        5,
    ),
    Achievement(
        Phrase("Twenty in a row"),
        Phrase("Win 20 deals of one game in a row."),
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
    Achievement(
        Phrase("Puzzler"),
        Phrase("Solve 10 puzzles at the first try."),
        Emblem.JIGSAW,
        _Puzzles(),
        10,
    ),
    Achievement(
        Phrase("A hundred puzzles"),
        Phrase("Solve 100 puzzles at the first try."),
        Emblem.JIGSAW,
        _Puzzles(),
        100,
    ),
    Achievement(
        Phrase("On a roll"),
        Phrase("Solve 5 puzzles in a row."),
        Emblem.JIGSAW,
        _Puzzles(in_a_row=True),
        5,
    ),
)


class BadgeProgress(NamedTuple):
    achievement: Achievement
    done: int
    """Out of `achievement.needed`."""
    earned: float | None
    """When."""


def standing(database: Connection, achievement: Achievement) -> BadgeProgress:
    return BadgeProgress(achievement, *achievement.goal.progress(database, achievement.needed))


def standings(database: Connection) -> list[BadgeProgress]:
    return [standing(database, achievement) for achievement in ACHIEVEMENTS]


def earned_by(database: Connection, game: Row) -> Iterator[Achievement]:
    """The achievements won by a game or a puzzle that has just ended and been saved."""
    for each in ACHIEVEMENTS:
        goal, needed = each.goal, each.needed
        if each.for_puzzles == (game["level"] == PUZZLE) and goal.is_step(database, game, needed):
            _, earned = goal.progress(database, needed)
            # The deal's best score may not be stored yet, so one step is enough by itself.
            if earned == game["ended"] or (earned is None and needed == 1):
                yield each
