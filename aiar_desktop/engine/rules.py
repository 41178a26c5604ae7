"""The description of a game. All that differs from one game to another is a field here."""

from dataclasses import dataclass, replace
from typing import Self

from aiar_desktop.engine.cards import ACE, DECK, KING, RANKS, Card


@dataclass(frozen=True)
class Rules:
    name: str
    title: str
    columns: int
    column_height: int
    wraps: bool
    """Whether King and Ace are neighbours."""
    solver: str
    """Its key in the registry in `solver.choose`."""
    covers: tuple[tuple[int, ...], ...] = ()
    """For each column, those that lie on it. Empty where columns stand side by side."""
    hides_covered: bool = False
    """Whether a covered card lies face down."""
    stock_size: int = 0
    scored: bool = False
    """Whether the score matters, so that a game that cannot be won still has a best line."""
    fixed_starter: Card | None = None
    """The card that always starts the pile, in a game that has one."""
    wrapping_levels: tuple[str, ...] = ()
    """If any are named, King and Ace are neighbours on these levels and on no others."""
    first_level: str = "easy"
    """What a newcomer is offered."""
    usual_traps: tuple[int, int] = (0, 0)
    """These two numbers part the winnable shuffles into thirds."""
    board_rows: tuple[int, ...] = ()
    """How many places each line of board text holds. Empty for one column to a line."""
    symmetries: tuple[tuple[int, ...], ...] = ()
    """The orders of the columns that leave the game as it is. Empty if every order does."""

    def __hash__(self) -> int:
        return hash(self.name)  # part of every position's hash, so it must be quick

    @property
    def table_size(self) -> int:
        return self.columns * self.column_height

    @property
    def has_stock(self) -> bool:
        return self.stock_size > 0

    @property
    def is_one_chain(self) -> bool:
        """Whether a win is one unbroken walk round the ring of ranks."""
        return self.wraps and not self.has_stock

    @property
    def hides_cards(self) -> bool:
        """Whether the solver knows cards that the player cannot see."""
        return self.has_stock or self.hides_covered

    @property
    def has_variants(self) -> bool:
        return bool(self.wrapping_levels)

    @property
    def pile_starts_empty(self) -> bool:
        return self.table_size + self.stock_size == len(DECK)

    def variant(self, wraps: bool) -> Self:
        return self if wraps == self.wraps else replace(self, wraps=wraps)

    def at_level(self, level: str) -> Self:
        """The variant that this level is played by."""
        return self.variant(level in self.wrapping_levels) if self.has_variants else self

    def fits(self, rank: int, top_rank: int) -> bool:
        """Whether a card of `rank` may be played on one of `top_rank`."""
        gap = abs(rank - top_rank)
        return gap == 1 or (self.wraps and gap == KING - ACE)

    def neighbours(self, rank: int) -> tuple[int, ...]:
        return tuple(other for other in RANKS if self.fits(other, rank))
