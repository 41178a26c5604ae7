"""The exact search: every move in turn, as long as the waste cards can still be shared out."""

from collections.abc import Iterator
from typing import NamedTuple

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.cards import Transfer
from aiar_desktop.games.calculation.foundations import FOUNDATIONS, WASTES
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.solver.order import Piles, crowding, stacked, waiting_for
from aiar_desktop.games.calculation.solver.sharing import Plan, Sharer
from aiar_desktop.games.calculation.solver.slots import (
    LENGTH,
    SLOTS_OF,
    empty_slots,
    is_next,
    ranks_of,
)

Key = tuple[tuple[int, ...], int, Piles]


class _State(NamedTuple):
    stock: tuple[int, ...]
    empty: int
    ranks: Piles
    plan: Plan | None
    """One that is known to work here, which saves looking for another."""


class _Step(NamedTuple):
    source: int | None
    """A waste pile, or None for the stock."""
    target: str
    after: _State


def search_forward(
    position: CalculationPosition, lost: set[Key], checkpoint: Checkpoint
) -> tuple[Transfer, ...] | None:
    """A winning line, or None if there is none. What it proves to be lost it adds to `lost`."""
    stock = tuple(card.rank for card in position.stock)
    start = _State(stock, empty_slots(position.to_come), ranks_of(position.wastes), None)
    steps = _win(start, lost, Sharer(checkpoint), checkpoint)
    if steps is None:
        return None
    moves = []
    for source, target, _ in steps:
        card = position.stock[0] if source is None else position.wastes[source][-1]
        moves.append(Transfer(card, target))
        position = position.play(moves[-1])
    return tuple(moves)


def _win(
    state: _State, lost: set[Key], sharer: Sharer, checkpoint: Checkpoint
) -> list[_Step] | None:
    if not state.empty:
        return []
    if (key := (state.stock, state.empty, tuple(sorted(state.ranks)))) in lost:
        return None
    checkpoint()
    if plan := state.plan or sharer.plan(state.ranks, state.empty):
        for step in _steps(state, plan):
            if (rest := _win(step.after, lost, sharer, checkpoint)) is not None:
                return [step, *rest]
    lost.add(key)
    return None


def _steps(state: _State, plan: Plan) -> list[_Step]:
    """Those that keep to the plan come first."""
    steps = []
    for rank, step in _builds(state, plan):
        if not any(step.after.empty >> slot & 1 for slot in SLOTS_OF[rank]):
            return [step]  # the last card of its rank has nowhere else to go
        steps.append(step)
    if state.stock:
        placings = (_placing(state, plan, pile) for pile in range(len(WASTES)))
        steps += [step for _, step in sorted(placings, key=lambda each: each[0])]
    return sorted(steps, key=lambda step: step.after.plan is None)


def _builds(state: _State, plan: Plan) -> Iterator[tuple[int, _Step]]:
    stock, empty, ranks, _ = state
    free = [(pile, waste[-1]) for pile, waste in enumerate(ranks) if waste]
    for source, rank in (*free, *[(None, rank) for rank in stock[:1]]):
        for slot in SLOTS_OF[rank]:
            if not is_next(slot, empty):
                continue
            bit = 1 << slot
            if source is None:
                kept = plan._replace(open=plan.open ^ bit) if plan.open & bit else None
                after = _State(stock[1:], empty ^ bit, ranks, kept)
            else:
                planned = plan.piles[source][-1] == slot
                kept = plan._replace(piles=_without_top(plan.piles, source)) if planned else None
                after = _State(stock, empty ^ bit, _without_top(ranks, source), kept)
            yield rank, _Step(source, FOUNDATIONS[slot // LENGTH], after)


def _placing(state: _State, plan: Plan, pile: int) -> tuple[int, _Step]:
    """The stock's card on this pile, and how crowded that leaves the piles."""
    (rank, *stock), waste = state.stock, plan.piles[pile]
    fitting = plan.open & ~waiting_for(plan.order, waste[-1]) if waste else plan.open
    plans = [
        Plan(*stacked(plan.order, plan.piles, pile, slot), plan.open ^ 1 << slot)
        for slot in SLOTS_OF[rank]
        if fitting >> slot & 1
    ]
    cost, kept = min(((crowding(*each), each) for each in plans), default=(0, None))
    ranks = (*state.ranks[:pile], (*state.ranks[pile], rank), *state.ranks[pile + 1 :])
    return cost, _Step(None, WASTES[pile], _State(tuple(stock), state.empty, ranks, kept))


def _without_top(piles: Piles, pile: int) -> Piles:
    return (*piles[:pile], piles[pile][:-1], *piles[pile + 1 :])
