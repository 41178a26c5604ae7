"""Where a game's deal came from."""

from dataclasses import dataclass
from datetime import date

from aiar_desktop.levels.deal_code import DealCode


@dataclass(frozen=True)
class Daily:
    """The Daily Challenge of a date."""

    day: date
    ranked: bool = False
    """Whether this is the try that counts for that date."""


@dataclass(frozen=True)
class Imported:
    """A board from a file or the clipboard."""


@dataclass(frozen=True)
class PuzzleOrigin:
    """A puzzle, with its rating when it was served."""

    number: int | None
    """None for a puzzle made from one of the player's own mistakes."""
    rating: int | None = None
    theme: str = ""
    day: date | None = None
    """The date of which it is the puzzle of the day, if it was opened as that."""


@dataclass(frozen=True)
class LessonStep:
    """Never saved."""

    index: int


Origin = DealCode | Daily | Imported | PuzzleOrigin | LessonStep
