"""What a win is worth. With free Undo, winning alone says little."""

from collections.abc import Mapping
from typing import Any

from aiar_desktop.profile.record import Outcome

MOST_STARS = 3
STARS = f"iif(outcome = '{Outcome.WON}', iif(hints, 1, iif(undos, 2, {MOST_STARS})), 0)"
"""`stars` in SQL."""


def stars(game: Mapping[str, Any]) -> int:
    """One for winning, two without hints, three without Undo as well."""
    if game["outcome"] != Outcome.WON:
        return 0
    return 1 if game["hints"] else 2 if game["undos"] else MOST_STARS
