"""A game's solver and its coach."""

from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules, load
from aiar_desktop.solver.answers import Solution, Solver
from aiar_desktop.solver.coach import Coach


def solver_for(start: Position) -> Solver:
    """A solver to keep for as long as this deal is played: it remembers what it has proved."""
    solver: Solver = load(start.rules.parts.solver)(start)
    return solver


def coach_for(rules: Rules) -> Coach[Position]:
    coach: Coach[Position] = load(rules.parts.coach)()
    return coach


def solve(position: Position) -> Solution:
    """The verdict on a position, with its best line."""
    return solver_for(position).solve(position)
