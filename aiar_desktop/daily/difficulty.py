"""How hard a day's deal is, told without giving any of it away."""

from enum import IntEnum
from typing import NamedTuple

from aiar_desktop.engine.position import Position
from aiar_desktop.levels.grade import grade
from aiar_desktop.solver.answers import Checkpoint, carry_on

LINES = 4


class Difficulty(IntEnum):
    """Among the game's winnable shuffles, each holds about a third."""

    GENTLE = 0
    MIDDLING = 1
    TOUGH = 2


class DealMeasures(NamedTuple):
    difficulty: Difficulty
    traps: int


def measure(deal: Position, checkpoint: Checkpoint = carry_on) -> DealMeasures:
    """The deal must be winnable."""
    graded = grade(deal, LINES, checkpoint=checkpoint)
    if graded is None:
        raise ValueError("the deal cannot be won")
    difficulty = Difficulty(sum(graded.traps > limit for limit in deal.rules.usual_traps))
    return DealMeasures(difficulty, round(graded.traps))
