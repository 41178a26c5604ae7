"""Sharing the waste cards out among the slots, as if the stock's cards could be had at will.

Which slots must be filled before which is kept as a matrix of bits in one integer. Row `s` holds
`s` and every slot that has to wait for it.
"""

from collections import defaultdict
from collections.abc import Iterator

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.games.calculation.solver.slots import ONWARDS, SLOTS, SLOTS_OF

Piles = tuple[tuple[int, ...], ...]
"""The waste piles, top card last, as ranks or as slots."""

_UNSET = -1
_WIDTH = len(SLOTS)
_ROW = (1 << _WIDTH) - 1
_ROW_START = [1 << slot * _WIDTH for slot in SLOTS]
_FIRST_COLUMN = sum(_ROW_START)
_FOUNDATIONS_ONLY = sum(ONWARDS[slot] << slot * _WIDTH for slot in SLOTS)


def _with_wait(order: int, first: int, then: int) -> int:
    """The order once slot `then` has to wait for `first`. One product keeps it transitive."""
    return order | (order >> first & _FIRST_COLUMN) * (order >> then * _WIDTH & _ROW)


class Sharer:
    """It learns which cards are hard to place, and tries those first when it is asked again."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        self._failures: defaultdict[tuple[int, int], int] = defaultdict(lambda: 1)

    def plan(self, ranks: Piles, empty: int) -> Piles | None:
        """A slot for each card, such that none waits for one under it. If none, all is lost."""
        slots = [[_UNSET] * len(waste) for waste in ranks]
        return self._extend(ranks, slots, _FOUNDATIONS_ONLY, empty)

    def _extend(self, ranks: Piles, slots: list[list[int]], order: int, free: int) -> Piles | None:
        self._checkpoint()
        tightest = min(self._options(ranks, slots, order, free), default=None)
        if tightest is None:
            return tuple(map(tuple, slots))
        _, depth, pile, fitting, over, under = tightest
        for slot in fitting:
            slots[pile][depth] = slot
            tighter = order if over == _UNSET else _with_wait(order, over, slot)
            tighter = tighter if under == _UNSET else _with_wait(tighter, slot, under)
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
                    under, allowed, start = over, free & ~(order >> over * _WIDTH), end + 1
