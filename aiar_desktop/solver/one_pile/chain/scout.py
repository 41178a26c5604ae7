"""A look at every way to begin a chain: which openings soon die, and how narrow that end is."""

from functools import reduce
from itertools import chain
from math import log
from operator import or_

from aiar_desktop.solver.one_pile.chain import ring
from aiar_desktop.solver.one_pile.chain.table import TABLE_BITS, ChainTable

_NEIGHBOURS = [(up.rank, down.rank) for up, down in ring.STEPS]
_USUAL_GROWTH = 1.4
"""Of the number of positions, from one move to the next."""


class Scout:
    """Plays all lines in step. Above its own bits, each table is tagged with its opening rank."""

    def __init__(self, layout: ChainTable, table: int, openings: int) -> None:
        self._ranks = list(zip(_NEIGHBOURS, layout.cards_of, layout.plays_of, strict=True))
        self._by_top: list[set[int]] = [set() for _ in range(ring.SIZE)]
        for rank in ring.ranks_in(openings):
            self._by_top[rank] = layout.after_playing(table + (1 << TABLE_BITS + rank), rank)
        self.depth = 1
        self.width = sum(map(len, self._by_top))
        """How many positions lie at that depth."""

    def advance(self) -> None:
        by_top = self._by_top
        self._by_top = [
            {
                table + play
                for table in (*by_top[up], *by_top[down])
                for play in plays[table & cards]
            }
            for (up, down), cards, plays in self._ranks
        ]
        self.depth += 1
        self.width = sum(map(len, self._by_top))

    @property
    def openings(self) -> int:
        """The ranks that begin a line this long."""
        return reduce(or_, chain.from_iterable(self._by_top), 0) >> TABLE_BITS

    @property
    def breadth(self) -> float:
        """The width, in a form that can be compared between scouts at different depths."""
        return log(self.width + 1, _USUAL_GROWTH) - self.depth
