"""What a player can work out by counting the cards in view. The stock is never looked at."""

from collections import Counter
from typing import NamedTuple

from aiar_desktop.engine.cards import RANKS, Card, Suit
from aiar_desktop.engine.game import Game


class RankCount(NamedTuple):
    rank: int
    on_table: int
    fits: bool
    at_risk: bool
    """No more cards are left to play this rank on than there are cards of it."""


def rank_counts(game: Game) -> list[RankCount]:
    position = game.position
    on_table = Counter(card.rank for card in position.table_cards)
    seen = on_table + Counter(card.rank for card in game.pile)
    counts = []
    for rank in RANKS:
        fits = position.top is not None and position.fits(Card(rank, Suit.SPADES))
        neighbours = position.rules.neighbours(rank)
        unseen = sum(len(Suit) - seen[other] for other in neighbours)
        supply = sum(on_table[other] for other in neighbours) + min(unseen, len(position.stock))
        in_play = position.top is not None and position.cards_left > 1
        at_risk = in_play and on_table[rank] >= max(1, supply + fits)
        counts.append(RankCount(rank, on_table[rank], fits, at_risk))
    return counts
