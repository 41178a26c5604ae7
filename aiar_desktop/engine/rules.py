"""The three games, as data."""

from dataclasses import dataclass

from aiar_desktop.engine.cards import ACE, DECK, KING, RANKS, Card, Suit


@dataclass(frozen=True)
class Rules:
    name: str
    title: str
    columns: int
    column_height: int
    wraps: bool
    """Whether King and Ace are neighbours."""
    stock_size: int = 0
    fixed_starter: Card | None = None
    """The card that always starts the pile, in a game that has one."""

    @property
    def table_size(self) -> int:
        return self.columns * self.column_height

    @property
    def has_stock(self) -> bool:
        return self.stock_size > 0

    @property
    def pile_starts_empty(self) -> bool:
        return self.table_size + self.stock_size == len(DECK)

    def fits(self, rank: int, top_rank: int) -> bool:
        """Whether a card of `rank` may be played on one of `top_rank`."""
        gap = abs(rank - top_rank)
        return gap == 1 or (self.wraps and gap == KING - ACE)

    def neighbours(self, rank: int) -> tuple[int, ...]:
        return tuple(other for other in RANKS if self.fits(other, rank))


ALL_IN_A_ROW = Rules("all-in-a-row", "All in a Row", columns=13, column_height=4, wraps=True)
GOLF = Rules("golf", "Golf", columns=7, column_height=5, wraps=False, stock_size=16)
BLACK_HOLE = Rules(
    "black-hole",
    "Black Hole",
    columns=17,
    column_height=3,
    wraps=True,
    fixed_starter=Card(ACE, Suit.SPADES),
)

GAMES = {rules.name: rules for rules in (ALL_IN_A_ROW, GOLF, BLACK_HOLE)}
