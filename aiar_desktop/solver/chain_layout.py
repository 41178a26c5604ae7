"""One deal's columns as bits, and the moves worth trying on them.

A card's *place* is its index when the columns are laid end to end, deepest card first. A *table*
is an integer with a bit at the place of each free card. Above those bits it counts how many cards
lay beneath the ones played, so that among equals in number the table with levelled columns is
the larger integer.
"""

from collections.abc import Iterator, Sequence

from aiar_desktop.solver import ring

Ranks = Sequence[Sequence[int]]
"""Columns of ranks counted from 0, the free card last."""

PLACES = 52
FREE_CARDS = (1 << PLACES) - 1


class Layout:
    def __init__(self, columns: Ranks) -> None:
        self.columns = columns
        self.rank_at = [rank for column in columns for rank in column]
        self.deepest = 0
        """The places that have no card beneath them."""
        self.change_at: list[int] = []
        """Added to a table, plays the card at that place."""
        self.places_of: list[list[int]] = [[] for _ in range(ring.SIZE)]
        self._first_place: list[int] = []
        for column in columns:
            self._first_place.append(len(self.change_at))
            for beneath, rank in enumerate(column):
                place = len(self.change_at)
                uncovered = 1 << place - 1 if beneath else 0
                self.deepest |= 0 if beneath else 1 << place
                self.change_at.append((beneath << PLACES) + uncovered - (1 << place))
                self.places_of[rank].append(place)
        self.cards_of = [sum(1 << place for place in places) for places in self.places_of]
        self.plays_of = [self._plays(places) for places in self.places_of]
        """For each rank, and each set of its cards that may be free, the changes worth making."""

    def places(self, heights: Sequence[int]) -> Iterator[range]:
        """The places still filled in each column."""
        for first, height in zip(self._first_place, heights, strict=True):
            yield range(first, first + height)

    def table(self, heights: Sequence[int]) -> int:
        table = 0
        for places, column in zip(self.places(heights), self.columns, strict=True):
            table += sum(range(len(places), len(column))) << PLACES
            table += 1 << places[-1] if places else 0
        return table

    def counts(self, heights: Sequence[int]) -> list[int]:
        counts = [0] * ring.SIZE
        for column, height in zip(self.columns, heights, strict=True):
            for rank in column[:height]:
                counts[rank] += 1
        return counts

    def _plays(self, places: list[int]) -> dict[int, tuple[int, ...]]:
        # A card alone in its column uncovers nothing, so it is played only as the last resort,
        # and then any one of them will do.
        alone = [place for place in places if self.deepest >> place & 1]
        covering: dict[int, tuple[int, ...]] = {0: ()}
        for place in places:
            if place not in alone:
                change = self.change_at[place]
                covering |= {free | 1 << place: (*rest, change) for free, rest in covering.items()}
        plays = covering
        for place in alone:
            last_resort = (self.change_at[place],)
            plays |= {free | 1 << place: rest or last_resort for free, rest in plays.items()}
        return plays
