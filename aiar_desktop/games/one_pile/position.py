"""A position, and the one function that moves a card."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, final

from aiar_desktop.engine.cards import DRAW, Card, Draw, Move, Target
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import STOCK, IllegalMoveError, Pile, Position

if TYPE_CHECKING:
    from aiar_desktop.games.one_pile.rules import PileRules

Column = tuple[Card, ...]
PileMove = Card | Draw
PILE = "pile"
"""The name of the place that every card is played to. Columns are `c1`, `c2` and so on."""


@final
@dataclass(frozen=True, slots=True)
class PilePosition(Position):
    """Columns of cards, the one pile that they are played to, and perhaps a stock."""

    rules: "PileRules"
    columns: tuple[Column, ...]
    """The front card of each column comes last. It is free unless another column covers it."""
    top: Card | None = None
    """The top card of the pile."""
    stock: tuple[Card, ...] = ()
    """The next card to be drawn comes first."""

    @property
    def free_cards(self) -> tuple[Card, ...]:
        columns = self.columns
        if covers := self.rules.covers:
            columns = tuple(
                column
                for column, over in zip(columns, covers, strict=True)
                if column and not any(map(self.columns.__getitem__, over))
            )
        return tuple([column[-1] for column in columns if column])

    @property
    def table_cards(self) -> tuple[Card, ...]:
        return tuple(card for column in self.columns for card in column)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The columns' cards, then the pile's top card, then the stock."""
        return (*self.table_cards, *filter(None, [self.top]), *self.stock)

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.columns))

    @property
    def is_won(self) -> bool:
        return not any(self.columns)

    @property
    def score(self) -> int:
        cleared = self.rules.table_size - self.cards_left
        return cleared + len(self.stock) if self.is_won else cleared

    @property
    def playable(self) -> tuple[Card, ...]:
        return tuple(filter(self.fits, self.free_cards))

    @property
    def legal_moves(self) -> tuple[PileMove, ...]:
        return (*self.playable, DRAW) if self.is_legal(DRAW) else self.playable

    def fits(self, card: Card) -> bool:
        """Whether the pile takes this card, free or not."""
        return self.top is None or self.rules.fits(card.rank, self.top.rank)

    def is_legal(self, move: Move) -> bool:
        if move is DRAW:
            return bool(self.stock) and not self.is_won
        return isinstance(move, Card) and self.fits(move) and move in self.free_cards

    def column_of(self, card: Card) -> int | None:
        return next((index for index, column in enumerate(self.columns) if card in column), None)

    def play(self, move: Move) -> "PilePosition":
        """The position after `move`. Raises IllegalMoveError."""
        if not self.is_legal(move):
            raise IllegalMoveError(self._why_not(move))
        if not isinstance(move, Card):
            return PilePosition(self.rules, self.columns, self.stock[0], self.stock[1:])
        columns = [each[:-1] if each and each[-1] == move else each for each in self.columns]
        return PilePosition(self.rules, tuple(columns), move, self.stock)

    def moves_from(self, card: Card) -> dict[Target, Move]:
        return {PILE: card} if self.is_legal(card) else {}

    def piles(self, earlier: Sequence["PilePosition"] = ()) -> tuple[Pile, ...]:
        free, hides = self.free_cards, self.rules.hides_covered
        piles = [
            Pile(f"c{number}", column, sum(hides and card not in free for card in column))
            for number, column in enumerate(self.columns, 1)
        ]
        piles.append(Pile(PILE, tuple(each.top for each in (*earlier, self) if each.top)))
        if self.rules.has_stock:
            piles.append(Pile(STOCK, self.stock[::-1], len(self.stock)))
        return tuple(piles)

    def disguised(self, dice: Dice) -> "PilePosition":
        new, order = self.rules.disguise(dice)
        return PilePosition(
            self.rules,
            tuple(tuple(new[card] for card in self.columns[at]) for at in order),
            self.top and new.get(self.top, self.top),
            tuple(new[card] for card in self.stock),
        )

    def _why_not(self, move: Move) -> str:
        if self.is_won:
            return "the game is already won"
        if move is DRAW:
            return "there is no card to draw"
        if not isinstance(move, Card):
            return f"a move in {self.rules.title} is one card, not {move}"
        if self.column_of(move) is None:
            return f"{move} is not in a column"
        if move not in self.free_cards:
            return f"{move} is covered"
        return f"{move} does not fit on {self.top}"
