"""What the history has to say about a game that has just ended."""

from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.levels.level import Level
from aiar_desktop.profile import puzzles
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.settings import Settings
from aiar_desktop.profile.statistics.achievements import (
    Achievement,
    earned_by,
    highlights,
    wins_in_a_row,
)
from aiar_desktop.profile.statistics.dailies import Medal, Trophy, medal_for, trophy_won_on
from aiar_desktop.profile.statistics.stars import stars
from aiar_desktop.profile.store.games_file import GamesFile
from aiar_desktop.profile.store.rows import row_of

WINS_TO_MOVE_UP = 3

Reward = Medal | Trophy | Achievement


class Report(NamedTuple):
    rewards: tuple[Reward, ...] = ()
    highlights: tuple[Phrase, ...] = ()
    next_level: Level | None = None
    """To be suggested."""
    rating: int | None = None
    rating_change: int | None = None
    puzzle_streak: int | None = None
    """These three are the player's, after a puzzle that was rated."""
    stars: int = 0


def report_on(
    games_file: GamesFile, record: Record, settings: Settings, best_score: int | None
) -> tuple[Report, Settings]:
    """The record must have been saved. The settings come back knowing what has been suggested."""
    if record.puzzle:
        for each in games_file.read(puzzles.rated_tries):
            if each.id == record.id:
                after = round(each.after)
                change, streak = after - round(each.before), games_file.read(puzzles.streak)
                return Report(rating=after, rating_change=change, puzzle_streak=streak), settings
        return Report(), settings
    if record.lesson:
        return Report(), settings
    report = games_file.read(partial(_what_is_special, record=record, best_score=best_score))
    code = record.code
    if code and code.level.next and record.outcome is Outcome.WON:
        word = f"{code.rules.name}-{code.level.next}"
        wins = wins_in_a_row(games_file, code.rules, code.level)
        if wins >= WINS_TO_MOVE_UP and not settings.has_told(word):
            return report._replace(next_level=code.level.next), settings.having_told(word)
    return report, settings


def _what_is_special(database: Connection, record: Record, best_score: int | None) -> Report:
    """`best_score` is the deal's, where the game is scored and the solver has said."""
    game = row_of(record) | {"best_score": best_score}
    rewards: list[Reward | None] = []
    if record.ranked and record.day:
        rewards.append(medal_for(record.rules, record.fewest_left or 0, record.hints > 0))
        rewards.append(trophy_won_on(database, record.day))
    rewards += earned_by(database, game)
    return Report(
        tuple(filter(None, rewards)), tuple(highlights(database, game)), stars=stars(game)
    )
