"""The registry of solvers."""

from collections.abc import Callable

from aiar_desktop.engine.position import Position
from aiar_desktop.solver.answers import Solution, Solver


def _solvers() -> dict[str, Callable[[Position], Solver]]:
    """Imported here, so that the window opens before they are loaded."""
    from aiar_desktop.solver.chain.solver import ChainSolver
    from aiar_desktop.solver.golf.solver import GolfSolver
    from aiar_desktop.solver.peaks.solver import PeaksSolver

    return {"chain": ChainSolver, "golf": GolfSolver, "peaks": PeaksSolver}


def solver_for(start: Position) -> Solver:
    """A solver to keep for as long as this deal is played: it remembers what it has proved."""
    return _solvers()[start.rules.solver](start)


def solve(position: Position) -> Solution:
    """The exact verdict on a position, with its best line."""
    return solver_for(position).solve(position)
