"""What a launch of the app asks to play."""

from typing import NamedTuple


class Request(NamedTuple):
    """Plain values, so that a second launch can hand them to the first. All None: carry on."""

    board: str | None = None
    game: str | None = None
    level: str | None = None
    number: int | None = None
    daily: bool | None = None
