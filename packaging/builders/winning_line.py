"""The proof that is stored with a deal or a puzzle."""

from functools import lru_cache

from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.position import Position
from aiar_desktop.solver.choose import solver_for


@lru_cache(maxsize=1)
def first_winning_line(deal: Position) -> tuple[Move, ...]:
    """Always the leftmost winning move, so that catalogues do not depend on the solver's order."""
    solver = solver_for(deal)
    position, moves = deal, []
    while not position.is_won:
        moves.append(next(m for m in position.legal_moves if solver.finds_win(position.play(m))))
        position = position.play(moves[-1])
    return tuple(moves)
