"""What a launch of the app asks to play."""

from typing import NamedTuple

NEXT_PUZZLE = 0


class Request(NamedTuple):
    """Plain values, so that a second launch can hand them to the first. All None: carry on."""

    board: str | None = None
    game: str | None = None
    level: str | None = None
    number: int | None = None
    daily: bool | None = None
    edition: int | None = None
    puzzle: int | None = None
    """Its number, or NEXT_PUZZLE."""
