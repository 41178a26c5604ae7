"""A position's cards by rank, as a player who counts them knows it."""

from collections.abc import Iterable
from functools import cache

from aiar_desktop.engine.cards import RANKS, Card
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import PileRules

Ranks = tuple[int, ...]
GAP = 0
"""Where King and Ace are not neighbours, a rank with no cards that stands between them."""


class Census:
    def __init__(self, position: PilePosition, top: Card) -> None:
        self.top = top
        self.ring = _ring(position.rules)
        self.playable = position.playable
        self.columns = [column for column in position.columns if column]
        """Those that lie face up, the front card last."""
        if position.rules.hides_covered:
            self.columns = [(card,) for card in position.free_cards]
        self.table = [card for column in self.columns for card in column]
        self.unseen = list(position.stock)
        """Counting tells which these are, but not where each lies."""
        if position.rules.hides_covered:
            self.unseen += [card for card in position.table_cards if card not in self.table]
        self.of_rank: list[list[Card]] = [[] for _ in range(len(RANKS) + 1)]
        for card in self.table:
            self.of_rank[card.rank].append(card)

    def cards(self, ranks: Iterable[int]) -> list[Card]:
        """Those face up on the table."""
        return [card for rank in ranks for card in self.of_rank[rank]]

    def beside(self, rank: int) -> Ranks:
        """The rank below and the rank above."""
        at = self.ring.index(rank)
        return self.ring[at - 1], self.ring[(at + 1) % len(self.ring)]

    def between(self, low: int, high: int) -> Ranks:
        """The ranks met on the way up from one to the other."""
        return _between(self.ring, low, high)

    def on_top_of(self, card: Card) -> tuple[Card, ...]:
        column = next(column for column in self.columns if card in column)
        return column[column.index(card) + 1 :]


@cache
def _ring(rules: PileRules) -> Ranks:
    return tuple(RANKS) if rules.wraps else (GAP, *RANKS)


@cache
def _between(ring: Ranks, low: int, high: int) -> Ranks:
    onward = (ring * 2)[ring.index(low) + 1 :]
    return onward[: onward.index(high)]
