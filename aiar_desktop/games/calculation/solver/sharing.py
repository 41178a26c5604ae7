"""Sharing the waste cards out among the slots, as if the stock's cards could be had at will."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.games.calculation.solver.order import FOUNDATIONS_ONLY, WIDTH, Piles, with_wait
from aiar_desktop.games.calculation.solver.slots import SLOTS_OF

_UNSET = -1
_ROW_START = [1 << slot * WIDTH for slot in range(WIDTH)]


class Plan(NamedTuple):
    order: int
    piles: Piles
    """As slots."""
    open: int
    """The empty slots that are left for the stock's cards."""


class Sharer:
    """It learns which cards are hard to place, and tries those first when it is asked again."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        self._failures: defaultdict[tuple[int, int], int] = defaultdict(lambda: 1)

    def plan(self, ranks: Piles, empty: int) -> Plan | None:
        """One in which no card waits for a card under it. If there is none, the game is lost."""
        slots = [[_UNSET] * len(waste) for waste in ranks]
        return self._extend(ranks, slots, FOUNDATIONS_ONLY, empty)

    def _extend(self, ranks: Piles, slots: list[list[int]], order: int, free: int) -> Plan | None:
        self._checkpoint()
        tightest = min(self._options(ranks, slots, order, free), default=None)
        if tightest is None:
            return Plan(order, tuple(map(tuple, slots)), free)
        _, depth, pile, fitting, over, under = tightest
        for slot in fitting:
            slots[pile][depth] = slot
            tighter = order if over == _UNSET else with_wait(order, over, slot)
            tighter = tighter if under == _UNSET else with_wait(tighter, slot, under)
            if plan := self._extend(ranks, slots, tighter, free ^ 1 << slot):
                return plan
        slots[pile][depth] = _UNSET
        self._failures[pile, depth] += 1
        return None

    def _options(
        self, ranks: Piles, slots: list[list[int]], order: int, free: int
    ) -> Iterator[tuple[float, int, int, list[int], int, int]]:
        """For each card without a slot, those that fit between the nearest cards that have one."""
        for pile, chosen in enumerate(slots):
            under, allowed, start = _UNSET, free, 0
            for end, over in enumerate((*chosen, _UNSET)):
                if over == _UNSET and end < len(chosen):
                    continue
                too_early = order >> over if over != _UNSET else 0
                for depth in range(start, end):
                    fitting = [
                        slot
                        for slot in SLOTS_OF[ranks[pile][depth]]
                        if allowed >> slot & 1 and not too_early & _ROW_START[slot]
                    ]
                    slack = len(fitting) / self._failures[pile, depth]
                    yield slack, depth, pile, fitting, over, under
                    if not fitting:
                        return
                if over != _UNSET:
                    under, allowed, start = over, free & ~(order >> over * WIDTH), end + 1
