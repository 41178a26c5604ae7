"""Cards and moves, and how they are written."""

import re
from enum import Enum, StrEnum
from typing import Final, NamedTuple

from aiar_desktop.engine.phrases import Phrase, PhrasedError

ACE, TEN, JACK, QUEEN, KING = 1, 10, 11, 12, 13
RANKS = range(ACE, KING + 1)
RANK_LETTERS = dict(zip(RANKS, "A23456789TJQK", strict=True))

_RANK_SPELLINGS = {letter: rank for rank, letter in RANK_LETTERS.items()} | {"10": TEN}
_SUIT_SYMBOLS = str.maketrans(
    "♣♧♦♢♥♡♠♤", "CCDDHHSS", "\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}"
)
_CARD = re.compile(r"(10|[A2-9TJQK])([CDHS])")
_PLACE = re.compile(r"[a-z][0-9]")


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


class NotationError(PhrasedError):
    """Text that names no card or move."""


class Card(NamedTuple):
    """A playing card. Ranks run from 1 (Ace) to 13 (King)."""

    rank: int
    suit: Suit

    @classmethod
    def from_text(cls, text: str) -> "Card":
        """Read `TS`, `10s` or `10♠`."""
        if text in _AS_WRITTEN:  # a long history has millions
            return _AS_WRITTEN[text]
        match = _CARD.fullmatch(text.upper().translate(_SUIT_SYMBOLS))
        if not match:
            raise NotationError(
                Phrase("unknown card {word} (write cards like AS, 7D or TH)", word=repr(text[:20]))
            )
        return cls(_RANK_SPELLINGS[match[1]], Suit(match[2]))

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank] + self.suit


DECK = tuple(Card(rank, suit) for suit in Suit for rank in RANKS)
_AS_WRITTEN = {str(card): card for card in DECK}


class Draw(Enum):
    """The move that turns the stock's next card onto the pile."""

    DRAW = "draw"

    def __str__(self) -> str:
        return self.value


DRAW: Final = Draw.DRAW

Target = Card | str
"""Where a card can be taken: to another card, or to a place with a name such as `f2`."""


class Transfer(NamedTuple):
    """The move that takes a card to another card or to a place."""

    card: Card
    target: Target

    def __str__(self) -> str:
        return f"{self.card}-{self.target}"


Move = Card | Draw | Transfer
"""A card alone is a move where it can only ever go to one place."""


def move_from_text(text: str) -> Move:
    """Read a move: `6S`, `draw`, `9C-4C` or `7H-f2`."""
    if text.lower() == DRAW.value:
        return DRAW
    card, dash, target = text.partition("-")
    if not dash:
        return Card.from_text(text)
    place = _PLACE.fullmatch(target.lower())
    return Transfer(Card.from_text(card), place[0] if place else Card.from_text(target))


def cards_of(move: Move) -> tuple[Card, ...]:
    """Those that the move names."""
    named = move if isinstance(move, Transfer) else (move,)
    return tuple(each for each in named if isinstance(each, Card))
