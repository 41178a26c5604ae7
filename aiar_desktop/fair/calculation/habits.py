"""The usual tips: keep the last pile for Kings, and lay a card on one that is wanted soon after."""

from collections.abc import Sequence

from aiar_desktop.engine.cards import KING

_EMPTY_PILE, _KINGS_PILE, _NEVER_AFTER = 6, 4, 8


def pile_costs(
    to_come: Sequence[Sequence[int]], tops: Sequence[int | None], rank: int
) -> list[float]:
    """For each waste pile, given its top rank, how bad it looks to put a card of `rank` there."""
    empty = 0 if rank == KING else _EMPTY_PILE
    costs = [empty if top is None else _covering(to_come, top, rank) for top in tops]
    costs[-1] += -_KINGS_PILE if rank == KING else _KINGS_PILE
    return costs


def _covering(to_come: Sequence[Sequence[int]], top: int, rank: int) -> float:
    gaps = [each.index(top) - each.index(rank) for each in to_come if top in each and rank in each]
    gap = min((gap for gap in gaps if gap > 0), default=2 if top == rank else _NEVER_AFTER)
    lead = _turns(to_come, top) - _turns(to_come, rank)
    return gap + (lead if lead >= 0 else 4 - 2 * lead)


def _turns(to_come: Sequence[Sequence[int]], rank: int) -> float:
    """How many cards the foundations that need this rank need before it, on average."""
    turns = [ranks.index(rank) for ranks in to_come if rank in ranks]
    return sum(turns) / len(turns)
