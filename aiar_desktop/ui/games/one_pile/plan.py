"""Where a one-pile game's columns, pile and stock stand, whatever the size of the table."""

from typing import NamedTuple


class Spot(NamedTuple):
    across: float
    """In columns, from the middle of the table."""
    row: int = 0
    down: float = 0
    """In card widths, from the top of the row."""


class Plan(NamedTuple):
    columns: list[Spot]
    tray: Spot
    """The middle of the place that cards are played to."""
    tray_width: float
    """In columns."""
    stock: Spot | None = None
    widest_gap: float = 0.55
    """Between columns, in card widths."""


def spots(count: int, middle: float = 0, row: int = 0, down: float = 0) -> list[Spot]:
    """So many side by side."""
    return [Spot(middle + index - (count - 1) / 2, row, down) for index in range(count)]
