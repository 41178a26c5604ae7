"""A position, and the one function that moves a card."""

from collections.abc import Iterable
from dataclasses import dataclass

from aiar_desktop.engine.cards import DRAW, Card, Move
from aiar_desktop.engine.rules import Rules

Column = tuple[Card, ...]


class IllegalMoveError(ValueError):
    """A well-formed move that the rules do not allow in this position."""


@dataclass(frozen=True, slots=True)
class Position:
    """Everything that decides how a game can go on."""

    rules: Rules
    columns: tuple[Column, ...]
    """The front card of each column comes last. It is free unless another column covers it."""
    top: Card | None = None
    """The top card of the pile."""
    stock: tuple[Card, ...] = ()
    """The next card to be drawn comes first."""

    @property
    def free_cards(self) -> tuple[Card, ...]:
        columns, covers = self.columns, self.rules.covers
        if covers:
            columns = tuple(
                [
                    column
                    for column, above in zip(columns, covers, strict=True)
                    if column and not any(columns[each] for each in above)
                ]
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
    def is_dead_end(self) -> bool:
        return not self.is_won and not self.legal_moves

    @property
    def score(self) -> int:
        cleared = self.rules.table_size - self.cards_left
        return cleared + len(self.stock) if self.is_won else cleared

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        plays = tuple(filter(self.fits, self.free_cards))
        return (*plays, DRAW) if self.is_legal(DRAW) else plays

    def fits(self, card: Card) -> bool:
        """Whether the pile takes this card, free or not."""
        return self.top is None or self.rules.fits(card.rank, self.top.rank)

    def is_legal(self, move: Move) -> bool:
        if move is DRAW:
            return bool(self.stock) and not self.is_won
        return move in self.free_cards and self.fits(move)

    def column_of(self, card: Card) -> int | None:
        return next((index for index, column in enumerate(self.columns) if card in column), None)

    def play(self, move: Move) -> "Position":
        """The position after `move`. Raises IllegalMoveError."""
        if not self.is_legal(move):
            raise IllegalMoveError(self._why_not(move))
        if move is DRAW:
            return Position(self.rules, self.columns, self.stock[0], self.stock[1:])
        columns = tuple([col[:-1] if col and col[-1] == move else col for col in self.columns])
        return Position(self.rules, columns, move, self.stock)

    def replay(self, moves: Iterable[Move]) -> "Position":
        """The position after all of `moves`. Raises IllegalMoveError."""
        position = self
        for move in moves:
            position = position.play(move)
        return position

    def _why_not(self, move: Move) -> str:
        if self.is_won:
            return "the game is already won"
        if move is DRAW:
            return "there is no card to draw"
        if self.column_of(move) is None:
            return f"{move} is not in a column"
        if move not in self.free_cards:
            return f"{move} is covered"
        return f"{move} does not fit on {self.top}"
