"""What the count of each rank says about a chain, whatever the order of the cards.

A chain walks the ring of 13 ranks. Once its last rank is chosen, the counts fix how often it
crosses each edge of the ring, and whatever the choice that number is the edge's *floor* or one
more. docs/solver.md has the proof. Here ranks count from 0 and edge `r` joins rank `r` to the next.

A *tally* is one integer of four-bit fields: the 13 floors, then the rank on the pile.
A set of ranks is an integer with one bit for each.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

SIZE = 13
ANY_END = (1 << SIZE) - 1

FIELD_BITS = 4
FIELD = (1 << FIELD_BITS) - 1
ZERO = 2
"""What a field holds when its floor is 0. A floor may be -1, and -2 just after a fatal step."""
TOP_SHIFT = FIELD_BITS * SIZE

ABOVE_FLOOR = tuple(
    sum(1 << end for end in range(SIZE) if (end - edge - 1) % SIZE % 2) for edge in range(SIZE)
)
"""For each edge, the last ranks that make the chain cross it once more than its floor."""

_ONES = sum(1 << FIELD_BITS * edge for edge in range(SIZE))
_AT_FLOOR = tuple(
    sum(1 << FIELD_BITS * edge for edge in range(SIZE) if not ABOVE_FLOOR[edge] >> end & 1)
    for end in range(SIZE)
)


class Step(NamedTuple):
    """From one rank to a neighbour."""

    rank: int
    edge: int
    change: int
    """Added to a tally, makes the step."""


def _step(top: int, rank: int, edge: int) -> Step:
    return Step(rank, edge, (rank - top << TOP_SHIFT) - (1 << FIELD_BITS * edge))


STEPS = tuple(
    (_step(top, (top + 1) % SIZE, top), _step(top, (top - 1) % SIZE, (top - 1) % SIZE))
    for top in range(SIZE)
)
"""For each rank on the pile, the step up and the step down."""


def tally_of(counts: Sequence[int], top: int) -> int | None:
    """The tally for these counts and this pile, or None if no chain can use up the counts."""
    degrees = [2 * count + (rank == top) for rank, count in enumerate(counts)]
    floor = (sum(degrees[0::2]) - sum(degrees[1::2]) - 1) // 2  # of the edge into rank 0
    tally = top << TOP_SHIFT
    for edge in range(SIZE):
        floor = degrees[edge] - 1 - floor
        if floor < -1:
            return None
        tally |= floor + ZERO << FIELD_BITS * edge
    return tally


def possible_ends(tally: int) -> int:
    """The ranks on which the chain can end."""
    # Floors above 1 behave as 1 does, which leaves few enough cases to cache.
    high = (tally >> 2 | tally >> 3) & _ONES
    return _possible_ends((tally | high) & _ONES, (tally >> 1 | high) & _ONES, tally >> TOP_SHIFT)


@lru_cache(maxsize=20_000)
def _possible_ends(low_bits: int, high_bits: int, top: int) -> int:
    if low_bits | high_bits != _ONES:
        return 0
    minus_one, zero = low_bits & ~high_bits, high_bits & ~low_bits
    beside_top = 1 << FIELD_BITS * top | 1 << FIELD_BITS * ((top - 1) % SIZE)
    ends = 0
    for end, at_floor in enumerate(_AT_FLOOR):
        if minus_one & at_floor:
            continue
        crossed = _ONES ^ (minus_one | zero & at_floor)
        arc_starts = crossed & ~(crossed << FIELD_BITS | crossed >> TOP_SHIFT - FIELD_BITS)
        if arc_starts.bit_count() <= 1 and (crossed & beside_top or not crossed):
            ends |= 1 << end
    return ends


@cache
def ranks_in(ranks: int) -> tuple[int, ...]:
    return tuple(rank for rank in range(SIZE) if ranks >> rank & 1)
