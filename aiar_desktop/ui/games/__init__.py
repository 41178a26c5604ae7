"""The registry of looks. Each is imported only when its game is shown."""

from functools import cache
from pkgutil import resolve_name

from aiar_desktop.engine.rules import Rules
from aiar_desktop.ui.games.look import Look

_MODULES = {
    "all-in-a-row": "one_pile.all_in_a_row",
    "golf": "one_pile.golf",
    "black-hole": "one_pile.black_hole",
    "tri-peaks": "one_pile.tri_peaks",
    "accordion": "accordion.look",
    "calculation": "calculation.look",
    "heart-to-heart": "heart.look",
}
"""Within this package. Each has a `LOOK`."""


@cache
def look_of(rules: Rules) -> Look:
    look: Look = resolve_name(f"{__package__}.{_MODULES[rules.name]}:LOOK")
    return look


def full_title(rules: Rules) -> str:
    """With the option that the player chose, if any."""
    if rules.variant not in rules.options:
        return rules.title
    return f"{rules.title} ({look_of(rules).option_name(rules.variant)})"
