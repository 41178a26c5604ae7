"""Numbers for the 22,932 tables of Tri Peaks, with no gaps and one stride for each place.

Follow the peaks' diagonals, each from a bottom card up and to the left. A diagonal is cleared in
order, and by at most one card more than the diagonal on its left. A table is therefore a row of
counts, and its number is that row's rank in dictionary order. Raising one count skips all the ways
to fill in the counts after it, and those do not depend on the counts before: that is the stride.
"""

from collections.abc import Sequence
from functools import cache, reduce
from operator import and_

from aiar_desktop.engine.cards import KING, Card
from aiar_desktop.solver.one_pile.table_sets import holds

_Covers = tuple[tuple[int, ...], ...]


class PeakTables:
    def __init__(self, covers: _Covers) -> None:
        self._covers = covers
        self._strides = [0] * len(covers)
        self.count, cleared_in = self._number_tables()
        every = (1 << self.count) - 1
        self._free_in = [
            reduce(and_, [cleared_in[cover] for cover in above], every ^ cleared_in[place])
            for place, above in enumerate(covers)
        ]
        self._by_cards_cleared = [every]
        for cleared in cleared_in:
            self._by_cards_cleared = [
                as_many & ~cleared | one_fewer & cleared
                for as_many, one_fewer in zip(
                    [*self._by_cards_cleared, 0], [0, *self._by_cards_cleared], strict=True
                )
            ]

    def number(self, heights: Sequence[int]) -> int:
        cleared = [place for place, height in enumerate(heights) if not height]
        if any(heights[cover] for place in cleared for cover in self._covers[place]):
            raise ValueError("a place is cleared although a card still covers it")
        return sum(self._strides[place] for place in cleared)

    def plays_by_rank(self, columns: Sequence[Sequence[Card]]) -> list[list[tuple[int, int]]]:
        plays: list[list[tuple[int, int]]] = [[] for _ in range(KING + 1)]
        for column, free_in, stride in zip(columns, self._free_in, self._strides, strict=True):
            if column:
                plays[column[0].rank].append((free_in, stride))
        return plays

    def before_clearing(self, place: int, table: int) -> int | None:
        """The table that this one was, if `place` can have been the last to be cleared."""
        earlier = table - self._strides[place]
        return earlier if earlier >= 0 and holds(self._free_in[place], earlier) else None

    def emptiest(self, tables: int) -> int:
        """A table of this set that has the fewest cards."""
        fewest = next(filter(None, (tables & each for each in reversed(self._by_cards_cleared))))
        return fewest.bit_length() - 1

    def _number_tables(self) -> tuple[int, list[int]]:
        """Set the strides. Returns the count, and by place the tables in which it is cleared."""
        diagonals = _diagonals(self._covers)
        longest = max(map(len, diagonals))
        # By the count of the diagonal in hand: the same two answers, for those on its right.
        rest = [(1, [0] * len(self._covers))] * (longest + 1)
        for diagonal in reversed(diagonals):
            size, cleared_in, up_to = 0, [0] * len(self._covers), []
            for count, (ways, cleared_on_right) in enumerate(rest[: len(diagonal) + 1]):
                cleared_in = [
                    old | new << size for old, new in zip(cleared_in, cleared_on_right, strict=True)
                ]
                for place in diagonal[:count]:
                    cleared_in[place] |= (1 << ways) - 1 << size
                if count < len(diagonal):
                    self._strides[diagonal[count]] = ways
                size += ways
                up_to.append((size, cleared_in))
            rest = [up_to[min(on_left + 1, len(diagonal))] for on_left in range(longest + 1)]
        return rest[0]


def _diagonals(covers: _Covers) -> list[list[int]]:
    """From left to right, each with its bottom place first."""
    upper_left = {above[-1]: place for place, above in enumerate(covers) if above}
    diagonals = [[place] for place, above in enumerate(covers) if not above]
    for diagonal in diagonals:
        while diagonal[-1] in upper_left:
            diagonal.append(upper_left[diagonal[-1]])
    return diagonals


@cache
def peak_tables(covers: _Covers) -> PeakTables:
    """Cached, because every deal has the same tables."""
    return PeakTables(covers)
