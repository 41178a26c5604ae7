"""Which lesson the player's own mistakes call for."""

from collections import Counter
from sqlite3 import Connection

from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import FIRST_GAME
from aiar_desktop.profile.settings import Settings
from aiar_desktop.profile.statistics.figures import mistakes
from aiar_desktop.profile.statistics.queries import Scope
from aiar_desktop.puzzles.lesson import Lesson, practice_for

MISTAKES_FOR_A_LESSON = 3
"""Fewer may be chance."""


def lesson_called_for(database: Connection, rules: Rules, settings: Settings) -> Lesson | None:
    """The most needed of those that have been neither offered nor taken.

    They teach one coach's kinds of mistake, on tables where every card can be seen.
    """
    if rules.parts.coach != FIRST_GAME.parts.coach or rules.hides_cards:
        return None
    needs: Counter[Lesson] = Counter()
    for (_, kind), times in mistakes(database, Scope.of(rules)).by_kind.items():
        if (practice := practice_for(kind)) and not settings.has_told(practice.lesson.name):
            needs[practice.lesson] += times
    return next((each for each, n in needs.most_common(1) if n >= MISTAKES_FOR_A_LESSON), None)
