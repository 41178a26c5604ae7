"""The five steps of a level, and how a player's results lead from one to another."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from aiar_desktop.levels.level import Level

STEPS: Final = range(1, 6)
"""From the gentlest to the hardest."""


class Climb(NamedTuple):
    """Where one game has taken the player on its level."""

    level: Level
    before: int
    after: int
    won: bool
    """Without hints, which is how a step is climbed."""

    @property
    def next_level(self) -> Level | None:
        """The one to which the player is invited."""
        return self.level.next if self.won and self.after == STEPS[-1] else None


def steps_reached(results: Iterable[bool]) -> Iterator[int]:
    """The first step, and then the step after each win or loss.

    A win leads up, and the second loss in three games leads down. Players then settle where they
    win about 45%. If it took two new losses in a row, they would settle where they win 29%.
    """
    step, recent = STEPS[0], deque([True, True], maxlen=2)
    yield step
    for won in results:
        if won:
            step = min(step + 1, STEPS[-1])
        elif not all(recent):
            step = max(step - 1, STEPS[0])
        recent.append(won)
        yield step
