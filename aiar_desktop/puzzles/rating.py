"""Elo ratings, for puzzles and for the player who tries them."""

from typing import Final

FIRST_RATING: Final = 600
_LOWEST_RATING = 100
_FIRST_STEP, _LAST_STEP = 120, 24
"""The most that one puzzle can move a rating. It shrinks as the player becomes known."""


def expected_score(player: float, puzzle: float) -> float:
    odds: float = 10 ** ((player - puzzle) / 400)
    return odds / (1 + odds)


def rating_after(rating: float, tries_before: int, puzzle: int, solved: bool) -> float:
    step = max(_LAST_STEP, _FIRST_STEP / (1 + tries_before / 10))
    return max(_LOWEST_RATING, rating + step * (solved - expected_score(rating, puzzle)))
