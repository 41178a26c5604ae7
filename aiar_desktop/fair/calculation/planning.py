"""Finding the plans that leave the most freedom for the cards on the waste piles."""

from collections.abc import Sequence

import numpy as np

from aiar_desktop.engine.cards import Card
from aiar_desktop.fair.calculation.network import log_odds
from aiar_desktop.fair.calculation.plans import OF_RANK, SLOTS_BY_RANK, Choices, Plans
from aiar_desktop.solver.answers import Checkpoint
from aiar_desktop.solver.calculation.order import Piles
from aiar_desktop.solver.calculation.sharing import Plan
from aiar_desktop.solver.calculation.slots import bottom_up

WIDTH = 48


def best_plans(
    wastes: Sequence[Sequence[Card]], empty: int, any_plan: Plan, checkpoint: Checkpoint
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
    return plans if len(plans.open) else _from_slots(any_plan.piles, empty)


def _from_slots(piles: Piles, empty: int) -> Plans:
    plans = Plans.blank(empty)
    for pile, slots in enumerate(piles):
        for slot in slots:
            plans = plans.placed(Choices(*np.array([[0], [slot], [pile]])))
    return plans
