"""From a slot and a pile for every card to the moves that take it there."""

from aiar_desktop.engine.cards import Card, Transfer
from aiar_desktop.games.calculation.foundations import FOUNDATIONS, WASTES
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.solver.slots import LENGTH

Routes = tuple["Routes", Card, int, int] | None
"""A linked list, which the plans of a beam can share: the rest, a card, its slot and its pile."""


def carry_out(position: CalculationPosition, routes: Routes) -> tuple[Transfer, ...]:
    """To the end of the game. Each card goes to its slot as soon as it can."""
    builds, placings = set(), set()
    while routes:
        routes, card, slot, pile = routes
        builds.add(Transfer(card, FOUNDATIONS[slot // LENGTH]))
        placings.add(Transfer(card, WASTES[pile]))
    moves = []
    while legal := position.legal_moves:
        planned = (move for move in legal if move in builds or move in placings)
        moves.append(next(planned, legal[0]))
        position = position.play(moves[-1])
    return tuple(moves)
