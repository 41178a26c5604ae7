"""What can be read off the table."""

from aiar_desktop.engine.calculation.foundations import FOUNDATIONS, ranks_after
from aiar_desktop.engine.seen import Seen


def to_come(seen: Seen) -> dict[str, tuple[int, ...]]:
    """By foundation, the ranks that it still needs."""
    tops = enumerate(map(seen.top, FOUNDATIONS))
    return {FOUNDATIONS[at]: ranks_after(at, top.rank) for at, top in tops if top}


def turns_until(seen: Seen, rank: int) -> dict[str, int]:
    """For each foundation that still needs this rank, how many cards it needs first."""
    return {name: ranks.index(rank) for name, ranks in to_come(seen).items() if rank in ranks}


def number_of(place: str) -> int:
    return int(place[1:])
