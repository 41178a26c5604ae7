"""Patterns that would give a built deal away, and how much of each a plain shuffle can have.

A *layer* is the cards at one height in the columns. A *step* is how far a card's rank lies above
that of a card behind it, round the ring. The annealing counts them after every swap.
"""

from functools import cache

import numpy as np

from aiar_desktop.engine.cards import ACE, RANKS
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import PileRules
from builders.compiling import Integers, compiled

PATTERNS = (
    "columns with one step between two layers",
    "ranks in one layer",
    "cards with one step from the card behind",
    "cards two ranks from the card behind",
    "small steps one way, less those the other way",
    "pairs in a column within two ranks",
    "pairs of touching ranks that are repeated",
    "pairs of columns with the same steps",
)
_RING = len(RANKS)
_SHUFFLES = 4000
_RARE = 0.005


def room_to_count() -> Integers:
    return np.zeros(len(PATTERNS) + _RING, np.int64)


@compiled
def count_patterns(ranks: Integers, height: int, counts: Integers) -> None:
    """Fills the start of `counts` in the order of PATTERNS. The columns are laid end to end."""
    counts.fill(0)
    steps, size = counts[-_RING:], len(ranks)
    for back in range(height):
        seen = 0
        for at in range(back, size, height):
            seen |= 1 << ranks[at]
        counts[1] = max(counts[1], _bits(seen))
        for front in range(back + 1, height):
            steps.fill(0)
            for at in range(0, size, height):
                steps[(ranks[at + front] - ranks[at + back]) % _RING] += 1
            counts[0] = max(counts[0], max(steps))
            counts[5] += steps[:3].sum() + steps[-2:].sum()
    steps.fill(0)
    for at in range(size):
        if at % height:
            steps[(ranks[at] - ranks[at - 1]) % _RING] += 1
    counts[2] = max(steps)
    counts[3] = steps[2] + steps[-2]
    counts[4] = abs(steps[1:4].sum() - steps[-3:].sum())
    steps.fill(0)  # now, for each rank, a bit for each rank that lies on it
    for at in range(size):
        if at % height:
            counts[6] += steps[ranks[at - 1]] >> ranks[at] & 1
            steps[ranks[at - 1]] |= 1 << ranks[at]
    for one in range(0, size, height):
        for other in range(0, one, height):
            shift, up = ranks[one] - ranks[other], 1
            while up < height and (ranks[one + up] - ranks[other + up] - shift) % _RING == 0:
                up += 1
            counts[7] += up == height


@compiled
def _bits(value: int) -> int:
    count = 0
    while value:
        value, count = value & value - 1, count + 1
    return count


def patterns_in(deal: PilePosition) -> Integers:
    ranks = np.array([card.rank - ACE for card in deal.table_cards], np.int64)
    counts = room_to_count()
    count_patterns(ranks, deal.rules.column_height, counts)
    return counts[: len(PATTERNS)]


@cache
def limits(rules: PileRules) -> Integers:
    """For each pattern, a count that at most one shuffle in 200 exceeds."""
    shuffles = [patterns_in(rules.shuffled(Dice("patterns", each))) for each in range(_SHUFFLES)]
    return np.quantile(shuffles, 1 - _RARE, axis=0, method="higher").astype(np.int64)


def excess(deal: PilePosition) -> int:
    """By how much, in all, its patterns pass their limits."""
    return int(np.maximum(0, patterns_in(deal) - limits(deal.rules)).sum())
