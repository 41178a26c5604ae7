"""What a player can work out by counting the cards in view."""

from collections import Counter
from typing import NamedTuple

from aiar_desktop.engine.cards import RANKS, Suit
from aiar_desktop.games.one_pile.view import PileView


class RankCount(NamedTuple):
    rank: int
    on_table: int
    """Face up."""
    unseen: int
    """Those that may lie face down."""
    fits: bool
    at_risk: bool
    """No more cards are left to play this rank on than there are cards of it."""


def rank_counts(table: PileView) -> list[RankCount]:
    on_table = Counter(card.rank for card in table.table_cards)
    seen = on_table + Counter(card.rank for card in table.pile)
    covered = table.cards_left - on_table.total()
    face_down = table.stock_size + covered
    in_play = table.top is not None and table.cards_left > 1
    counts = []
    for rank in RANKS:
        fits = table.top is not None and table.rules.fits(rank, table.top.rank)
        neighbours = table.rules.neighbours(rank)
        unseen = sum(len(Suit) - seen[other] for other in neighbours)
        supply = sum(on_table[other] for other in neighbours) + min(unseen, face_down)
        at_risk = in_play and on_table[rank] >= max(1, supply + 1 if fits else supply)
        hidden = min(len(Suit) - seen[rank], face_down)
        counts.append(RankCount(rank, on_table[rank], hidden, fits, at_risk))
    return counts
