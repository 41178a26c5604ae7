"""Columns that a chain can no longer clear, because it may not travel to and fro enough.

Two edges cut the ring into a near side, which holds the pile's rank, and a far side. The chain
changes sides exactly as often as it crosses those edges. A card is *stuck* if its column, read from
that card to the back, changes sides more often than that: a table in which it is free is lost.
"""

from itertools import accumulate
from operator import xor
from struct import Struct

from aiar_desktop.games.one_pile import ring
from aiar_desktop.games.one_pile.solver.chain.table import ChainTable

_MOST_CHANGES = 4
"""No column of the chain games can change sides more often."""
_ROOMY = 2 * ring.ZERO + _MOST_CHANGES
"""A cut whose two fields add up to this has no card stuck."""

_EDGES = tuple(range(ring.SIZE))
_CUTS = [(below, above) for below in range(ring.SIZE) for above in range(ring.SIZE)]
"""The edge below the far side, and the edge above it."""
_SIDE_BY_SIDE = Struct(f"<{len(_CUTS)}Q")


class Cuts:
    def __init__(self, layout: ChainTable) -> None:
        stuck = _stuck_in_each_cut(layout)
        self._after_rising = [stuck[edge :: ring.SIZE] for edge in range(ring.SIZE)]
        self._after_falling = [stuck[edge * ring.SIZE :][: ring.SIZE] for edge in range(ring.SIZE)]

    def stuck_after(self, step: ring.RingStep, tally: int, ends: int) -> int:
        """The cards stuck by the cuts through the edge just crossed, `tally` being the new one."""
        edge = step.edge
        # An end that allows this edge its extra crossing does at least as well as any other.
        kindest = ends & ring.ABOVE_FLOOR[edge] or ends
        most = ring.fields_of(tally + ring.extra_crossings(kindest))
        crossed, stuck = most[edge], 0
        tight = _ROOMY - crossed
        if tight > ring.ZERO:
            cuts = (self._after_falling if step.rank == edge else self._after_rising)[edge]
            for other in _EDGES:
                if most[other] < tight:
                    stuck |= cuts[other][crossed + most[other]]
        return stuck


def _stuck_in_each_cut(layout: ChainTable) -> list[tuple[int, ...]]:
    """For each cut, and each sum of its two fields, the stuck cards.

    The cuts' sets of cards are laid side by side in one integer, so all are worked out at once.
    """
    up_to = list(accumulate(layout.cards_of, xor))
    every = up_to[-1]
    far = _joined([up_to[b] ^ up_to[a] ^ (every if a < b else 0) for b, a in _CUTS])
    covering = _joined([every ^ layout.deepest] * len(_CUTS))
    turning = (far ^ far << 1) & covering  # the cards that lie on one from the other side

    by_changes = []
    changing = _joined([every] * len(_CUTS))  # the cards with at least so many changes beneath them
    for _ in range(_MOST_CHANGES):
        more = changing << 1 & turning
        for _ in range(_MOST_CHANGES - 2):
            more |= more << 1 & covering
        by_changes.append(_parted(more | changing & far))  # reaching the far side is a change too
        changing = more
    no_such_sum = [(0,) * len(_CUTS)] * 2 * ring.ZERO
    return list(zip(*no_such_sum, *by_changes, strict=True))


def _joined(sets: list[int]) -> int:
    return int.from_bytes(_SIDE_BY_SIDE.pack(*sets), "little")


def _parted(joined: int) -> tuple[int, ...]:
    return _SIDE_BY_SIDE.unpack(joined.to_bytes(_SIDE_BY_SIDE.size, "little"))
