"""Numbered shuffles."""

from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules

LAST_DEAL = 999_999_999


def shuffled_deal(rules: Rules, number: int) -> Position:
    """The plain shuffle with this number."""
    return rules.shuffled(Dice("shuffle", rules.name, number))
