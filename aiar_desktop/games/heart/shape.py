"""The places of the heart, and which lie on which.

  0   1       2   3
4   5   6   7   8   9
 10  11  12  13  14
   15  16  17  18
     19  20  21
       22  23
         24
"""

from functools import cache
from typing import Final, NamedTuple


class Spot(NamedTuple):
    row: int
    across: float
    """In card widths from the middle."""


ROW_WIDTHS: Final = (4, 6, 5, 4, 3, 2, 1)
SPOTS: Final = (
    *(Spot(0, across) for across in (-2, -1, 1, 2)),
    *(
        Spot(row, at - (width - 1) / 2)
        for row, width in enumerate(ROW_WIDTHS[1:], 1)
        for at in range(width)
    ),
)
COVERS: Final = tuple(
    tuple(SPOTS.index(on) for on in ((row + 1, x - 0.5), (row + 1, x + 0.5)) if on in SPOTS)
    for row, x in SPOTS
)
"""For each place, those that lie on it."""
MIRRORED: Final = tuple(SPOTS.index((row, -across)) for row, across in SPOTS)

Places = int
"""A set of places, one bit for each."""

_COVER_BITS: Final = tuple(sum(1 << cover for cover in covers) for covers in COVERS)


@cache
def free_places(filled: Places) -> tuple[int, ...]:
    return tuple(
        place for place, on in enumerate(_COVER_BITS) if filled >> place & 1 and not filled & on
    )


@cache
def places_over(place: int) -> frozenset[int]:
    """All that must be cleared before this one is free."""
    return frozenset(COVERS[place]).union(*map(places_over, COVERS[place]))
