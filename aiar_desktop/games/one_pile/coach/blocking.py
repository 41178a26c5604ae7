"""Losses that remain when most of the cards are imagined free. For games that are one chain.

If the counts of the ranks lose, or lose together with the order of a few cards, then the real
table, which only adds more order, is lost too.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import combinations

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.cards import ACE, RANKS
from aiar_desktop.games.one_pile.position import Column, PilePosition
from aiar_desktop.games.one_pile.solver.chain import ring

MOST_COLUMNS = 3
_MOST_STEPS = 50_000
_STEPS_PER_CHECKPOINT = 500

_Stacks = tuple[tuple[int, ...], ...]
"""Columns as ranks from 0, the front card last."""


class _TooLongError(Exception):
    pass


def tally_of(position: PilePosition) -> int | None:
    """None with an empty pile, or if the counts are plainly impossible."""
    ranks = [card.rank for card in position.table_cards]
    counts = [ranks.count(rank) for rank in RANKS]
    return ring.tally_of(counts, position.top.rank - ACE) if position.top else None


def counts_lose(position: PilePosition) -> bool:
    """Whether no order would clear the table even if every card were free. It needs a pile."""
    tally = tally_of(position)
    return tally is None or not ring.possible_ends(tally)


def blocking_cards(position: PilePosition, checkpoint: Checkpoint) -> list[Column]:
    """The cards of as few columns as possible whose order loses. Empty if none are found."""
    search = _Search(position, checkpoint)
    columns = [column for column in position.columns if len(column) > 1]
    blamed: list[Column] = []
    try:
        blamed = _blamed_columns(search, columns)
        for card in [card for column in blamed for card in column]:
            fewer = [tuple(each for each in column if each != card) for column in blamed]
            if search.chain(fewer) is None:
                blamed = fewer
    except _TooLongError:
        pass  # whatever is blamed by now has been proved
    return [column[::-1] for column in blamed if column]


def _blamed_columns(search: "_Search", columns: list[Column]) -> list[Column]:
    innocent: list[set[Column]] = []
    for size in range(1, MOST_COLUMNS + 1):
        for chosen in combinations(columns, size):
            if not any(each.issuperset(chosen) for each in innocent):
                chain = search.chain(chosen)
                if chain is None:
                    return list(chosen)
                innocent.append(_cleared_by(chain, [*chosen, *columns]))
    return []


def _cleared_by(chain: list[int], columns: list[Column]) -> set[Column]:
    """Some columns that the chain of ranks clears together. Earlier ones have the first pick."""
    turns, cleared = dict(enumerate(chain)), set()
    for column in dict.fromkeys(columns):
        left, taken = list(column), []
        for turn, rank in turns.items():
            if left and left[-1].rank - ACE == rank:
                left.pop()
                taken.append(turn)
        if not left:
            cleared.add(column)
            turns = {turn: rank for turn, rank in turns.items() if turn not in taken}
    return cleared


class _Search:
    """Depth first over the ranks, with one allowance of steps for all its questions."""

    def __init__(self, position: PilePosition, checkpoint: Checkpoint) -> None:
        self._tally = tally_of(position)
        self._cards_left = position.cards_left
        self._checkpoint = checkpoint
        self._hopeful = cache(ring.possible_ends)
        self._steps = 0
        self._lost: dict[_Stacks, set[int]] = defaultdict(set)
        """Tallies, by what is left of the columns."""

    def chain(self, columns: Sequence[Column]) -> list[int] | None:
        """Ranks that clear the table if every card outside these columns is free."""
        self._lost.clear()
        stacks = tuple(tuple(card.rank - ACE for card in column) for column in columns)
        found = self._tally and self._from(self._tally, stacks, self._cards_left)
        return found[::-1] if isinstance(found, list) else None

    def _from(self, tally: int, stacks: _Stacks, cards_left: int) -> list[int] | None:
        if not cards_left:
            return None if any(stacks) else []
        self._steps += 1
        if not self._steps % _STEPS_PER_CHECKPOINT:
            self._checkpoint()
            if self._steps > _MOST_STEPS:
                raise _TooLongError
        for step in ring.STEPS[tally >> ring.TOP_SHIFT]:
            after = tally + step.change
            if self._hopeful(after):
                # A card from a column is never worse than a free one of the same rank.
                taken = [
                    (*stacks[:at], stack[:-1], *stacks[at + 1 :])
                    for at, stack in enumerate(stacks)
                    if stack and stack[-1] == step.rank
                ]
                for left in taken or [stacks]:
                    if after not in self._lost[left]:
                        if (rest := self._from(after, left, cards_left - 1)) is not None:
                            return [*rest, step.rank]
                        self._lost[left].add(after)
        return None
