"""How hard a deal is. Any game's openings can be counted; the rest needs a grader."""

from collections.abc import Callable
from typing import NamedTuple

from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules, load
from aiar_desktop.solver.answers import Outlook
from aiar_desktop.solver.choose import solver_for


class Grade(NamedTuple):
    """A deal's measures. The counts along a line are means over several lines."""

    traps: float
    """Moves that lose without soon showing it."""
    choices: float
    """Positions with more than one legal move."""
    safe_choices: float
    """Positions with more than one winning move."""
    turns: float
    """Times that the ranks played change from rising to falling, or back."""
    openings: int
    """First moves after which the deal can still be won."""
    dead_openings: int
    """First moves after which nothing fits."""
    forgiven: float
    """The share of detours that keep the win, once play is under way. 1 if there is no detour."""


def grader_for(rules: Rules) -> Callable[[Position], Grade | None] | None:
    """A grader gives None for a deal that cannot be won."""
    return load(rules.parts.grader) if rules.parts.grader else None


def opening_outlooks(deal: Position) -> list[Outlook]:
    """The outlook after each first move."""
    solver = solver_for(deal)
    return [solver.outlook(deal.play(move)) for move in deal.legal_moves]
