"""Which puzzle comes next: by the player's wishes, and by their Elo rating."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from random import Random
from typing import Final, NamedTuple

from aiar_desktop.puzzles.catalogue import labels
from aiar_desktop.puzzles.themes import idea_of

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


RESTING_IDEAS = 3
"""The ideas of so many of the latest puzzles are passed over, where there are others."""
_NEAREST = 12
_REACH = 130
"""The next puzzle is one of the nearest few to the rating aimed at, or within this reach of it."""


class Standing(StrEnum):
    """How a player stands with a puzzle."""

    NEW = "new"
    SKIPPED = "skipped"
    MISSED = "missed"
    """It has been tried, and never solved without a wrong move or a hint."""
    SOLVED = "solved"


class Band(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    VERY_HARD = "very-hard"


BAND_RATINGS = {
    Band.EASY: range(800),
    Band.MEDIUM: range(800, 1200),
    Band.HARD: range(1200, 1700),
    Band.VERY_HARD: range(1700, 2500),
}


class Choice(NamedTuple):
    """An empty field allows any."""

    theme: str = ""
    band: str = ""
    result: str = ""

    def numbers(self, results: Mapping[int, Standing]) -> list[int]:
        return [
            number
            for number, (rating, theme) in labels().items()
            if self.theme in ("", theme)
            and (not self.band or rating in BAND_RATINGS[Band(self.band)])
            and self.result in ("", results.get(number, Standing.NEW))
        ]


ANY_NEW = Choice(result=Standing.NEW)


def next_number(numbers: Sequence[int], aim: float, latest_themes: Sequence[str]) -> int:
    """One that is rated near `aim`. Each idea that has not come up lately is as likely."""
    distance = {number: abs(labels()[number].rating - aim) for number in numbers}
    reach = max(_REACH, *sorted(distance.values())[:_NEAREST])
    by_idea: dict[str, list[int]] = {}
    for number in numbers:
        if distance[number] <= reach:
            by_idea.setdefault(idea_of(labels()[number].theme), []).append(number)
    for theme in latest_themes[:RESTING_IDEAS]:
        if len(by_idea) > 1:
            by_idea.pop(idea_of(theme), None)
    luck = Random()
    return luck.choice(luck.choice(list(by_idea.values())))
