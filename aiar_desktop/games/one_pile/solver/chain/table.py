"""One deal's columns as bits, and the moves worth trying on them.

A card's *place* is its index when the columns are laid end to end, deepest card first. A *table*
is an integer with a bit at the place of each free card. Above those bits it adds up the *worth* of
the cards played, so that among equals in number the more promising table is the larger integer.
"""

from collections.abc import Sequence

from aiar_desktop.games.one_pile import ring

RankColumns = Sequence[Sequence[int]]
"""Columns of ranks counted from 0, the free card last."""

PLACES = 52
FREE_CARDS = (1 << PLACES) - 1

# Similar tables agree in their low bits, and would collide in sets. But Python hashes an integer
# modulo 2**61 - 1, which adds bit 61 and up to the low ones: so some noise goes there.
_NOISE_SHIFT = 61
_NOISE = [pow(2, place, 53) << _NOISE_SHIFT for place in range(PLACES)]
WORTH_SHIFT = _NOISE_SHIFT + 6
TABLE_BITS = WORTH_SHIFT + 9

# These only order the search. They cannot change a verdict.
_WORTH_OF_UNCOVERING = (5, 7, 9)
"""One, two and three cards."""
_LESS_BY_RANKS_APART = (2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2)
"""A card that lies on one of nearly its own rank is less of an obstacle."""


class ChainTable:
    def __init__(self, columns: RankColumns) -> None:
        self.columns = columns
        self.rank_at = [rank for column in columns for rank in column]
        self.deepest = 0
        """The places that have no card beneath them."""
        self.change_at: list[int] = []
        """Added to a table, plays the card at that place."""
        self.cards_of = [0] * ring.SIZE
        self.places_of: list[list[int]] = [[] for _ in range(ring.SIZE)]
        self._first_place: list[int] = []
        for column in columns:
            self._first_place.append(len(self.change_at))
            for beneath, rank in enumerate(column):
                place = len(self.change_at)
                card = 1 << place
                if beneath:
                    worth = _WORTH_OF_UNCOVERING[min(beneath, 3) - 1]
                    worth -= _LESS_BY_RANKS_APART[rank - column[beneath - 1]]
                    self.change_at.append((worth << WORTH_SHIFT) + _NOISE[place] - (card >> 1))
                else:
                    self.deepest |= card
                    self.change_at.append(_NOISE[place] - card)
                self.cards_of[rank] |= card
                self.places_of[rank].append(place)
        self.plays_of = [self._plays(places) for places in self.places_of]
        """For each rank, and each set of its cards that may be free, the changes worth making."""

    def table(self, heights: Sequence[int]) -> int:
        table = 0
        for first, height, column in zip(self._first_place, heights, self.columns, strict=True):
            if column:
                front = first + len(column) - 1
                table += (1 << front) + sum(self.change_at[first + height : front + 1])
        return table

    def after_playing(self, table: int, rank: int) -> set[int]:
        return {table + play for play in self.plays_of[rank][table & self.cards_of[rank]]}

    def counts(self, heights: Sequence[int]) -> list[int]:
        counts = [0] * ring.SIZE
        for column, height in zip(self.columns, heights, strict=True):
            for rank in column[:height]:
                counts[rank] += 1
        return counts

    def last_ranks(self, heights: Sequence[int]) -> int:
        """The ranks with nothing beneath them, of which a chain's last must be one."""
        columns = zip(self.columns, heights, strict=True)
        return sum({1 << column[0] for column, height in columns if height})

    def upturned(self, heights: Sequence[int]) -> tuple["ChainTable", list[int]]:
        """What is left, with each column back to front; and for each of its places, ours."""
        columns = zip(self._first_place, heights, strict=True)
        places = [range(first + height - 1, first - 1, -1) for first, height in columns]
        layout = ChainTable([[self.rank_at[place] for place in column] for column in places])
        return layout, [place for column in places for place in column]

    def _plays(self, places: list[int]) -> dict[int, tuple[int, ...]]:
        # A card alone in its column uncovers nothing, so it is played only as the last resort,
        # and then any one of them will do.
        plays: dict[int, tuple[int, ...]] = {0: ()}
        alone = []
        for place in places:
            card, change = 1 << place, (self.change_at[place],)
            if card & self.deepest:
                alone.append((card, change))
            else:
                for free, rest in [*plays.items()]:
                    plays[free | card] = rest + change
        for card, change in alone:
            for free, rest in [*plays.items()]:
                plays[free | card] = rest or change
        return plays
