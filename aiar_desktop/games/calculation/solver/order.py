"""Which slots must be filled before which, as a matrix of bits in one integer.

Row `s` holds `s` and every slot that has to wait for it. An extra row, `NEVER`, holds the slots
that wait for a cycle. One multiplication keeps the whole matrix transitive.
"""

from aiar_desktop.games.calculation.solver.slots import ONWARDS, SLOTS

Piles = tuple[tuple[int, ...], ...]
"""The waste piles, top card last, as ranks or as slots."""

WIDTH = NEVER = len(SLOTS)
FOUNDATIONS_ONLY = sum(ONWARDS[slot] << slot * WIDTH for slot in SLOTS)

_ROW = (1 << WIDTH) - 1
_FIRST_COLUMN = sum(1 << row * WIDTH for row in range(NEVER + 1))


def waiting_for(order: int, slot: int) -> int:
    return order >> slot * WIDTH & _ROW


def with_wait(order: int, first: int, then: int) -> int:
    """The order once slot `then` has to wait for slot `first`."""
    return order | (order >> first & _FIRST_COLUMN) * (order >> then * WIDTH & _ROW)


def stacked(order: int, piles: Piles, pile: int, slot: int) -> tuple[int, Piles]:
    """The order and the piles once the card for this slot lies on that pile."""
    waste = piles[pile]
    higher = (*piles[:pile], (*waste, slot), *piles[pile + 1 :])
    return with_wait(order, slot, waste[-1]) if waste else order, higher


def crowding(order: int, piles: Piles, open_slots: int) -> int:
    """How far the piles are closed to the open slots. It is worst where all four are."""
    a, b, c, d = [order >> waste[-1] * WIDTH & open_slots if waste else 0 for waste in piles]
    both, others, one, another = a & b, c & d, a | b, c | d
    return (
        (one | another).bit_count()
        + 2 * (both | others | one & another).bit_count()
        + 4 * (both & another | others & one).bit_count()
        + 12 * (both & others).bit_count()
    )
