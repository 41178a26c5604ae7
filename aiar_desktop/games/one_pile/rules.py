"""The four one-pile games. All that differs from one to another is a field of `PileRules`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

from aiar_desktop.engine.cards import ACE, DECK, KING, RANKS, Card, Suit
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.rules import Parts, Rules
from aiar_desktop.games.one_pile.position import PilePosition

WRAP = "wrap"
"""The variant in which King and Ace are neighbours, of a game in which they usually are not."""


@dataclass(frozen=True, kw_only=True)
class PileRules(Rules):
    """The shape of a one-pile game's table, and which ranks may follow which."""

    columns: int
    column_height: int
    always_wraps: bool = False
    covers: tuple[tuple[int, ...], ...] = ()
    """For each column, those that lie on it. Empty where columns stand side by side."""
    hides_covered: bool = False
    """Whether a covered card lies face down."""
    stock_size: int = 0
    fixed_starter: Card | None = None
    """The card that always starts the pile, in a game that has one."""
    wrapping_levels: tuple[str, ...] = ()
    """King and Ace are neighbours on these levels, whatever the player chose."""
    board_rows: tuple[int, ...] = ()
    """How many places each line of board text holds. Empty for one column to a line."""
    symmetries: tuple[tuple[int, ...], ...] = ()
    """The orders of the columns that leave the game as it is. Empty if every order does."""

    def __hash__(self) -> int:
        return hash(self.name)  # part of every position's hash, so it must be quick

    @property
    def wraps(self) -> bool:
        """Whether King and Ace are neighbours."""
        return self.always_wraps or self.variant == WRAP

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
        return self.has_stock or self.hides_covered

    @property
    def wraps_by_level(self) -> bool:
        return bool(self.wrapping_levels)

    @property
    def pile_starts_empty(self) -> bool:
        return self.table_size + self.stock_size == len(DECK)

    def wrapping(self, wraps: bool) -> Self:
        return self if wraps == self.wraps else self.with_variant(WRAP if wraps else "")

    def at_level(self, level: str) -> Self:
        return self.wrapping(True) if level in self.wrapping_levels else self

    def lay_out(self, cards: Sequence[Card]) -> PilePosition:
        """Column after column, then the pile's card, then the stock."""
        height = self.column_height
        columns = tuple(tuple(cards[at : at + height]) for at in range(0, self.table_size, height))
        rest = tuple(cards[self.table_size :])
        return PilePosition(self, columns, rest[0] if rest else None, rest[1:])

    def shuffled(self, dice: Dice) -> PilePosition:
        cards = dice.shuffled(card for card in DECK if card != self.fixed_starter)
        return self.lay_out([*cards, self.fixed_starter] if self.fixed_starter else cards)

    def fits(self, rank: int, top_rank: int) -> bool:
        """Whether a card of `rank` may be played on one of `top_rank`."""
        gap = abs(rank - top_rank)
        return gap == 1 or (gap == KING - ACE and self.wraps)

    def neighbours(self, rank: int) -> tuple[int, ...]:
        return tuple(other for other in RANKS if self.fits(other, rank))

    def disguise(self, dice: Dice) -> tuple[dict[Card, Card], Sequence[int]]:
        """The card that stands in for each card, and the new order of the columns.

        They change how a deal looks, and not how hard it is.
        """
        new_rank = dice.choice(rank_symmetries(self))
        loose = [card for card in DECK if card != self.fixed_starter]
        new: dict[Card, Card] = {}
        for rank in RANKS:
            old_cards = [card for card in loose if card.rank == rank]
            new_cards = dice.shuffled(card for card in loose if card.rank == new_rank[rank])
            new.update(zip(old_cards, new_cards, strict=True))
        orders = self.symmetries
        return new, dice.choice(orders) if orders else dice.shuffled(range(self.columns))


@cache
def rank_symmetries(rules: PileRules) -> list[dict[int, int]]:
    """The rotations and reflections of the ranks that leave the rules as they are."""
    candidates = (
        {rank: (way * (rank - ACE) + shift) % len(RANKS) + ACE for rank in RANKS}
        for way in (1, -1)
        for shift in range(len(RANKS))
    )
    fixed = [rules.fixed_starter.rank] if rules.fixed_starter else []
    return [
        new
        for new in candidates
        if all(rules.fits(new[rank], new[rank + 1]) for rank in RANKS[:-1])
        and all(new[rank] == rank for rank in fixed)
    ]


def _parts(solver: str, look: str, odds: str = "") -> Parts:
    return Parts(
        solver=f"one_pile.solver.{solver}",
        coach="one_pile.coach:PileCoach",
        look=f"one_pile.look.{look}:LOOK",
        board_format="one_pile.board_text:FORMAT",
        odds=odds,
        puzzles="" if odds else "one_pile.puzzles:table_of",
        grader="one_pile.traps:grade",
    )


_ODDS = "one_pile.odds:PileEstimator"

ALL_IN_A_ROW = PileRules(
    "all-in-a-row",
    "All in a Row",
    columns=13,
    column_height=4,
    always_wraps=True,
    parts=_parts("chain:ChainSolver", "all_in_a_row"),
)


GOLF = PileRules(
    "golf",
    "Golf",
    columns=7,
    column_height=5,
    variants=(WRAP,),
    parts=_parts("golf:GolfSolver", "golf", _ODDS),
    expects_scores=True,
    stock_size=16,
    scored=True,
    has_runs=True,
    first_level="random",  # a lost game still earns a fair score
)


BLACK_HOLE = PileRules(
    "black-hole",
    "Black Hole",
    columns=17,
    column_height=3,
    always_wraps=True,
    parts=_parts("chain:ChainSolver", "black_hole"),
    fixed_starter=Card(ACE, Suit.SPADES),
)


# Each place of Tri Peaks is a column of one card:
#        0           1           2
#      3   4       5   6       7   8
#    9  10  11  12  13  14  15  16  17
# 18  19  20  21  22  23  24  25  26  27
_LEFT_COVERS = (3, 5, 7, 9, 10, 12, 13, 15, 16, *range(18, 27))
"""For each place above the bottom row, the left of the two that lie on it."""
_MIRRORED = (2, 1, 0, *range(8, 2, -1), *range(17, 8, -1), *range(27, 17, -1))

TRI_PEAKS = PileRules(
    "tri-peaks",
    "Tri Peaks",
    columns=28,
    column_height=1,
    variants=(WRAP,),
    parts=_parts("peaks:PeaksSolver", "tri_peaks", _ODDS),
    expects_scores=True,
    covers=(*((left, left + 1) for left in _LEFT_COVERS), *[()] * 10),
    hides_covered=True,
    stock_size=23,
    scored=True,
    has_runs=True,
    wrapping_levels=("easy",),
    board_rows=(3, 6, 9, 10),
    symmetries=(tuple(range(28)), _MIRRORED),
)
