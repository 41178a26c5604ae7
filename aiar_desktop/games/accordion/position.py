"""A snake of piles, and the one function that moves a pile."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Final, final

from aiar_desktop.engine.cards import DECK, RANKS, Card, Move, Suit, Transfer
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import IllegalMoveError, Pile, Position

LEAPS: Final = (1, 3)
"""How many places a pile may move towards the start."""


def match(one: Card, other: Card) -> bool:
    return one.suit == other.suit or one.rank == other.rank


@final
@dataclass(frozen=True, slots=True)
class AccordionPosition(Position):
    tops: tuple[Card, ...]
    """The top card of each pile, from the start of the snake. No other card matters."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.tops

    @property
    def free_cards(self) -> tuple[Card, ...]:
        return self.tops

    @property
    def cards_left(self) -> int:
        return len(self.tops) - 1

    @property
    def legal_moves(self) -> tuple[Transfer, ...]:
        tops = self.tops
        return tuple(
            Transfer(card, tops[place - leap])
            for place, card in enumerate(tops)
            for leap in LEAPS
            if leap <= place and match(card, tops[place - leap])
        )

    def within_reach(self, card: Card) -> tuple[Card, ...]:
        """The top cards that this one could cover if they matched it, the nearer first."""
        place = self.tops.index(card)
        return tuple(self.tops[place - leap] for leap in LEAPS if leap <= place)

    def play(self, move: Move) -> "AccordionPosition":
        if not isinstance(move, Transfer) or not isinstance(move.target, Card):
            raise IllegalMoveError(f"a move in Accordion is two cards, such as 9C-4C, not {move}")
        card, target = move.card, move.target
        for each in (card, target):
            if each not in self.tops:
                raise IllegalMoveError(f"{each} is not on top of a pile")
        if target not in self.within_reach(card):
            raise IllegalMoveError(f"{target} is not one or three places before {card}")
        if not match(card, target):
            raise IllegalMoveError(f"{card} shares neither suit nor rank with {target}")
        tops = list(self.tops)
        tops.remove(card)
        tops[tops.index(target)] = card
        return AccordionPosition(self.rules, tuple(tops))

    def piles(self, earlier: Sequence["AccordionPosition"] = ()) -> tuple[Pile, ...]:
        """They are `c1`, `c2` and so on, by their present places."""
        history = (*earlier, self)
        under = {card: [card] for card in history[0].tops}
        for before, after in pairwise(history):
            # The first top card to differ is the one that was covered.
            covered, moved = next(
                pair for pair in zip(before.tops, after.tops, strict=False) if pair[0] != pair[1]
            )
            under[moved] = under[covered] + under[moved]
        return tuple(Pile(f"c{place}", tuple(under[top])) for place, top in enumerate(self.tops, 1))

    def disguised(self, dice: Dice) -> "AccordionPosition":
        ranks, suits = dice.shuffled(RANKS), dice.shuffled(Suit)
        new = dict(zip(DECK, (Card(rank, suit) for suit in suits for rank in ranks), strict=True))
        return AccordionPosition(self.rules, tuple(new[card] for card in self.tops))
