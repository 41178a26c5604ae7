"""Sets of Golf tables, each set one integer, so that a card is played on all of them at once.

A table is a number whose digits are the heights of the columns; a set has one bit for each.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache


class Tables:
    """All the tables that can be left of columns of these heights."""

    def __init__(self, heights: tuple[int, ...]) -> None:
        self._heights = heights
        self.strides: list[int] = []
        """Taking a card from a column lowers a table's number by that column's stride."""
        self.count = 1
        for height in heights:
            self.strides.append(self.count)
            self.count *= height + 1
        self.with_height = [
            self._by_height(height, stride)
            for height, stride in zip(heights, self.strides, strict=True)
        ]
        """For each column and height, the set of tables in which it has that height."""

    def number(self, heights: Sequence[int]) -> int:
        return sum(height * stride for height, stride in zip(heights, self.strides, strict=True))

    def heights(self, table: int) -> list[int]:
        digits = zip(self._heights, self.strides, strict=True)
        return [table // stride % (height + 1) for height, stride in digits]

    def emptiest(self, tables: int) -> int:
        """A table of this set that has the fewest cards."""
        return next(found for size in self._by_size if (found := tables & size)).bit_length() - 1

    @cached_property
    def _by_size(self) -> list[int]:
        sizes = [1]
        for height, stride in zip(self._heights, self.strides, strict=True):
            grown = [0] * (len(sizes) + height)
            for size, tables in enumerate(sizes):
                for added in range(height + 1):
                    grown[size + added] |= tables << added * stride
            sizes = grown
        return sizes

    def _by_height(self, height: int, stride: int) -> list[int]:
        emptied, period = (1 << stride) - 1, stride * (height + 1)
        while period < self.count:
            emptied |= emptied << period
            period *= 2
        emptied &= (1 << self.count) - 1
        return [emptied << left * stride for left in range(height + 1)]


@lru_cache(maxsize=4)
def tables_within(heights: tuple[int, ...]) -> Tables:
    """Cached, because every fresh deal has the same heights."""
    return Tables(heights)
