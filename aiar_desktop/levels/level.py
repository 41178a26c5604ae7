"""The levels. They change the deal, never the rules."""

from enum import StrEnum

from aiar_desktop.engine.rules import Rules


class Level(StrEnum):
    EASY = "easy"
    HARD = "hard"
    RANDOM = "random"


def first_level(rules: Rules) -> Level:
    return Level(rules.first_level)
