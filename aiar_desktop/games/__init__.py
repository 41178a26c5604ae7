"""The list of games, in the order in which they are offered."""

import re

from aiar_desktop.engine.rules import Rules
from aiar_desktop.games.accordion.rules import ACCORDION
from aiar_desktop.games.calculation.rules import CALCULATION
from aiar_desktop.games.heart.rules import HEART_TO_HEART
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, BLACK_HOLE, GOLF, TRI_PEAKS

RULES: dict[str, Rules] = {
    rules.name: rules
    for rules in (
        ALL_IN_A_ROW,
        GOLF,
        BLACK_HOLE,
        TRI_PEAKS,
        ACCORDION,
        CALCULATION,
        HEART_TO_HEART,
    )
}
"""Each game's usual rules, by its name."""


VARIANTS = sorted({each for rules in RULES.values() for each in rules.variants})

FIRST_GAME = ALL_IN_A_ROW
"""What a new player sees."""
USUAL_DAILY = GOLF
"""Whose Daily Challenge is meant when no game is named."""


def rules_named(text: str) -> Rules:
    """The game called `tri-peaks`, `Tri Peaks`, `TRI_PEAKS` or `tripeaks`. Raises ValueError."""
    for name, rules in RULES.items():
        if _run_together(name) == _run_together(str(text)):
            return rules
    raise ValueError(f"unknown game {text!r}: choose from {', '.join(RULES)}")


def _run_together(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()
