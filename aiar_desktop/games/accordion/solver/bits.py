"""A snake as one integer, and what its set of top cards allows.

Each pile has a field with a bit for its rank and a bit for its suit, the first pile lowest. So
`snake & snake >> FIELD * 3` has a bit for every pile that matches the one three places before it.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from aiar_desktop.engine.cards import ACE, DECK, RANKS, Card, Suit

Snake = int
CardSet = int
"""A bit for each card, in the order of `DECK`."""

_RANK_COUNT: Final = len(RANKS)
FIELD: Final = _RANK_COUNT + len(Suit)
FIELD_BITS: Final = (1 << FIELD) - 1
RANK_BITS: Final = (1 << _RANK_COUNT) - 1
IN_EVERY_FIELD: Final = sum(1 << FIELD * place for place in range(len(DECK)))
BEFORE: Final = [(1 << FIELD * place) - 1 for place in range(len(DECK))]
"""The fields before each place."""

FIELD_OF: Final = {
    card: 1 << card.rank - ACE | 1 << _RANK_COUNT + list(Suit).index(card.suit) for card in DECK
}
SET_BIT: Final = {FIELD_OF[card]: 1 << index for index, card in enumerate(DECK)}
SAME_RANK: Final = {field: (field & RANK_BITS) * IN_EVERY_FIELD for field in FIELD_OF.values()}


def snake_of(tops: Iterable[Card]) -> Snake:
    return sum(FIELD_OF[card] << FIELD * place for place, card in enumerate(tops))


def set_of(tops: Iterable[Card]) -> CardSet:
    return sum(SET_BIT[FIELD_OF[card]] for card in tops)


@lru_cache(maxsize=2048)
def links(cards: CardSet) -> tuple[Snake, bool]:
    """A mask of the suits and ranks that two cards share, and whether they link all the cards.

    Snakes that are equal under their masks play alike. Cards that are not all linked can never
    make one pile, since a move only ever takes a card away.
    """
    suits = [cards >> _RANK_COUNT * suit & RANK_BITS for suit in range(len(Suit))]
    shared = seen = 0
    for suit, ranks in enumerate(suits):
        shared |= seen & ranks | (ranks.bit_count() > 1) << _RANK_COUNT + suit
        seen |= ranks
    linked = max(suits)
    for ranks in suits * (len(Suit) - 1):
        if ranks & linked:
            linked |= ranks
    return shared * IN_EVERY_FIELD, linked == seen


def key_of(tops: tuple[Card, ...]) -> Snake:
    """Only for cards that are all linked: others leave empty fields, which hide the length."""
    return snake_of(tops) & links(set_of(tops))[0]
