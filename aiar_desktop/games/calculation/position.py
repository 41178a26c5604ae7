"""A position of Calculation, and the one function that moves a card."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import final

from aiar_desktop.engine.cards import RANKS, Card, Move, Suit, Transfer
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import STOCK, IllegalMoveError, Pile, Position
from aiar_desktop.games.calculation.foundations import FOUNDATIONS, NEXT_CARD, WASTES, ranks_after


@final
@dataclass(frozen=True, slots=True)
class CalculationPosition(Position):
    foundations: tuple[Card, ...]
    """The top card of each."""
    stock: tuple[Card, ...]
    """The face-up card comes first."""
    wastes: tuple[tuple[Card, ...], ...] = ((),) * len(WASTES)
    """The top card of each comes last."""

    @property
    def to_come(self) -> tuple[tuple[int, ...], ...]:
        """For each foundation, the ranks that it still needs, in order."""
        return tuple([ranks_after(at, top.rank) for at, top in enumerate(self.foundations)])

    @property
    def free_cards(self) -> tuple[Card, ...]:
        return (*self.stock[:1], *[waste[-1] for waste in self.wastes if waste])

    @property
    def legal_moves(self) -> tuple[Transfer, ...]:
        wanted = list(zip(FOUNDATIONS, self.to_come, strict=True))
        builds = [
            Transfer(card, place)
            for card in self.free_cards
            for place, ranks in wanted
            if ranks[:1] == (card.rank,)
        ]
        return (*builds, *[Transfer(card, place) for card in self.stock[:1] for place in WASTES])

    @property
    def cards_left(self) -> int:
        return len(self.stock) + sum(map(len, self.wastes))

    @property
    def cards(self) -> tuple[Card, ...]:
        """The foundations' top cards, then the stock, then the waste piles."""
        return (*self.foundations, *self.stock, *[card for each in self.wastes for card in each])

    def play(self, move: Move) -> "CalculationPosition":
        if not isinstance(move, Transfer) or move not in self.legal_moves:
            raise IllegalMoveError(self._why_not(move))
        card, target = move
        foundations, stock, wastes = list(self.foundations), self.stock, list(self.wastes)
        if stock[:1] == (card,):
            stock = stock[1:]
        else:
            wastes = [waste[:-1] if card in waste else waste for waste in wastes]
        if target in FOUNDATIONS:
            foundations[FOUNDATIONS.index(target)] = card
        else:
            wastes[WASTES.index(target)] += (card,)
        return CalculationPosition(self.rules, tuple(foundations), stock, tuple(wastes))

    def piles(self, earlier: Sequence["CalculationPosition"] = ()) -> tuple[Pile, ...]:
        tops = zip(*(each.foundations for each in (*earlier, self)), strict=True)
        hidden = self.stock[:0:-1]
        return (
            Pile(STOCK, hidden, len(hidden)),
            Pile(NEXT_CARD, self.stock[:1]),
            *map(Pile, FOUNDATIONS, (tuple(dict.fromkeys(cards)) for cards in tops)),
            *map(Pile, WASTES, self.wastes),
        )

    def disguised(self, dice: Dice) -> "CalculationPosition":
        """Only the suits can change: each rank has its own places on the foundations."""
        suits = {rank: dice.shuffled(Suit) for rank in RANKS}
        cards = [Card(card.rank, suits[card.rank].pop()) for card in self.cards]
        starters = len(FOUNDATIONS)
        return CalculationPosition(self.rules, tuple(cards[:starters]), tuple(cards[starters:]))

    def _why_not(self, move: Move) -> str:
        if self.is_won:
            return "the game is already won"
        if not isinstance(move, Transfer) or move.target not in (*FOUNDATIONS, *WASTES):
            return f"a move in {self.rules.title} is written like 7H-f2 or 7H-w3, not {move}"
        if move.card not in self.free_cards:
            return (
                f"{move.card} is neither the face-up card of the stock nor on top of a waste pile"
            )
        if move.target in WASTES:
            return f"{move.card} can leave its waste pile only for a foundation"
        return f"{move.card} does not fit on {self.foundations[FOUNDATIONS.index(move.target)]}"
