"""What every solver answers, and how it is stopped."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from aiar_desktop.engine.cards import Move

Checkpoint = Callable[[], None]
"""Called every few milliseconds of a search. It may raise to end the search."""


def carry_on() -> None:
    """The checkpoint of a search that nobody will cancel."""


@dataclass(frozen=True)
class Solution:
    """The solver's verdict on a position, and its best line."""

    winnable: bool | None
    """None if the solver gave up: the position is known neither to be won nor to be lost."""
    moves: tuple[Move, ...]
    """A winning line. Failing that, the best-scoring line in a scored game, and otherwise empty."""
    score: int | None = None
    """The best possible score, in a scored game, if the solver has proved it."""


class Solver(Protocol):
    """Answers for any position that can arise from the one it was made for.

    Each takes its own family's positions. The same question always gets the same verdict, unless
    that was None and the solver has learnt more since.
    """

    def solve(self, position: Any, checkpoint: Checkpoint = carry_on) -> Solution: ...

    def is_winnable(self, position: Any, checkpoint: Checkpoint = carry_on) -> bool | None: ...
