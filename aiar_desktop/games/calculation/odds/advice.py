"""The best move on what can be seen, with the plan that it belongs to."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.cards import KING, Card, Transfer
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.calculation.foundations import FOUNDATIONS, NEXT_CARD, WASTES
from aiar_desktop.games.calculation.odds.network import chance, log_odds
from aiar_desktop.games.calculation.odds.plans import OF_RANK, SLOTS_BY_RANK, Choices, Plans
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.solver.sharing import Piles, Sharer
from aiar_desktop.games.calculation.solver.slots import (
    LENGTH,
    bottom_up,
    empty_slots,
    is_next,
    ranks_of,
)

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


WIDTH = 48


def best_plans(
    wastes: Sequence[Sequence[Card]], empty: int, any_plan: Piles, checkpoint: Checkpoint
) -> Plans:
    """By a beam search, from the bottom cards up. If that dies out, there is still `any_plan`."""
    cards = bottom_up(wastes)
    ranks, piles = np.array([(card.rank, pile) for card, pile in cards], int).reshape(-1, 2).T
    plans = Plans.blank(empty)
    for at, (rank, pile) in enumerate(zip(ranks, piles, strict=True)):
        checkpoint()
        room = plans.room()
        hopeful = np.flatnonzero((room[:, piles[at:]] & OF_RANK[ranks[at:]]).all(axis=1))
        plans = plans.take(hopeful)
        if len(hopeful) > WIDTH:
            plans = plans.take(np.argsort(-log_odds(plans), kind="stable")[:WIDTH])
        plan, which = np.nonzero(plans.fitting(ranks[at : at + 1])[:, :, pile])
        plans = plans.placed(Choices(plan, SLOTS_BY_RANK[rank, which], np.full_like(plan, pile)))
    return plans if len(plans.open) else _from_slots(any_plan, empty)


def _from_slots(piles: Piles, empty: int) -> Plans:
    plans = Plans.blank(empty)
    for pile, slots in enumerate(piles):
        for slot in slots:
            plans = plans.placed(Choices(*np.array([[0], [slot], [pile]])))
    return plans


_REPLANNING = 0.6
"""The network judges one fixed plan. Planning afresh at every move adds so much to the log odds."""


class Placing(NamedTuple):
    move: Transfer
    clear: float | None
    slots: dict[Card, int]
    """Where the plan has the waste cards and the face-up card go. Empty if there is no plan."""


def as_seen(seen: Seen) -> CalculationPosition:
    """The position, with the unseen cards in a fixed order that nothing may rely on."""
    return CalculationPosition(
        seen.rules,
        tuple(seen.face_up_in(name)[-1] for name in FOUNDATIONS),
        (*seen.face_up_in(NEXT_CARD), *sorted(seen.unseen)),
        tuple(seen.face_up_in(name) for name in WASTES),
    )


def advise(table: CalculationPosition, checkpoint: Checkpoint) -> Placing:
    empty = empty_slots(table.to_come)
    any_plan = Sharer(checkpoint).plan(ranks_of(table.wastes), empty)
    if not any_plan:
        return _without_plan(table, checkpoint)
    if not table.stock:
        slots = dict(zip(chain(*table.wastes), chain(*any_plan), strict=True))
        return Placing(_builds(table, slots, empty)[0], 1, slots)
    plans = best_plans(table.wastes, empty, any_plan, checkpoint)
    card, settled = table.stock[0], plans.settled()
    choices = settled.choices(np.full(len(plans.open), card.rank))
    if not len(choices.plan):
        return _without_plan(table, checkpoint)
    odds = log_odds(settled.placed(choices).settled())
    best = odds.argmax()
    slots = _slots(table, plans, choices.plan[best]) | {card: int(choices.slot[best])}
    move = (*_builds(table, slots, empty), Transfer(card, WASTES[choices.pile[best]]))[0]
    return Placing(move, float(chance(odds[best] + _REPLANNING)) if table.stock[1:] else 1, slots)


def _slots(table: CalculationPosition, plans: Plans, row: int) -> dict[Card, int]:
    slots = {}
    for waste, slot in zip(table.wastes, plans.tops[row].tolist(), strict=True):
        for card in reversed(waste):
            slots[card], slot = slot, int(plans.under[row, slot])
    return slots


def _builds(table: CalculationPosition, slots: dict[Card, int], empty: int) -> list[Transfer]:
    """Those that the plan allows now. Waste cards come first, since the next card may cover one."""
    due = (card for card in reversed(table.free_cards) if is_next(slots[card], empty))
    return [Transfer(card, FOUNDATIONS[slots[card] // LENGTH]) for card in due]


def _without_plan(table: CalculationPosition, checkpoint: Checkpoint) -> Placing:
    """By the usual tips, among the moves that leave a chance to win if there are any."""
    sharer = Sharer(checkpoint)

    def leaves_a_chance(move: Transfer) -> bool:
        after = table.play(move)
        return bool(sharer.plan(ranks_of(after.wastes), empty_slots(after.to_come)))

    tops = [waste[-1].rank if waste else None for waste in table.wastes]

    def cost(move: Transfer) -> float:
        if move.target in FOUNDATIONS:
            return -np.inf
        return pile_costs(table.to_come, tops, move.card.rank)[WASTES.index(move.target)]

    hopeful = list(filter(leaves_a_chance, table.legal_moves))
    return Placing(min(hopeful or table.legal_moves, key=cost), None if hopeful else 0, {})
