"""Seeded randomness that is the same on every platform and every Python."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_SPAN = 1 << 64


class Dice:
    """Steele, Lea and Flood's SplitMix64, started from a SHA-256 of the seed's parts.

    Deal numbers rest on this sequence, so it must never change. The `random` module makes no
    such promise for its shuffle.
    """

    def __init__(self, *seed: str | int) -> None:
        from hashlib import sha256  # slow to load, and a saved game needs no dice

        digest = sha256("/".join(map(str, seed)).encode()).digest()
        self._state = int.from_bytes(digest[:8], "big")

    def _next(self) -> int:
        self._state = value = (self._state + 0x9E3779B97F4A7C15) % _SPAN
        value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 % _SPAN
        value = (value ^ value >> 27) * 0x94D049BB133111EB % _SPAN
        return value ^ value >> 31

    def below(self, limit: int) -> int:
        """0 to `limit` - 1. For a deck's worth of choices the bias is under one in 2**58."""
        return self._next() % limit

    def fraction(self) -> float:
        """From 0 up to, but not including, 1."""
        return (self._next() >> 11) / (1 << 53)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
