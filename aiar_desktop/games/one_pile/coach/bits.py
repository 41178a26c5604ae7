"""A position's cards as bits, for the searches that look at many thousands of tables."""

from collections.abc import Iterator

from aiar_desktop.engine.cards import RANKS, Card
from aiar_desktop.games.one_pile.position import PilePosition

NO_TOP = 0
"""Stands for the rank of an empty pile."""


def single_bits(cards: int) -> Iterator[int]:
    while cards:
        card = cards & -cards
        cards ^= card
        yield card


def cards_over(position: PilePosition) -> dict[Card, tuple[Card, ...]]:
    """For each card of the table, those that lie directly on it."""
    columns, covers = position.columns, position.rules.covers
    over: dict[Card, tuple[Card, ...]] = {}
    for index, column in enumerate(columns):
        across = (
            tuple(columns[each][0] for each in covers[index] if columns[each]) if covers else ()
        )
        for height, card in enumerate(column, 1):
            over[card] = column[height : height + 1] or across
    return over


class CardBits:
    """A set of cards is an integer with one bit for each. A *table* is the set still to play."""

    def __init__(self, position: PilePosition) -> None:
        self.card_at = {1 << place: card for place, card in enumerate(position.table_cards)}
        self.bit_of = {card: bit for bit, card in self.card_at.items()}
        self.table = sum(self.card_at)
        self.top = position.top.rank if position.top else NO_TOP
        self.of_rank = [0] * (len(RANKS) + 1)
        for card, bit in self.bit_of.items():
            self.of_rank[card.rank] |= bit
        self.neighbours = [tuple(RANKS), *map(position.rules.neighbours, RANKS)]
        """For each rank on the pile, the ranks that fit."""
        self.over = {
            self.bit_of[card]: sum(self.bit_of[each] for each in cards)
            for card, cards in cards_over(position).items()
        }
        """For each card, those that lie directly on it."""

    def cards(self, bits: int) -> tuple[Card, ...]:
        return tuple(self.card_at[bit] for bit in single_bits(bits))

    def plays(self, table: int, top: int) -> list[int]:
        """The free cards that fit."""
        fitting = table & sum(self.of_rank[rank] for rank in self.neighbours[top])
        return [card for card in single_bits(fitting) if not table & self.over[card]]
