"""Cards in words."""

from aiar_desktop.engine.cards import ACE, Card, Suit
from aiar_desktop.engine.phrases import Phrase

_RANKS = (
    (Phrase("Ace"), Phrase("Aces")),
    (Phrase("Two"), Phrase("Twos")),
    (Phrase("Three"), Phrase("Threes")),
    (Phrase("Four"), Phrase("Fours")),
    (Phrase("Five"), Phrase("Fives")),
    (Phrase("Six"), Phrase("Sixes")),
    (Phrase("Seven"), Phrase("Sevens")),
    (Phrase("Eight"), Phrase("Eights")),
    (Phrase("Nine"), Phrase("Nines")),
    (Phrase("Ten"), Phrase("Tens")),
    (Phrase("Jack"), Phrase("Jacks")),
    (Phrase("Queen"), Phrase("Queens")),
    (Phrase("King"), Phrase("Kings")),
)
_SUITS = {
    Suit.CLUBS: Phrase("Clubs"),
    Suit.DIAMONDS: Phrase("Diamonds"),
    Suit.HEARTS: Phrase("Hearts"),
    Suit.SPADES: Phrase("Spades"),
}


def rank_name(rank: int, plural: bool = False) -> Phrase:
    return _RANKS[rank - ACE][plural]


def suit_name(suit: Suit) -> Phrase:
    return _SUITS[suit]


def either_rank(ranks: tuple[int, ...]) -> Phrase:
    """One rank's name, or two joined by "or"."""
    one, other = rank_name(ranks[0]), rank_name(ranks[-1])
    return one if len(ranks) == 1 else Phrase("{one} or {other}", one=one, other=other)


def card_name(card: Card) -> Phrase:
    return Phrase("{rank} of {suit}", rank=rank_name(card.rank), suit=_SUITS[card.suit])
