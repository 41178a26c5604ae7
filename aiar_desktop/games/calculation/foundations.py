"""The order of ranks on each foundation, and the names of the places."""

from aiar_desktop.engine.cards import RANKS, Target

FOUNDATIONS = ("f1", "f2", "f3", "f4")
WASTES = ("w1", "w2", "w3", "w4")
NEXT_CARD = "next"
"""Where the stock's one face-up card lies."""

SEQUENCES = tuple(
    tuple((step * count - 1) % len(RANKS) + 1 for count in RANKS) for step in (1, 2, 3, 4)
)
"""Each foundation's ranks, from the one that starts it to the King."""


def number_of(place: Target) -> int:
    """Of a foundation or a waste pile, from 1."""
    return int(str(place)[1:])


def ranks_after(foundation: int, rank: int) -> tuple[int, ...]:
    """Those that a foundation, counted from 0, still needs once this rank is on top."""
    sequence = SEQUENCES[foundation]
    return sequence[sequence.index(rank) + 1 :]
