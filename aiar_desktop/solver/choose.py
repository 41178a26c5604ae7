"""The registry of solvers and coaches. Each is imported only when its game is played."""

from pkgutil import resolve_name
from typing import NamedTuple

from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.solver.answers import Solution, Solver
from aiar_desktop.solver.coach import Coach


class _Classes(NamedTuple):
    """As `module:name`, within this package."""

    solver: str
    coach: str = "coach:Coach"


_REGISTRY = {
    "chain": _Classes("one_pile.chain.solver:ChainSolver", "one_pile.coach:PileCoach"),
    "golf": _Classes("one_pile.golf.solver:GolfSolver", "one_pile.coach:PileCoach"),
    "peaks": _Classes("one_pile.peaks.solver:PeaksSolver", "one_pile.coach:PileCoach"),
    "accordion": _Classes("accordion.solver:AccordionSolver", "accordion.coach:AccordionCoach"),
    "calculation": _Classes(
        "calculation.solver:CalculationSolver", "calculation.coach:CalculationCoach"
    ),
    "heart": _Classes("heart.solver:HeartSolver", "heart.coach:HeartCoach"),
}


def solver_for(start: Position) -> Solver:
    """A solver to keep for as long as this deal is played: it remembers what it has proved."""
    solver: Solver = resolve_name(f"{__package__}.{_REGISTRY[start.rules.solver].solver}")(start)
    return solver


def coach_for(rules: Rules) -> Coach[Position]:
    coach: Coach[Position] = resolve_name(f"{__package__}.{_REGISTRY[rules.solver].coach}")()
    return coach


def solve(position: Position) -> Solution:
    """The verdict on a position, with its best line."""
    return solver_for(position).solve(position)
