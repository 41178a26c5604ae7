"""The registry of solvers."""

from collections.abc import Callable

from aiar_desktop.engine.position import Position
from aiar_desktop.solver.answers import Solution, Solver
from aiar_desktop.solver.chain.solver import ChainSolver
from aiar_desktop.solver.golf.solver import GolfSolver
from aiar_desktop.solver.peaks.solver import PeaksSolver

SOLVERS: dict[str, Callable[[Position], Solver]] = {
    "chain": ChainSolver,
    "golf": GolfSolver,
    "peaks": PeaksSolver,
}


def solver_for(start: Position) -> Solver:
    """A solver to keep for as long as this deal is played: it remembers what it has proved."""
    return SOLVERS[start.rules.solver](start)


def solve(position: Position) -> Solution:
    """The exact verdict on a position, with its best line."""
    return solver_for(position).solve(position)
