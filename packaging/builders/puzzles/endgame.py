"""The end of a game reduced to ranks, so that every position that can follow is soon tried."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, Self

from aiar_desktop.engine.cards import ACE
from aiar_desktop.games.one_pile import ring
from aiar_desktop.games.one_pile.position import PilePosition

remembered = lru_cache(maxsize=100_000)


class Endgame(NamedTuple):
    """Ranks count from 0, and a move is the index of a column."""

    columns: tuple[bytes, ...]
    top: int

    @classmethod
    def of(cls, position: PilePosition) -> Self:
        if position.top is None:
            raise ValueError("an endgame has a card on the pile")
        columns = tuple(bytes(card.rank - ACE for card in column) for column in position.columns)
        return cls(columns, position.top.rank - ACE)

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.columns))

    @property
    def ranks_at_the_back(self) -> int:
        """As bits. The last card of a win is always one of these."""
        return sum({1 << column[0] for column in self.columns if column})


@remembered
def moves(game: Endgame) -> dict[int, Endgame]:
    """Where each legal move leads."""
    columns, fitting = game.columns, [step.rank for step in ring.STEPS[game.top]]
    return {
        at: Endgame((*columns[:at], column[:-1], *columns[at + 1 :]), column[-1])
        for at, column in enumerate(columns)
        if column and column[-1] in fitting
    }


def last_ranks(game: Endgame) -> int:
    """As bits, those on which a win could end if every card were free."""
    return _last_ranks(bytes(sorted(b"".join(game.columns))), game.top)


@remembered
def _last_ranks(ranks: bytes, top: int) -> int:
    tally = ring.tally_of([ranks.count(rank) for rank in range(ring.SIZE)], top)
    return 0 if tally is None else ring.possible_ends(tally)


def counts_allow(game: Endgame) -> bool:
    """Whether it could be won if every card were free."""
    return not game.cards_left or bool(last_ranks(game))


def has_a_last_card(game: Endgame) -> bool:
    """Whether the counts allow a win that ends at the back of a column."""
    return not game.cards_left or bool(last_ranks(game) & game.ranks_at_the_back)


@remembered
def can_win(game: Endgame) -> bool:
    return not game.cards_left or (
        has_a_last_card(game) and any(map(can_win, moves(game).values()))
    )


def winning_moves(game: Endgame) -> list[int]:
    return [move for move, after in moves(game).items() if can_win(after)]


def can_go_on(game: Endgame, more: int, sound: Callable[[Endgame], bool] | None = None) -> bool:
    """Whether so many more moves can be made, or the table cleared, through `sound` positions."""
    if can_win(game):
        return True
    onward = (can_go_on(after, more - 1, sound) for after in moves(game).values())
    return (sound is None or sound(game)) and (not more or any(onward))
