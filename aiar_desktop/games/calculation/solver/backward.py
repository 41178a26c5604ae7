"""A beam search that plays the game backwards, from full foundations to the position asked about.

Backwards, a card leaves a foundation for a waste pile and waits there for its turn to go back to
the stock. So it can lie only on a card that is dealt before it, and one comparison tells.
"""

from collections.abc import Iterator, Sequence
from operator import itemgetter, mul

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.cards import RANKS, Card, Transfer
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.solver.routes import Routes, carry_out

_Table = tuple[int, tuple[int, ...], tuple[int, ...]]
"""The stock's cards that are still on foundations, and those on each pile, as bits in the order
dealt; and how many of its present cards each pile has yet to get back."""

_CLOSED_COSTS = (12, 5, 2, 1)
"""For each card that cannot lie on a pile, from the most open pile to the least."""
_OWED_COST = 2
"""By the square of the cards that a pile has yet to get back, so that long piles come first."""
_SHUT_OUT_COST = 25
"""For each of those cards that must wait until the stock's cards have left its pile."""


def search_backward(
    position: CalculationPosition, width: int, checkpoint: Checkpoint
) -> tuple[Transfer, ...] | None:
    """A winning line, if a beam of this width finds one."""
    to_come, wastes = position.to_come, position.wastes
    dealt: dict[int, list[tuple[int, Card]]] = {rank: [] for rank in RANKS}
    for turn, card in enumerate(position.stock):
        dealt[card.rank].append((1 << turn, card))
    start = (1 << len(position.stock)) - 1, (0,) * len(wastes), tuple(map(len, wastes))
    beam: list[tuple[int, tuple[int, ...], _Table, Routes]]
    beam = [(0, tuple(map(len, to_come)), start, None)]
    for _ in range(position.cards_left):
        found: dict[object, tuple[int, tuple[int, ...], _Table, Routes]] = {}
        for _, heights, table, routes in beam:
            checkpoint()
            for at, height in enumerate(heights):
                if not height:
                    continue
                lower = (*heights[:at], height - 1, *heights[at + 1 :])
                rank = to_come[at][height - 1]
                uneven = sum([each * each for each in lower])
                for after, card, pile in _ways_back(table, rank, dealt[rank], wastes):
                    # One table for each stage of the work keeps the beam varied.
                    cost, key = uneven + _cost(after), (lower, after[2])
                    if key not in found or cost < found[key][0]:
                        found[key] = cost, lower, after, (routes, card, at, pile)
        beam = sorted(found.values(), key=itemgetter(0))[:width]
    return carry_out(position, beam[0][-1]) if beam else None


def _ways_back(
    table: _Table, rank: int, dealt: list[tuple[int, Card]], wastes: Sequence[Sequence[Card]]
) -> Iterator[tuple[_Table, Card, int]]:
    """Each card that the top of a foundation could be, with the pile that it came from."""
    left, piles, owed = table
    for pile, count in enumerate(owed):
        if count and not piles[pile] and (card := wastes[pile][-count]).rank == rank:
            yield (left, piles, (*owed[:pile], count - 1, *owed[pile + 1 :])), card, pile
    for bit, card in dealt:
        if not left & bit:
            continue
        if bit > (rest := left ^ bit):
            earlier = (1 << rest.bit_length()) - 1
            yield (rest, tuple([each & earlier for each in piles]), owed), card, 0
            continue
        fitting = [pile for pile, cards in enumerate(piles) if cards < bit]
        # Of the piles that await none of their own cards, only the closest fit is tried.
        spare = sorted([pile for pile in fitting if not owed[pile]], key=piles.__getitem__)
        for pile in [pile for pile in fitting if owed[pile]] + spare[-1:]:
            yield (rest, (*piles[:pile], piles[pile] | bit, *piles[pile + 1 :]), owed), card, pile


def _cost(table: _Table) -> int:
    """Lower is more promising. The weights were found by trial."""
    left, piles, owed = table
    closed = sorted([(left & (1 << each.bit_length()) - 1).bit_count() for each in piles])
    shut_out = [count for count, cards in zip(owed, piles, strict=True) if cards]
    return (
        sum(map(mul, _CLOSED_COSTS, closed))
        + _OWED_COST * sum([count * count for count in owed])
        + _SHUT_OUT_COST * sum(shut_out)
    )
