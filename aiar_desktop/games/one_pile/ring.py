"""What the count of each rank says about a chain, whatever the order of the cards.

A chain walks the ring of 13 ranks. Once its last rank is chosen, the counts fix how often it
crosses each edge of the ring, and whatever the choice that number is the edge's *floor* or one
more. docs/solver.md has the proof. Here ranks count from 0 and edge `r` joins rank `r` to the next.

A *tally* is one integer of one-byte fields: the 13 floors, then the rank on the pile.
A set of ranks is an integer with one bit for each.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

SIZE = 13
ANY_RANK = (1 << SIZE) - 1

FIELD_BITS = 8
FIELD = (1 << FIELD_BITS) - 1
ZERO = 2
"""What a field holds when its floor is 0. A floor may be -1, and -2 just after a fatal step."""
TOP_SHIFT = FIELD_BITS * SIZE

ABOVE_FLOOR = tuple(
    sum(1 << end for end in range(SIZE) if (end - edge - 1) % SIZE % 2) for edge in range(SIZE)
)
"""For each edge, the last ranks that make the chain cross it once more than its floor."""

_LOW_EDGES = tuple(((0, 0), (above, above), (ANY_RANK, ANY_RANK ^ above)) for above in ABOVE_FLOOR)
"""For each edge and a floor of -2, -1 and 0: the ends allowed, and those that never cross it."""

_EDGES_FROM = tuple(tuple((top + n) % SIZE for n in range(SIZE)) for top in range(SIZE))


@dataclass(frozen=True, slots=True)
class RingStep:
    """From one rank to a neighbour."""

    rank: int
    edge: int
    change: int
    """Added to a tally, makes the step."""


def _step(top: int, rank: int, edge: int) -> RingStep:
    return RingStep(rank, edge, (rank - top << TOP_SHIFT) - (1 << FIELD_BITS * edge))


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


def fields_of(tally: int) -> bytes:
    return tally.to_bytes(SIZE + 1, "little")


def possible_ends(tally: int) -> int:
    """The ranks on which the chain can end."""
    ends, idle, idle_arcs, split = ANY_RANK, 0, 0, 0
    *fields, top = fields_of(tally)
    # Round the ring from the pile: the edges that the chain never crosses must form one arc.
    for edge in _EDGES_FROM[top]:
        field = fields[edge]
        if field > ZERO:
            idle = 0
            continue
        allowed, idle_here = _LOW_EDGES[edge][field]
        ends &= allowed
        arc_starts = idle_here & ~idle
        split |= idle_arcs & arc_starts
        idle_arcs |= arc_starts
        idle = idle_here
    return ends & ~split


@cache
def extra_crossings(ends: int) -> int:
    """Added to a tally, raises each floor to the most crossings that any of these ends allows."""
    return sum(1 << FIELD_BITS * edge for edge, above in enumerate(ABOVE_FLOOR) if ends & above)


@cache
def ranks_in(ranks: int) -> tuple[int, ...]:
    return tuple(rank for rank in range(SIZE) if ranks >> rank & 1)
