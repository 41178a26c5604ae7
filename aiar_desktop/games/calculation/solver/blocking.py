"""Waste cards that block one another, whatever the order of the stock."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.cards import Card
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.solver.sharing import Sharer
from aiar_desktop.games.calculation.solver.slots import empty_slots, ranks_of

Wastes = Sequence[tuple[Card, ...]]


class Blocker(NamedTuple):
    """A card that no foundation can take before one of the `awaited` cards."""

    card: Card
    awaited: tuple[Card, ...]
    """All that are left of their ranks."""
    holders: tuple[Card, ...]
    """The blockers that they are, or lie under."""


def deadlock(position: CalculationPosition) -> list[Blocker]:
    """Cards of as few piles as possible, none of which can move before another of them has."""
    piles = [waste for waste in position.wastes if waste]
    if not _immovable(position, piles):
        return []
    groups = (group for size in range(len(piles)) for group in combinations(piles, size + 1))
    stuck = next(filter(None, (_immovable(position, group) for group in groups)))
    return [_blocker(position, stuck, pile[-1]) for pile in stuck]


def tangle(
    position: CalculationPosition, pile: Sequence[Card], checkpoint: Checkpoint
) -> list[Card]:
    """Cards of this pile, top first, that cannot be shared out, though any fewer of them can."""
    sharer, empty = Sharer(checkpoint), empty_slots(position.to_come)
    if sharer.plan(ranks_of([pile]), empty):
        return []
    for card in reversed(pile):
        fewer = [each for each in pile if each != card]
        if not sharer.plan(ranks_of([fewer]), empty):
            pile = fewer
    return [*reversed(pile)]


def most_taken(cards: Sequence[Card], ranks: Sequence[int]) -> list[Card]:
    """As many of the cards, in this order, as a foundation that needs these ranks can take."""
    runs: list[list[Card]] = []
    for card in (card for card in cards if card.rank in ranks):
        lower = (run for run in runs if ranks.index(run[-1].rank) < ranks.index(card.rank))
        runs.append([*max(lower, key=len, default=[]), card])
    return max(runs, key=len, default=[])


def _immovable(position: CalculationPosition, piles: Wastes) -> Wastes:
    """What stays of these piles even if any other card could be used, as often as wanted."""
    while True:
        locked, free = _locked_ranks(position, piles), set()
        for ranks in position.to_come:
            for rank in ranks:
                free.add(rank)
                if rank in locked:
                    break
        lower = [pile[:-1] if pile[-1].rank in free else pile for pile in piles]
        if lower == list(piles):
            return piles
        piles = [pile for pile in lower if pile]


def _locked_ranks(position: CalculationPosition, piles: Wastes) -> set[int]:
    """Those that have no card left outside these piles."""
    inside = {card for pile in piles for card in pile}
    others = (card for cards in (position.stock, *position.wastes) for card in cards)
    return {card.rank for card in inside} - {card.rank for card in others if card not in inside}


def _blocker(position: CalculationPosition, stuck: Wastes, card: Card) -> Blocker:
    locked = sorted(_locked_ranks(position, stuck))
    before = [
        set(ranks[: ranks.index(card.rank)]) for ranks in position.to_come if card.rank in ranks
    ]
    groups = (group for size in range(len(before)) for group in combinations(locked, size + 1))
    fewest = next(group for group in groups if all(each.intersection(group) for each in before))
    awaited = tuple(each for pile in stuck for each in pile if each.rank in fewest)
    return Blocker(card, awaited, tuple(pile[-1] for pile in stuck if set(pile) & set(awaited)))
