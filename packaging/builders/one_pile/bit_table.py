"""A position reduced to ranks and bits, so that simulated players can try it thousands of times."""

from typing import NamedTuple

from aiar_desktop.engine.cards import ACE, RANKS, Card
from aiar_desktop.games.one_pile.position import PilePosition
from builders.one_pile.places import coverings, fitting_places, ranks_of

EMPTY_PILE = len(RANKS)
"""Stands for the rank of an empty pile. Ranks count from 0."""


class Option(NamedTuple):
    """A card that fits, as a player sees it. Nothing here depends on a card that is hidden."""

    card: Card
    rank: int
    table: int
    """The table once the card is played."""
    height: int
    """Its column's height; or, where places overlap, 1 more than the cards it would turn up."""
    plenty: int
    """Cards of its rank that lie face up on the table."""
    run: int
    """How many more cards can follow it, up to the distance that the player looks."""


class BitTable:
    """A *table* has one bit for each card still in the columns, laid end to end."""

    def __init__(self, start: PilePosition) -> None:
        self._cards = start.table_cards
        self._ranks = ranks_of(start)
        self.table = (1 << len(self._ranks)) - 1
        self.top = start.top.rank - ACE if start.top else EMPTY_PILE
        self.stock = [card.rank - ACE for card in start.stock]
        self._hides_covered = start.rules.hides_covered
        self._heights = [height + 1 for column in start.columns for height in range(len(column))]
        self._covering: dict[int, int] = {}
        """For each distance in bits, the cards that lie on the one so far before them."""
        for low, high in coverings(start):
            self._covering[high - low] = self._covering.get(high - low, 0) | 1 << high
        self._cards_of = [0] * len(RANKS)
        for at, rank in enumerate(self._ranks):
            self._cards_of[rank] |= 1 << at
        self._fitting = fitting_places(start)

    def options(self, table: int, top: int, sight: int) -> list[Option]:
        free = self._free(table)
        cards = free & self._fitting[top]
        if not cards & cards - 1:
            sight = 0  # there is nothing to choose
        face_up = free if self._hides_covered else table
        found = []
        while cards:
            at = cards.bit_length() - 1
            cards ^= 1 << at
            rank, after, height = self._ranks[at], table ^ 1 << at, self._heights[at]
            if self._hides_covered:
                height += (self._free(after) & ~free).bit_count()
            plenty = (face_up & self._cards_of[rank]).bit_count()
            run = self._run(after, face_up, rank, sight) if sight else 0
            found.append(Option(self._cards[at], rank, after, height, plenty, run))
        return found

    def _free(self, table: int) -> int:
        covered = 0
        for distance, covering in self._covering.items():
            covered |= (table & covering) >> distance
        return table & ~covered

    def _run(self, table: int, face_up: int, top: int, sight: int) -> int:
        cards = self._free(table) & face_up & self._fitting[top]
        if not cards:
            return 0 if table else sight
        longest = 1
        while cards and longest < sight:
            at = cards.bit_length() - 1
            cards ^= 1 << at
            run = 1 + self._run(table ^ 1 << at, face_up, self._ranks[at], sight - 1)
            if run > longest:
                longest = run
        return longest
