"""From a foundation and a pile for every card to the moves that take it there."""

from aiar_desktop.engine.cards import Card, Transfer
from aiar_desktop.games.calculation.foundations import FOUNDATIONS, WASTES
from aiar_desktop.games.calculation.position import CalculationPosition

Routes = tuple["Routes", Card, int, int] | None
"""A linked list, which a beam's plans can share: the rest, a card, its foundation, its pile."""


def carry_out(position: CalculationPosition, routes: Routes) -> tuple[Transfer, ...]:
    """To the end of the game. Each card goes up as soon as it can."""
    builds, placings = set(), set()
    while routes:
        routes, card, foundation, pile = routes
        builds.add(Transfer(card, FOUNDATIONS[foundation]))
        placings.add(Transfer(card, WASTES[pile]))
    moves = []
    while legal := position.legal_moves:
        planned = (move for move in legal if move in builds or move in placings)
        moves.append(next(planned, legal[0]))
        position = position.play(moves[-1])
    return tuple(moves)
