"""What shared code knows of a position. Each family of games has its own subclass."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Self

from aiar_desktop.engine.cards import Card, Move, Target, Transfer
from aiar_desktop.engine.dice import Dice

if TYPE_CHECKING:
    from aiar_desktop.engine.rules import Rules

STOCK = "stock"
"""The name of the pile that `DRAW` turns."""


class IllegalMoveError(ValueError):
    """A well-formed move that the rules do not allow in this position."""


class Pile(NamedTuple):
    name: str
    cards: tuple[Card, ...]
    """The top card comes last."""
    face_down: int = 0
    """How many cards lie face down, counted from the bottom."""


@dataclass(frozen=True, slots=True)
class Position(ABC):
    """Everything that decides how a game can go on."""

    rules: "Rules"

    @property
    @abstractmethod
    def legal_moves(self) -> tuple[Move, ...]:
        """Empty once the game is won, or no move is left."""

    @property
    @abstractmethod
    def free_cards(self) -> tuple[Card, ...]:
        """Those in play that nothing covers, whether or not they have a move."""

    @abstractmethod
    def play(self, move: Move) -> Self:
        """The position after `move`. Raises IllegalMoveError."""

    @property
    @abstractmethod
    def cards_left(self) -> int:
        """How many must still be cleared: the measure of progress."""

    @property
    @abstractmethod
    def cards(self) -> tuple[Card, ...]:
        """All that still matter, in the order in which `Rules.lay_out` takes them."""

    @abstractmethod
    def piles(self, earlier: Sequence[Self] = ()) -> tuple[Pile, ...]:
        """Where every card lies. The `earlier` positions of a game tell of those now buried."""

    @abstractmethod
    def disguised(self, dice: Dice) -> Self:
        """A fresh deal that looks different from this one and is exactly as hard."""

    @property
    def is_won(self) -> bool:
        return not self.cards_left

    @property
    def is_dead_end(self) -> bool:
        return not self.is_won and not self.legal_moves

    @property
    def score(self) -> int:
        return self.rules.table_size - self.cards_left

    def as_listed(self, move: Move) -> Move:
        """Where a move can be written in two ways, the one that `legal_moves` uses."""
        return move

    def is_legal(self, move: Move) -> bool:
        return self.as_listed(move) in self.legal_moves

    def commits(self, move: Move) -> bool:
        """False for a move whose effect can be taken back by playing on."""
        return True

    def way_to(self, step: Move) -> tuple[Move, ...]:
        """The moves that carry out what a player asks for. Empty if it is not allowed.

        A step is a legal move, or a family's shorthand for several. Only moves are stored.
        """
        return (step,) if self.is_legal(step) else ()

    def first_step(self, moves: Sequence[Move]) -> Move:
        """The step (see `way_to`) that begins these moves."""
        return moves[0]

    def moves_from(self, card: Card) -> dict[Target, Move]:
        """Where this card can be taken, each card or place with the step that takes it there."""
        transfers = (move for move in self.legal_moves if isinstance(move, Transfer))
        return {move.target: move for move in transfers if move.card == card}

    def replay(self, moves: Iterable[Move]) -> Self:
        """The position after all of `moves`. Raises IllegalMoveError."""
        position = self
        for move in moves:
            position = position.play(move)
        return position
