"""The best move on what can be seen, with the plan that it belongs to."""

from itertools import chain
from typing import NamedTuple

import numpy as np

from aiar_desktop.engine.calculation.foundations import FOUNDATIONS, NEXT_CARD, WASTES
from aiar_desktop.engine.calculation.position import CalculationPosition
from aiar_desktop.engine.cards import Card, Transfer
from aiar_desktop.fair.calculation.habits import pile_costs
from aiar_desktop.fair.calculation.network import chance, log_odds
from aiar_desktop.fair.calculation.planning import best_plans
from aiar_desktop.fair.calculation.plans import Plans
from aiar_desktop.fair.knowledge import Knowledge
from aiar_desktop.solver.answers import Checkpoint
from aiar_desktop.solver.calculation.sharing import Sharer
from aiar_desktop.solver.calculation.slots import LENGTH, empty_slots, is_next, ranks_of

_REPLANNING = 0.6
"""The network judges one fixed plan. Planning afresh at every move adds so much to the log odds."""


class Advice(NamedTuple):
    move: Transfer
    clear: float | None
    slots: dict[Card, int]
    """Where the plan has the waste cards and the face-up card go. Empty if there is no plan."""


def as_seen(known: Knowledge) -> CalculationPosition:
    """The position, with the unseen cards in a fixed order that nothing may rely on."""
    return CalculationPosition(
        known.rules,
        tuple(known.pile(name).face_up[-1] for name in FOUNDATIONS),
        (*known.pile(NEXT_CARD).face_up, *sorted(known.unseen)),
        tuple(known.pile(name).face_up for name in WASTES),
    )


def advise(table: CalculationPosition, checkpoint: Checkpoint) -> Advice:
    empty = empty_slots(table.to_come)
    any_plan = Sharer(checkpoint).plan(ranks_of(table.wastes), empty)
    if not any_plan:
        return _without_plan(table, checkpoint)
    if not table.stock:
        slots = dict(zip(chain(*table.wastes), chain(*any_plan.piles), strict=True))
        return Advice(_builds(table, slots, empty)[0], 1, slots)
    plans = best_plans(table.wastes, empty, any_plan, checkpoint)
    card, settled = table.stock[0], plans.settled()
    choices = settled.choices(np.full(len(plans.open), card.rank))
    if not len(choices.plan):
        return _without_plan(table, checkpoint)
    odds = log_odds(settled.placed(choices).settled())
    best = odds.argmax()
    slots = _slots(table, plans, choices.plan[best]) | {card: int(choices.slot[best])}
    move = (*_builds(table, slots, empty), Transfer(card, WASTES[choices.pile[best]]))[0]
    return Advice(move, float(chance(odds[best] + _REPLANNING)) if table.stock[1:] else 1, slots)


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


def _without_plan(table: CalculationPosition, checkpoint: Checkpoint) -> Advice:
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
    return Advice(min(hopeful or table.legal_moves, key=cost), None if hopeful else 0, {})
