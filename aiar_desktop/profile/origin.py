"""Where a game's deal came from, and the terms on which it is therefore played."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level


class Terms(NamedTuple):
    """All that most code needs to know of an origin. The defaults are an ordinary game's."""

    counts: bool = True
    """Whether it enters the history. If not, there is nothing to time, review or send."""
    is_exercise: bool = False
    """A wrong move is shown at once, and it is no part of the games' statistics."""
    dated: bool = False
    """It is one day's deal for everyone: it leads to that day's results, not to another deal."""
    ranked: bool = False
    """Its result is set against other players', so help needs consent."""
    picked: bool = False
    """The deal was chosen to be winnable, so it is no fair shuffle."""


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
    """A page of a lesson."""

    index: int


Origin = DealCode | Daily | Imported | PuzzleOrigin | LessonStep


def terms_of(origin: Origin) -> Terms:
    match origin:
        case DealCode():
            return Terms(picked=origin.level is not Level.RANDOM)
        case Daily():
            return Terms(dated=True, ranked=origin.ranked, picked=True)
        case Imported():
            return Terms()
        case PuzzleOrigin():
            return Terms(is_exercise=True, picked=True)
        case LessonStep():
            return Terms(counts=False, is_exercise=True, picked=True)
