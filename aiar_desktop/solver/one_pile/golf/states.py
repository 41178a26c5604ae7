"""Sets of Golf tables, each set one integer, so that a card is played on all of them at once.

A table is a number whose digits count the cards taken from each column; a set has one bit for each.
Counted that way round, the sets of early play are short integers.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from aiar_desktop.engine.cards import KING, Card


class Tables:
    """All the tables that can be left of columns of these heights."""

    def __init__(self, heights: tuple[int, ...]) -> None:
        self._heights = heights
        self.strides: list[int] = []
        """Taking a card from a column raises a table's number by that column's stride."""
        self.count = 1
        for height in heights:
            self.strides.append(self.count)
            self.count *= height + 1
        self._with_height = [
            self._by_height(height, stride)
            for height, stride in zip(heights, self.strides, strict=True)
        ]
        """For each column and height, the set of tables in which it has that height."""

    def plays_by_rank(self, columns: Sequence[Sequence[Card]]) -> list[list[tuple[int, int]]]:
        """For each card of a rank: the tables in which it is free, and its column's stride."""
        plays: list[list[tuple[int, int]]] = [[] for _ in range(KING + 1)]
        for column, with_height, stride in zip(
            columns, self._with_height, self.strides, strict=True
        ):
            for height, card in enumerate(column, 1):
                plays[card.rank].append((with_height[height], stride))
        return plays

    def number(self, heights: Sequence[int]) -> int:
        digits = zip(heights, self.strides, strict=True)
        return self.count - 1 - sum(height * stride for height, stride in digits)

    def heights(self, table: int) -> list[int]:
        digits = zip(self._heights, self.strides, strict=True)
        return [height - table // stride % (height + 1) for height, stride in digits]

    def emptiest(self, tables: int) -> int:
        """A table of this set that has the fewest cards."""
        fewest = next(found for each in reversed(self._by_cards_taken) if (found := tables & each))
        return fewest.bit_length() - 1

    @cached_property
    def _by_cards_taken(self) -> list[int]:
        sizes = [1]
        for height, stride in zip(self._heights, self.strides, strict=True):
            grown = [0] * (len(sizes) + height)
            for size, tables in enumerate(sizes):
                for added in range(height + 1):
                    grown[size + added] |= tables << added * stride
            sizes = grown
        return sizes

    def _by_height(self, height: int, stride: int) -> list[int]:
        untouched, period = (1 << stride) - 1, stride * (height + 1)
        while period < self.count:
            untouched |= untouched << period
            period *= 2
        untouched &= (1 << self.count) - 1
        return [untouched << (height - left) * stride for left in range(height + 1)]


@lru_cache(maxsize=4)
def tables_within(heights: tuple[int, ...]) -> Tables:
    """Cached, because every fresh deal has the same heights."""
    return Tables(heights)
