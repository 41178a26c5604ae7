"""Many plans at once, as arrays. `calculation.solver.slots` says what a plan is."""

from typing import NamedTuple, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from aiar_desktop.games.calculation.foundations import WASTES
from aiar_desktop.games.calculation.solver.slots import ONWARDS, SLOTS, SLOTS_OF

Masks = NDArray[np.uint64]
Indices = NDArray[np.intp]
_Number = TypeVar("_Number", bound=np.generic)

NO_SLOT = len(SLOTS)
"""What lies under a pile's bottom card."""
BIT: Masks = np.array([*(1 << slot for slot in SLOTS), 0], np.uint64)
SLOTS_BY_RANK: Indices = np.array(
    [(*SLOTS_OF.get(rank, ()), *[NO_SLOT] * 4)[:4] for rank in range(len(SLOTS_OF) + 1)]
)
OF_RANK: Masks = np.bitwise_or.reduce(BIT[SLOTS_BY_RANK], axis=1)
_AFTER = np.array([*ONWARDS, 0], np.uint64)
_BEFORE = np.array([BIT[(_AFTER & bit) != 0].sum() for bit in BIT], np.uint64)


def pick(rows: NDArray[_Number], columns: Indices) -> NDArray[_Number]:
    """From each row, its own columns."""
    return rows[np.arange(len(rows))[:, None], columns]


class Placings(NamedTuple):
    """Each row is one way to add a card to one plan."""

    plan: Indices
    slot: Indices
    pile: Indices


class Plans(NamedTuple):
    """Every field has a row for each plan."""

    open: Masks
    """The slots that have no card yet."""
    after: Masks
    """For each slot, itself and those that can be filled only after it."""
    before: Masks
    tops: Indices
    """The slot of each waste pile's top card."""
    under: NDArray[np.uint8]
    """For the slot of a waste card, that of the card under it."""

    @classmethod
    def blank(cls, open_slots: int, count: int = 1) -> Self:
        return cls(
            np.full(count, open_slots, np.uint64),
            np.tile(_AFTER, (count, 1)),
            np.tile(_BEFORE, (count, 1)),
            np.full((count, len(WASTES)), NO_SLOT),
            np.full((count, len(BIT)), NO_SLOT, np.uint8),
        )

    def take(self, rows: Indices) -> Self:
        return type(self)(
            self.open[rows], self.after[rows], self.before[rows], self.tops[rows], self.under[rows]
        )

    def room(self) -> Masks:
        """For each pile, the open slots whose cards could lie on it without making a cycle."""
        return self.open[:, None] & ~pick(self.after, self.tops)

    def fitting(self, ranks: Indices) -> NDArray[np.bool_]:
        """By plan, slot of its rank and pile: whether there is room for the card."""
        fits: NDArray[np.bool_] = (
            BIT[SLOTS_BY_RANK[ranks]][:, :, None] & self.room()[:, None]
        ) != 0
        return fits

    def due(self, slots: Indices) -> NDArray[np.bool_]:
        """Whether a card for each of these slots would wait for no card that is yet to come."""
        due: NDArray[np.bool_] = (pick(self.before, slots) & self.open[:, None] & ~BIT[slots]) == 0
        return due

    def placings(self, ranks: Indices) -> Placings:
        """The distinct ways to place a card of each plan's rank. One that is due takes pile 0."""
        fits, slots = self.fitting(ranks), SLOTS_BY_RANK[ranks]
        empty = self.tops == NO_SLOT
        fits &= ~(empty & (empty.cumsum(1) > 1))[:, None, :]
        fits[:, :, 1:] &= ~self.due(slots)[:, :, None]
        plan, which, pile = np.nonzero(fits)
        return Placings(plan, slots[plan, which], pile)

    def placed(self, placings: Placings) -> Self:
        new, rows, slot = self.take(placings.plan), np.arange(len(placings.plan)), placings.slot
        top = new.tops[rows, placings.pile]
        earlier, later = new.before[rows, slot][:, None], new.after[rows, top][:, None]
        new.after[:] |= later * ((earlier & BIT) != 0)
        new.before[:] |= earlier * ((later & BIT) != 0)
        new.open[:] &= ~BIT[slot]
        new.under[rows, slot] = top
        new.tops[rows, placings.pile] = slot
        return new

    def settled(self) -> Self:
        """After every waste card that can go to its slot has gone there."""
        tops = self.tops.copy()
        while (gone := (tops != NO_SLOT) & self.due(tops)).any():
            tops[gone] = self.under[np.nonzero(gone)[0], tops[gone]]
        return self._replace(tops=tops)
