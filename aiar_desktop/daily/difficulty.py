"""How hard a day's deal is, told without giving any of it away."""

from typing import NamedTuple

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.grade import Difficulty, grader_for

LINES = 4


class DealMeasures(NamedTuple):
    difficulty: Difficulty
    traps: int


def can_measure(rules: Rules) -> bool:
    return grader_for(rules) is not None


def measure(deal: Position, checkpoint: Checkpoint = carry_on) -> DealMeasures:
    """The deal must be winnable, and of a game that can be measured."""
    grader = grader_for(deal.rules)
    graded = grader(deal, LINES, checkpoint=checkpoint) if grader else None
    if graded is None:
        raise ValueError("the deal has no grade")
    return DealMeasures(graded.difficulty, round(graded.traps))
