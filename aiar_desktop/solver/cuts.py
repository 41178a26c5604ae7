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

_MOST_CHANGES = 4
"""The height of the tallest column."""


@cache
def _lanes(ends: int) -> int:
    """Multiplied by a set of places, copies it into the lane of each of these ends."""
    return sum(1 << PLACES * end for end in ring.ranks_in(ends))


class Cuts:
    def __init__(self, layout: Layout) -> None:
        self._covering = (1 << len(layout.rank_at)) - 1 ^ layout.deepest
        self._up_to = list(accumulate(layout.cards_of, xor))
        """For each rank, the cards of that rank or a lower one."""
        self._by_step: dict[ring.Step, list[tuple[int, list[int]]]] = {}

    def stuck_after(self, step: ring.Step, tally: int) -> int:
        """The cards stuck by the cuts through the edge just crossed, `tally` being the new one."""
        crossed = tally >> ring.FIELD_BITS * step.edge & ring.FIELD
        cuts = self._by_step.get(step)
        if cuts is None:
            others = (other for other in range(ring.SIZE) if other != step.edge)
            cuts = self._by_step[step] = [
                (ring.FIELD_BITS * other, self._stuck_by_floors(step, other)) for other in others
            ]
        stuck = 0
        for shift, by_floors in cuts:
            stuck |= by_floors[crossed + (tally >> shift & ring.FIELD)]
        return stuck

    def _stuck_by_floors(self, step: ring.Step, other: int) -> list[int]:
        """The stuck cards of one cut, for each sum of its two fields."""
        between = self._up_to[step.edge] ^ self._up_to[other]
        pile_is_between = min(step.edge, other) < step.rank <= max(step.edge, other)
        far = self._up_to[-1] ^ between if pile_is_between else between

        # Entry n: the cards that, when free, need more than n changes of side.
        covering = self._covering
        turns = (far ^ far << 1) & covering
        need_more = []
        beneath = self._up_to[-1]
        for _ in range(_MOST_CHANGES):
            fewer = beneath
            beneath = (fewer << 1) & turns
            beneath |= beneath << 1 & covering
            beneath |= beneath << 1 & covering
            need_more.append(beneath | fewer & far)

        one, two = ring.ABOVE_FLOOR[step.edge], ring.ABOVE_FLOOR[other]
        by_floors = [0] * (2 * ring.FIELD + 1)
        for extra, ends in enumerate((ring.ANY_END ^ (one | two), one ^ two, one & two)):
            lanes = _lanes(ends)
            for crossings, cards in enumerate(need_more):
                by_floors[2 * ring.ZERO + crossings - extra] |= cards * lanes
        return by_floors
