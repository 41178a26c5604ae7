"""What the network is told of a waiting state: a list of facts, each a number. 0 is no fact."""

from math import prod

import numpy as np
from numpy.typing import NDArray

from aiar_desktop.engine.cards import KING, RANKS
from aiar_desktop.games.one_pile.odds.states import (
    COVERED,
    FACE_DOWN,
    LEFT,
    PLACES,
    STOCK_SIZE,
    TOP,
    UNSEEN,
    States,
    Table,
)

Numbers = NDArray[np.int16]
"""One column for each state, which is the way round that numpy works through fastest."""

_RANKS = np.arange(KING, dtype=np.int16)[:, None]
_COUNTS = 5
"""A rank has from no cards to four."""


class Facts:
    """Gives each kind of fact its own range of numbers."""

    def __init__(self) -> None:
        self.kinds: list[Numbers] = []
        self.shapes: list[tuple[int, ...]] = []
        self.size = 1

    def add(self, *parts: tuple[Numbers, int], where: NDArray[np.bool_] | None = None) -> None:
        """A fact for each combination of the parts. A part is its values and their limit.

        Training takes a part whose limit is KING for a rank.
        """
        number = parts[0][0]
        for values, limit in parts[1:]:
            number = number * limit + values
        number = number + self.size
        if where is not None:
            number *= where
        self.kinds.append(number.reshape(-1, number.shape[-1]))
        self.shapes.append(tuple(limit for _, limit in parts))
        self.size += prod(self.shapes[-1])

    @property
    def numbers(self) -> Numbers:
        return np.concatenate(self.kinds)


def facts_of(table: Table, states: States) -> Facts:
    rows = np.ascontiguousarray(states.T).astype(np.int16)
    cards, unseen = rows[table.places], rows[UNSEEN]
    free = _count_ranks(cards)
    leads = _of_neighbours(table, unseen)
    facts = Facts()
    facts.add((rows[STOCK_SIZE], table.rules.stock_size + 2))
    facts.add((rows[LEFT], table.rules.table_size + 1))
    facts.add((_RANKS, KING), (np.minimum(free, 3), 4), (leads, 9), where=free > 0)
    showing = free if table.rules.hides_covered else _count_ranks(cards % COVERED)
    facts.add((_RANKS, KING), (showing, _COUNTS), (unseen, _COUNTS))
    if table.rules.hides_covered:
        _add_peaks(facts, table, rows, free)
    else:
        _add_columns(facts, table, cards)
        supply = leads + _of_neighbours(table, showing)
        facts.add((_RANKS, KING), (showing, _COUNTS), (supply, 9), where=showing > 0)
        onward = np.minimum(_of_neighbours(table, free), 2)
        facts.add((_RANKS, KING), (onward, 3), (np.minimum(leads, 4), 5), where=free > 0)
    return facts


def _of_neighbours(table: Table, counts: Numbers) -> Numbers:
    """For each rank, the sum of the counts of the ranks that it fits on."""
    padded = np.zeros((COVERED, counts.shape[1]), np.int16)
    padded[UNSEEN] = counts
    return padded[table.fitting[1:, 0]] + padded[table.fitting[1:, 1]]


def _count_ranks(cards: Numbers) -> Numbers:
    ranks = np.array(RANKS, np.uint8)[:, None, None]
    counts = (cards.astype(np.uint8) == ranks).view(np.uint8).sum(axis=1, dtype=np.uint8)
    return np.asarray(counts, np.int16)


def _add_columns(facts: Facts, table: Table, cards: Numbers) -> None:
    """How deep each card lies, and which cards lie one and two places above it."""
    height = table.rules.column_height
    rank = (cards & COVERED - 1).reshape(table.rules.columns, height, -1) - 1
    there = rank >= 0
    level = np.arange(height, dtype=np.int16)[:, None]
    depth = there.sum(axis=1, dtype=np.int16, keepdims=True) - 1 - level
    facts.add((depth, height), (level, height), (rank, KING), where=there)
    near = np.minimum(depth[:, 1:], 2)
    facts.add((near, 3), (rank[:, 1:], KING), (rank[:, :-1], KING), where=there[:, 1:])
    facts.add((rank[:, 2:], KING), (rank[:, :-2], KING), where=there[:, 2:])


def _add_peaks(facts: Facts, table: Table, rows: Numbers, free: Numbers) -> None:
    """What each free card would uncover, and how far its rank is from the pile's."""
    size, cards, top = table.rules.table_size, rows[PLACES:], rows[TOP]
    place = np.arange(size, dtype=np.int16)[:, None]
    card = cards[:size]
    face_up = (card > 0) & (card < FACE_DOWN)
    left, right = cards[table.above[:, 0]], cards[table.above[:, 1]]
    lying = (left > 0).astype(np.int16) + (right > 0)
    facts.add((place, size), (lying[:size] + face_up * np.int16(3), 4), where=card > 0)
    opens = (lying == 1)[table.beneath].sum(axis=1, dtype=np.int16)
    row = np.repeat(np.arange(4, dtype=np.int16), table.rules.board_rows)[:, None]
    facts.add((row, 4), (opens, 3), (card - 1, KING), where=face_up)
    paired = (left > 0) & (left < FACE_DOWN) & (right > 0) & (right < FACE_DOWN)
    hidden = size - table.rules.board_rows[-1]
    facts.add((left[:hidden] - 1, KING), (right[:hidden] - 1, KING), where=paired[:hidden])
    facts.add((top, KING + 1))
    in_run = top > 0
    gap = np.abs(card - top)
    step = _RANKS + 1 - top
    if table.rules.wraps:
        gap, step = np.minimum(gap, KING - gap), (step + 6) % KING - 6
    facts.add((row, 4), (opens, 3), (gap, 4), where=face_up & in_run & (gap < 4))
    near = in_run & (np.abs(step) < 5)
    facts.add((step + 4, 9), (np.minimum(free, 2), 3), (rows[UNSEEN], _COUNTS), where=near)
