"""What every solver answers."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum
from typing import Any, NoReturn

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import Move


class Outlook(Enum):
    """Whether a position can be won. The values are those of JSON and of the stored games."""

    WINNABLE = True
    LOST = False
    NOT_KNOWN = None
    """The solver gave up."""

    def __bool__(self) -> NoReturn:
        raise TypeError("compare an outlook with the one meant: not known is not lost")


@dataclass(frozen=True)
class Solution:
    """The solver's outlook on a position, and its best line."""

    outlook: Outlook
    moves: tuple[Move, ...]
    """A winning line. Failing that, the best that was found in a scored game, or else empty."""
    score: int | None = None
    """The best possible score, in a scored game, if the solver has proved it."""

    @property
    def wins(self) -> bool:
        """Whether `moves` win. If not, the position need not be lost."""
        return self.outlook is Outlook.WINNABLE

    @property
    def is_proved_best(self) -> bool:
        """Whether there are moves that win, or that reach the best score there is."""
        proved_score = self.outlook is Outlook.LOST and self.score is not None
        return bool(self.moves) and (self.wins or proved_score)

    @property
    def winnable(self) -> bool | None:
        """The outlook as the library and the command line give it. The app reads `outlook`."""
        return None if self.outlook is Outlook.NOT_KNOWN else self.wins


class Solver(ABC):
    """Answers for any position that can arise from the one it was made for.

    Each takes its own family's positions. The same question always gets the same outlook, unless
    that was not known and the solver has learnt more since.
    """

    @abstractmethod
    def solve(self, position: Any, checkpoint: Checkpoint = carry_on) -> Solution: ...

    @abstractmethod
    def outlook(self, position: Any, checkpoint: Checkpoint = carry_on) -> Outlook: ...

    def think_on(self, position: Any, checkpoint: Checkpoint = carry_on) -> Solution:
        """Like `solve`, but where that gives up, this goes on for up to a minute or so.

        The checkpoint may stop it at any time. Asked again, it resumes, and what it finds is
        what `solve` and `outlook` answer from then on. An exact solver has nothing to add.
        """
        return self.solve(position, checkpoint)

    def finds_win(self, position: Any, checkpoint: Checkpoint = carry_on) -> bool:
        return self.outlook(position, checkpoint) is Outlook.WINNABLE
