"""What the odds of every game answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.seen import Seen
from aiar_desktop.solver.coach import Remark


class Prospect(NamedTuple):
    """What a move leads to. Either figure is None in a game whose odds do not estimate it."""

    score: float | None = None
    """The final score to expect with good play."""
    clear: float | None = None
    """The chance to win, from 0 to 1, when playing to win."""


@dataclass(frozen=True)
class Odds:
    """What each move leads to, on what can be seen."""

    best: Move
    moves: Mapping[Move, Prospect]
    """Every legal move."""
    as_good: tuple[Move, ...] = ()
    """The other moves that cannot be told from the best."""


class Estimate(NamedTuple):
    """All that the odds say of one position."""

    unseen: int
    """How many cards lie face down."""
    odds: Odds | None = None
    """None once the game is over."""
    reason: Remark | None = None
    failed: bool = False
    """Whether it only stands in for an answer that could not be worked out."""


class Estimator(ABC):
    """A game's odds. The same knowledge always gets the same answer, and has a legal move."""

    @abstractmethod
    def odds(self, seen: Seen, checkpoint: Checkpoint = carry_on) -> Odds: ...

    def why_best(self, seen: Seen, odds: Odds) -> Remark | None:
        """A sentence that names the best move and says what speaks for it."""
        return None
