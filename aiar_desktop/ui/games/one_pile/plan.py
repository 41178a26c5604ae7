"""Where a one-pile game's columns, pile and stock stand, whatever the size of the table."""

from typing import NamedTuple


class Spot(NamedTuple):
    across: float
    """In columns, from the middle. In the tray's row, -1 and 1 are those next to the tray."""
    row: int = 0
    down: float = 0
    """In card widths, from the top of the row."""


class Plan(NamedTuple):
    columns: list[Spot]
    """In the order of reading."""
    tray_row: int = 1
    """Cards are played to the tray, which takes the room that its row leaves."""
    stock: Spot | None = None
    widest_gap: float = 0.55
    """Between columns, in card widths."""


def spots(count: int, middle: float = 0, row: int = 0, down: float = 0) -> list[Spot]:
    """So many side by side."""
    return [Spot(middle + index - (count - 1) / 2, row, down) for index in range(count)]


def beside_the_tray(each_side: int, row: int = 1) -> list[Spot]:
    return [Spot(across, row) for across in range(-each_side, each_side + 1) if across]
