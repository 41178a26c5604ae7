"""A beam search for the highest score. Its plans may hold cycles, whose cards are never played."""

from collections.abc import Container, Iterator
from operator import itemgetter
from typing import NamedTuple

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.cards import RANKS, Card, Transfer
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.solver.order import (
    FOUNDATIONS_ONLY,
    NEVER,
    WIDTH,
    Piles,
    crowding,
    stacked,
    waiting_for,
)
from aiar_desktop.games.calculation.solver.routes import Routes, carry_out
from aiar_desktop.games.calculation.solver.slots import SLOTS, SLOTS_OF, bottom_up, empty_slots

_Draft = tuple[int, Piles, int, int]
"""The order, the piles, and the open slots both as a row and as a column of the order."""

_STUCK_COST = 40


class Attempt(NamedTuple):
    moves: tuple[Transfer, ...] | None
    complete: bool
    """Whether the beam had room for every plan, so that none does better."""


def search_scores(
    position: CalculationPosition, width: int, most_left: int, checkpoint: Checkpoint
) -> Attempt:
    """The best line found that leaves no more than so many cards off the foundations."""
    best, complete = _beam(position, width, most_left, RANKS, checkpoint)
    return Attempt(carry_out(position, best[0]) if best else None, complete)


def lacks_room(
    position: CalculationPosition, ranks: Container[int], width: int, checkpoint: Checkpoint
) -> bool:
    """Whether it proves the game lost even if, of the stock, only these ranks needed a pile.

    Far fewer plans differ then, and most losses are down to the Kings alone.
    """
    best, complete = _beam(position, width, 0, ranks, checkpoint)
    return complete and not best


def _beam(
    position: CalculationPosition,
    width: int,
    most_left: int,
    piled: Container[int],
    checkpoint: Checkpoint,
) -> tuple[list[Routes], bool]:
    empty = empty_slots(position.to_come)
    column = sum(1 << slot * WIDTH for slot in SLOTS if empty >> slot & 1) | 1 << NEVER * WIDTH
    beam: list[tuple[int, _Draft, Routes]]
    beam = [(0, (FOUNDATIONS_ONLY, ((),) * len(position.wastes), empty, column), None)]
    complete = True
    for card, lies_on in (*bottom_up(position.wastes), *((each, None) for each in position.stock)):
        found: dict[object, tuple[int, _Draft, Routes]] = {}
        for _, draft, routes in beam:
            checkpoint()
            for after, slot, pile in _with_card(draft, card, lies_on, card.rank in piled):
                order, piles, open_slots, _ = after
                if (stuck := waiting_for(order, NEVER).bit_count()) <= most_left:
                    cost = crowding(order, piles, open_slots) + _STUCK_COST * stuck
                    key = open_slots, frozenset(piles) if lies_on is None else piles
                    found[key] = cost, after, (routes, card, slot, pile)
        complete = complete and len(found) <= width
        beam = sorted(found.values(), key=itemgetter(0))[:width]
    return [routes for _, _, routes in beam], complete


def _with_card(
    draft: _Draft, card: Card, lies_on: int | None, needs_pile: bool
) -> Iterator[tuple[_Draft, int, int]]:
    order, piles, open_row, open_column = draft
    if lies_on is None:
        piles = _settled(order, piles, open_column)
    for slot in SLOTS_OF[card.rank]:
        if not open_row >> slot & 1:
            continue
        row, column = open_row ^ 1 << slot, open_column ^ 1 << slot * WIDTH
        if lies_on is None and not (needs_pile and order >> slot & column):
            yield (order, _settled(order, piles, column), row, column), slot, 0
            continue
        for pile in range(len(piles)) if lies_on is None else (lies_on,):
            new, higher = stacked(order, piles, pile, slot)
            if piles[pile] and waiting_for(order, piles[pile][-1]) >> slot & 1:
                new |= waiting_for(new, slot) << NEVER * WIDTH
            yield (new, higher, row, column), slot, pile


def _settled(order: int, piles: Piles, open_column: int) -> Piles:
    """Without the cards that wait for no open slot, and so have gone to the foundations."""
    left = []
    for waste in piles:
        while waste and not order >> waste[-1] & open_column:
            waste = waste[:-1]
        left.append(waste)
    return tuple(left)
