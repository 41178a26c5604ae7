"""A deal reduced to ranks and bits, so that simulated players can try it thousands of times."""

from functools import cache
from typing import NamedTuple

from aiar_desktop.engine.cards import ACE, RANKS
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules

NO_TOP = len(RANKS)
"""Stands for the rank of an empty pile. Ranks count from 0."""


class Option(NamedTuple):
    """A card that fits, as a player sees it. Nothing here depends on the stock."""

    rank: int
    table: int
    """The table once the card is played."""
    height: int
    plenty: int
    """Cards of its rank on the table."""
    run: int
    """How many more cards can follow it, up to the distance that the player looks."""


@cache
def _neighbours(rules: Rules) -> list[list[int]]:
    return [[other - ACE for other in rules.neighbours(rank)] for rank in RANKS]


class Sketch:
    """A *table* has one bit for each card still in the columns, laid end to end."""

    def __init__(self, deal: Position) -> None:
        self.ranks = [card.rank - ACE for card in deal.table_cards]
        self.table = (1 << len(self.ranks)) - 1
        self.top = deal.top.rank - ACE if deal.top else NO_TOP
        self.stock = [card.rank - ACE for card in deal.stock]
        self._heights = [height + 1 for column in deal.columns for height in range(len(column))]
        self._covering = sum(1 << at for at, height in enumerate(self._heights) if height > 1)
        self._cards_of = [0] * len(RANKS)
        for at, rank in enumerate(self.ranks):
            self._cards_of[rank] |= 1 << at
        self._fitting = [
            *(sum(self._cards_of[rank] for rank in pair) for pair in _neighbours(deal.rules)),
            self.table,
        ]

    def options(self, table: int, top: int, sight: int) -> list[Option]:
        cards = table & self._fitting[top] & ~((table & self._covering) >> 1)
        if not cards & cards - 1:
            sight = 0  # there is nothing to choose
        found = []
        while cards:
            at = cards.bit_length() - 1
            cards ^= 1 << at
            rank, after = self.ranks[at], table ^ 1 << at
            plenty = (table & self._cards_of[rank]).bit_count()
            run = self._run(after, rank, sight) if sight else 0
            found.append(Option(rank, after, self._heights[at], plenty, run))
        return found

    def _run(self, table: int, top: int, sight: int) -> int:
        cards = table & self._fitting[top] & ~((table & self._covering) >> 1)
        if not cards:
            return 0 if table else sight
        longest = 1
        while cards and longest < sight:
            at = cards.bit_length() - 1
            cards ^= 1 << at
            run = 1 + self._run(table ^ 1 << at, self.ranks[at], sight - 1)
            if run > longest:
                longest = run
        return longest
