"""What the table is being used for."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from aiar_desktop.engine.game import Game
from aiar_desktop.odds.choose import has_odds
from aiar_desktop.profile.record import Record


@dataclass(frozen=True)
class Playing:
    """The player makes the moves."""

    finishing: bool = False
    """Whether the last moves, all forced, are playing themselves."""


@dataclass(frozen=True)
class Playback:
    """Moves that play themselves."""

    line: Game
    """Its `played` is the step on the table, and the moves that Redo would make are to come."""
    running: bool = True
    speed: float = 1
    watched: Record | None = None
    """The game that they are from. Without one, they are a solution of the player's own game."""


class SideLineKind(Enum):
    TRIED = auto()
    """The player's own idea, tried in the review."""
    UNDONE = auto()
    """A mistake that was taken back in the game."""
    FURTHEST = auto()
    """How far the fatal move can get."""
    SOLUTION = auto()
    """How better moves win, or score the most."""


@dataclass(frozen=True)
class SideLine:
    """Moves in a review that leave the game's own line."""

    kind: SideLineKind
    game: Game
    """From the deal. Its `played` is the step being shown."""
    branch: int
    """How many moves come before its own."""
    explains: Game | None = None
    """For the coach's two lines, the line whose loss they are about."""


@dataclass(frozen=True)
class Reviewing:
    """A game is being gone through, move by move."""

    record: Record
    own_line: Game
    """Its `played` is the step being shown, or to come back to from a side line."""
    undone: tuple[Game, ...] = ()
    """Each stands just before a move that was taken back."""
    side_line: SideLine | None = None
    on_summary: bool = True
    """Until the player chooses a step."""
    hindsight: bool = False
    """Whether the player has asked for the review that knows the hidden cards."""
    hints: int = 0
    """Those taken before the review, which may itself count as one."""

    @property
    def is_fair(self) -> bool:
        """Whether the moves are judged on what could be seen."""
        return not self.hindsight and has_odds(self.record.rules)

    @property
    def line(self) -> Game:
        """The one on the table."""
        return self.side_line.game if self.side_line else self.own_line

    @property
    def side_kind(self) -> SideLineKind | None:
        return self.side_line.kind if self.side_line else None

    @property
    def judged_line(self) -> Game:
        """The one that the verdict is about."""
        return (self.side_line and self.side_line.explains) or self.line

    def at(self, played: int) -> Self:
        if self.side_line:
            side_line = replace(self.side_line, game=self.line.at(played))
            return replace(self, side_line=side_line, on_summary=False)
        return replace(self, own_line=self.line.at(played), on_summary=False)


Mode = Playing | Playback | Reviewing
