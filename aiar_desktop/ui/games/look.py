"""What the window needs to know of a game: where its cards lie, and its words."""

from typing import NamedTuple

from aiar_desktop.engine.phrases import Phrase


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
    whole_column_plays: bool = False
    """Whether a click on a covered card means the column's free card."""


class GameLook(NamedTuple):
    plan: Plan
    pile_name: Phrase
    summary: Phrase
    introduction: Phrase
    """Said the first time that the game is opened."""
    rules: tuple[Phrase, ...]
    """The paragraphs of How to Play. The table's picture follows the first."""
    example: str
    """Cards that can follow one another, shown after the second paragraph."""


def spots(count: int, middle: float = 0, row: int = 0, down: float = 0) -> list[Spot]:
    """So many side by side."""
    return [Spot(middle + index - (count - 1) / 2, row, down) for index in range(count)]
