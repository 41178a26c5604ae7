"""The right solver for a game."""

from aiar_desktop.engine.position import Position
from aiar_desktop.solver.answers import Solution, Solver
from aiar_desktop.solver.chain import ChainSolver
from aiar_desktop.solver.golf import GolfSolver


def solver_for(start: Position) -> Solver:
    """A solver to keep for as long as this deal is played: it remembers what it has proved."""
    return GolfSolver(start) if start.rules.has_stock else ChainSolver(start)


def solve(position: Position) -> Solution:
    """The exact verdict on a position, with its best line."""
    return solver_for(position).solve(position)
