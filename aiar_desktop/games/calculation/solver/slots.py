"""The 48 places on the foundations that cards must fill, as numbers and as bits.

A plan gives each waste card one slot of its rank. Slots are filled in each foundation's order, and
a waste card leaves before the one under it, so a plan is a partial order. It can be carried out
exactly if that order has no cycle. The idea is from Tetsuro Tanaka's work on the game.
"""

from collections.abc import Sequence
from itertools import zip_longest

from aiar_desktop.engine.cards import RANKS, Card
from aiar_desktop.games.calculation.foundations import SEQUENCES

LENGTH = len(RANKS) - 1
"""Slots to a foundation."""
RANK_AT = tuple(rank for sequence in SEQUENCES for rank in sequence[1:])
SLOTS = range(len(RANK_AT))
SLOTS_OF = {
    rank: sorted((slot for slot in SLOTS if RANK_AT[slot] == rank), key=lambda at: -(at % LENGTH))
    for rank in RANKS
}
"""The latest first."""
ONWARDS = tuple((1 << (slot // LENGTH + 1) * LENGTH) - (1 << slot) for slot in SLOTS)
"""For each slot, itself and those after it on its foundation."""
_FIRSTS = sum(1 << slot for slot in SLOTS[::LENGTH])


def empty_slots(to_come: Sequence[Sequence[int]]) -> int:
    """Those that no card has been played to, given the ranks that each foundation still needs."""
    return sum(ONWARDS[(at + 1) * LENGTH - len(ranks)] for at, ranks in enumerate(to_come) if ranks)


def next_slots(empty: int) -> int:
    """The first empty slot of each foundation."""
    return empty & (~(empty << 1) | _FIRSTS)


def ranks_of(wastes: Sequence[Sequence[Card]]) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(card.rank for card in waste) for waste in wastes)


def bottom_up(wastes: Sequence[Sequence[Card]]) -> list[tuple[Card, int]]:
    """Each waste card with its pile, layer by layer: much the order in which they were laid."""
    layers = zip_longest(*wastes)
    return [(card, pile) for layer in layers for pile, card in enumerate(layer) if card]
