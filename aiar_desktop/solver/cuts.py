"""Columns that a chain can no longer clear, because it may not travel to and fro enough.

Two edges cut the ring into a near side, which holds the pile's rank, and a far side. The chain
changes sides exactly as often as it crosses those edges. A column whose cards, read from the
front, change sides more often than that cannot be cleared.

The answer depends on the chain's last rank, so a set of *stuck* cards has one lane of places for
each last rank: a table with a free card in a lane cannot end on that rank.
"""

from functools import cache
from itertools import accumulate
from operator import xor

from aiar_desktop.solver import ring
from aiar_desktop.solver.chain_layout import PLACES, Layout

_MOST_CHANGES = 3
"""Cuts that allow this many changes of side rule out too little to repay looking at them."""
_TIGHT = 2 * ring.ZERO + _MOST_CHANGES
"""Only a cut whose two fields add up to less can have a card stuck."""

_OTHER_EDGES = [
    [(other, ring.FIELD_BITS * other) for other in range(ring.SIZE) if other != edge]
    for edge in range(ring.SIZE)
]


@cache
def _lanes(one: int, other: int) -> tuple[int, ...]:
    """Multiplied by a set of places, each copies it into the lanes of some ends: those that cross
    these two edges as often as their floors say, once more, and twice more."""
    above, also = ring.ABOVE_FLOOR[one], ring.ABOVE_FLOOR[other]
    by_extra = (ring.ANY_END ^ (above | also), above ^ also, above & also)
    return tuple(sum(1 << PLACES * end for end in ring.ranks_in(ends)) for ends in by_extra)


class Cuts:
    def __init__(self, layout: Layout) -> None:
        self._covering = (1 << len(layout.rank_at)) - 1 ^ layout.deepest
        self._up_to = list(accumulate(layout.cards_of, xor))
        """For each rank, the cards of that rank or a lower one."""
        self._known: list[list[list[int] | None]] = [[None] * ring.SIZE for _ in range(ring.SIZE)]
        """By the edge below the far side and the edge above it."""

    def stuck_after(self, step: ring.Step, tally: int) -> int:
        """The cards stuck by the cuts through the edge just crossed, `tally` being the new one."""
        rank, edge, _ = step
        crossed = tally >> ring.FIELD_BITS * edge & ring.FIELD
        known, stuck = self._known, 0
        for other, shift in _OTHER_EDGES[edge]:
            fields = crossed + (tally >> shift & ring.FIELD)
            if fields < _TIGHT:
                below, above = (edge, other) if rank == edge else (other, edge)
                stuck |= (known[below][above] or self._work_out(below, above))[fields]
        return stuck

    def _work_out(self, below: int, above: int) -> list[int]:
        """The stuck cards of one cut, for each sum of its two fields."""
        every, covering = self._up_to[-1], self._covering
        far = self._up_to[below] ^ self._up_to[above] ^ (every if above < below else 0)
        on_other_side = (far ^ far << 1) & covering

        def with_those_in_front(cards: int) -> int:
            cards |= cards << 1 & covering
            return cards | cards << 1 & covering

        # The cards that have at least one, two and three changes of side beneath them.
        one = with_those_in_front(on_other_side)
        two = with_those_in_front(one << 1 & on_other_side)
        three = two << 1 & on_other_side
        # Reaching a card on the far side is one change more.
        over_0, over_1, over_2 = one | far, two | one & far, three | two & far

        exact, once_more, twice_more = _lanes(below, above)
        by_floors = [
            over_0 * twice_more,
            over_0 * once_more | over_1 * twice_more,
            over_0 * exact | over_1 * once_more | over_2 * twice_more,
            over_1 * exact | over_2 * once_more,
            over_2 * exact,
        ]  # for sums from -2, the least there is, to 2
        self._known[below][above] = by_fields = [0] * (2 * ring.ZERO - 2) + by_floors
        return by_fields
