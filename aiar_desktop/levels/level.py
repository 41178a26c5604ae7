"""The levels. They change the deal, never the rules."""

from enum import StrEnum

from aiar_desktop.engine.rules import Rules


class Level(StrEnum):
    EASY = "easy"
    HARD = "hard"
    RANDOM = "random"


def first_level(rules: Rules) -> Level:
    """What a newcomer is offered: a shuffle only where a lost game still earns a fair score."""
    return Level.RANDOM if rules.has_stock else Level.EASY
