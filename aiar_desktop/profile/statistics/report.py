"""What the history has to say about a game that has just ended."""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import NamedTuple

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.levels.ladder import Climb
from aiar_desktop.profile import puzzles
from aiar_desktop.profile.choosing import climb_of
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.statistics import queries
from aiar_desktop.profile.statistics.achievements import Achievement, earned_by, scope_of
from aiar_desktop.profile.statistics.dailies import Medal, Trophy, medal_for, trophy_won_on
from aiar_desktop.profile.statistics.stars import stars
from aiar_desktop.profile.store.rows import DAILY, IMPORTED, Row, row_of

Reward = Medal | Trophy | Achievement


class Report(NamedTuple):
    rewards: tuple[Reward, ...] = ()
    highlights: tuple[Phrase, ...] = ()
    climb: Climb | None = None
    rating: int | None = None
    rating_change: int | None = None
    puzzle_streak: int | None = None
    """These three are the player's, after a puzzle that was rated."""
    stars: int = 0


def report_on(database: Connection, record: Record, best_score: int | None = None) -> Report:
    """Save the record first. `best_score` is that of its deal, if the solver has found one."""
    if record.puzzle:
        return _on_puzzle(database, record)
    game = row_of(record) | {"best_score": best_score}
    rewards: list[Reward | None] = []
    if record.ranked and record.day:
        rewards.append(medal_for(record.rules, record.fewest_left or 0, record.hints > 0))
        rewards.append(trophy_won_on(database, record.day))
    rewards += earned_by(database, game)
    highlights, climb = tuple(_highlights(database, game)), climb_of(database, record)
    return Report(tuple(filter(None, rewards)), highlights, climb, stars=stars(game))


def _on_puzzle(database: Connection, record: Record) -> Report:
    for each in puzzles.rated_tries(database):
        if each.id == record.id:
            return Report(
                rewards=tuple(earned_by(database, row_of(record))),
                rating=round(each.after),
                rating_change=round(each.after) - round(each.before),
                puzzle_streak=puzzles.streak(database),
            )
    return Report()


def _highlights(database: Connection, game: Row) -> Iterator[Phrase]:
    """What is special about it besides its rewards, the rarest thing first."""
    if game["score"] == game["best_score"] and not game["hints"]:
        yield Phrase("A perfect score")
    if game["outcome"] != Outcome.WON or game["level"] == IMPORTED:
        return
    scope, daily = scope_of(game), game["level"] == DAILY
    best = queries.best_time(database, scope, other_than=game["id"])
    if len(queries.win_times(database, scope, 0, 2)) < 2:
        first_daily = Phrase("Your first Daily win in this game")
        yield first_daily if daily else Phrase("Your first win on this level")
    elif not game["hints"] and (best is None or int(game["seconds"]) < int(best)):  # as shown
        yield Phrase("Your best Daily time") if daily else Phrase("Your best time on this level")
    streak = queries.current_streak(database, scope._replace(level=None))
    if streak > 1 and not game["repeat"]:
        yield Phrase("{wins} wins in a row", wins=streak)
