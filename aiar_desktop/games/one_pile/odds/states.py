"""What the player knows as one row of bytes, so that numpy can play thousands of games at once.

A row holds the pile's rank, how many cards of each rank are unseen, the size of the stock, the
cards left, and then the card in each place. It is *waiting* when a card is about to be turned:
either the stock's, and then the pile's rank is 0, or one that a move has just uncovered.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import RANKS
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.rules import PileRules

States = NDArray[np.uint8]
Indices = NDArray[np.intp]
Values = NDArray[np.float32]
"""For each state, the score to expect and the chance to clear."""

TOP, UNSEEN, STOCK_SIZE, LEFT, PLACES = 0, slice(1, 14), 14, 15, 16
"""Where things are in a row. The count of a rank is at that rank."""
FACE_DOWN, COVERED = 14, 16
"""A place holds 0, a rank or FACE_DOWN. COVERED is added while another card lies on it."""
_NO_RANK = 15


class Options(NamedTuple):
    """The waiting states among which the player can choose, in one group for each decision."""

    states: States
    group: Indices
    """Ascending. No group is empty."""


class Turns(NamedTuple):
    """Each rank that each of some waiting states can turn up."""

    states: States
    parent: Indices
    chance: NDArray[np.float32]


class Table:
    """One game's places, and its moves on rows."""

    def __init__(self, rules: PileRules) -> None:
        self.rules = rules
        size, height = rules.table_size, rules.column_height
        self.places = slice(PLACES, PLACES + size)
        self.width = (PLACES + size) // 4 * 4 + 4  # whole words, and one place that stays empty
        covers = rules.covers or [(at + 1,) if (at + 1) % height else () for at in range(size)]
        beneath = [[low for low in range(size) if at in covers[low]] for at in range(size)]
        self.above = _in_pairs([*covers, ()], size)
        self.beneath = _in_pairs(beneath, size)
        fitting = [(), *map(rules.neighbours, RANKS)]
        self.fitting = _in_pairs(fitting, _NO_RANK).astype(np.uint8)
        dice = Dice("odds")
        self._mixers = np.array([dice.below(2**64) | 1 for _ in range(self.width // 4)], np.uint64)

    def cover(self, states: States) -> None:
        """Mark the covered cards of rows that have only just been filled in."""
        cards = states[:, PLACES:]
        covered = cards[:, self.above[:-1]].any(axis=2)
        states[:, self.places] += covered * np.uint8(COVERED)

    def played(self, states: States, rows: Indices, places: Indices) -> States:
        """Each of those rows after the card in its place has gone to the pile."""
        after = states.take(rows, axis=0)
        flat, first = after.reshape(-1), np.arange(PLACES, after.size, self.width)
        after[:, TOP] = flat[first + places]
        after[:, LEFT] -= 1
        flat[first + places] = 0
        for side in range(2 if self.rules.covers else 1):
            low = self.beneath[:, side][places]
            lying = flat[first + self.above[:, 0][low]] | flat[first + self.above[:, 1][low]]
            flat[(first + low)[lying == 0]] &= COVERED - 1
        return after

    def turns(self, states: States) -> Turns:
        parent, rank = np.nonzero(states[:, UNSEEN])
        rank += 1
        after, rows = states.take(parent, axis=0), np.arange(len(parent))
        chance = after[rows, rank] / states[:, UNSEEN].sum(axis=1, dtype=np.float32)[parent]
        after[rows, rank] -= 1
        drawn = after[:, TOP] == 0
        after[:, STOCK_SIZE] -= drawn
        uncovered = PLACES + (states[:, self.places] == FACE_DOWN).argmax(axis=1)
        after[rows, np.where(drawn, TOP, uncovered[parent])] = rank
        return Turns(after, parent, chance)

    def options(self, states: States, checkpoint: Checkpoint = carry_on) -> Options:
        """Everywhere that a run from each state can stop: to draw, or to see an uncovered card."""
        group = np.arange(len(states))
        stops, groups, decisions = [], [], len(states)
        while len(states):
            checkpoint()
            cards, fitting = states[:, self.places], self.fitting.take(states[:, TOP], axis=0)
            playable = (cards == fitting[:, :1]) | (cards == fitting[:, 1:])
            stop = states.copy()
            if self.rules.hides_covered:
                turning = (cards == FACE_DOWN).any(axis=1)
                playable[turning] = False
                stop[:, TOP] *= turning
            else:
                stop[:, TOP] = 0
            stops.append(stop)
            groups.append(group)
            rows, places = np.divmod(np.flatnonzero(playable), self.rules.table_size)
            states, group = self.played(states, rows, places), group[rows]
            if len(states) > 2 * decisions + 50:  # long runs, which many orders of play lead to
                kept = self._firsts(states, group)
                states, group = states[kept], group[kept]
        states, group = np.concatenate(stops), np.concatenate(groups)
        kept = np.sort(self._firsts(states, group))
        kept = kept[group[kept].argsort(kind="stable")]
        return Options(states.take(kept, axis=0), group[kept])

    def distinct(self, states: States) -> tuple[States, Indices]:
        """Each state once, and where each of those given has gone."""
        _, first, places = np.unique(self.keys(states), return_index=True, return_inverse=True)
        return states[first], places

    def _firsts(self, states: States, group: Indices) -> Indices:
        return np.unique(self.keys(states) + group.astype(np.uint64), return_index=True)[1]

    def keys(self, states: States) -> NDArray[np.uint64]:
        keys: NDArray[np.uint64] = states.view(np.uint32) @ self._mixers
        return keys

    def by_table(self, states: States, rows: Indices) -> Indices:
        """Those rows, with like tables side by side."""
        return rows[np.lexsort(states[rows, self.places].T)]

    def are_over(self, states: States) -> NDArray[np.bool_]:
        """Of waiting states."""
        over: NDArray[np.bool_] = (states[:, LEFT] == 0) | (
            states[:, TOP] | states[:, STOCK_SIZE] == 0
        )
        return over

    def results(self, states: States) -> Values:
        """The values of states in which the game is over."""
        score = self.rules.table_size - states[:, LEFT] + states[:, STOCK_SIZE]
        return np.stack([score, states[:, LEFT] == 0], axis=1).astype(np.float32)


def best_of(values: Values, group: Indices) -> Values:
    """The best score and the best chance in each group, which two different options may have."""
    return np.maximum.reduceat(values, starts_of(group))


def mean_of(values: Values, parent: Indices, chance: NDArray[np.float32]) -> Values:
    """For each parent, over the ranks that it can turn up."""
    return np.add.reduceat(values * chance[:, None], starts_of(parent))


def starts_of(group: Indices) -> Indices:
    return group.searchsorted(np.arange(group[-1] + 1))


def _in_pairs(lists: Sequence[Sequence[int]], filler: int) -> Indices:
    return np.array([[*each, filler, filler][:2] for each in lists])
