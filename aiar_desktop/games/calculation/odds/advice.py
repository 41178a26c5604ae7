"""The best move on what can be seen and the chance after each move, estimated from plans."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.cards import KING, Card, Transfer
from aiar_desktop.games.calculation.foundations import FOUNDATIONS, WASTES
from aiar_desktop.games.calculation.odds.network import Floats, chance, log_odds
from aiar_desktop.games.calculation.odds.plans import OF_RANK, SLOTS_BY_RANK, Placings, Plans
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.solver.sharing import Piles, Sharer
from aiar_desktop.games.calculation.solver.slots import (
    LENGTH,
    bottom_up,
    empty_slots,
    next_slots,
    ranks_of,
)

_EMPTY_PILE, _KINGS_PILE, _NEVER_AFTER = 6, 4, 8
_WIDTH = 48
_REPLANNING = 0.6
"""The network judges one fixed plan. Planning afresh at every move adds so much to the log odds."""
_SMALL_GAIN = 0.03


class RatedMove(NamedTuple):
    move: Transfer
    clear: float


class Planner:
    """It looks at no card of the stock but the first. A chance of 0 is proved."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        self._chances: dict[tuple[CalculationPosition, bool], float] = {}

    def advise(self, table: CalculationPosition) -> RatedMove:
        """The best move. It does not play a card that it has just held back, for a small gain."""
        options = _first_moves(table, self._plans(table))
        if not options:
            options = [RatedMove(move, self.chance_after(table, move)) for move in by_tips(table)]
            return max(options, key=lambda each: each.clear)
        close = [each for each in options if each.clear > options[0].clear * (1 - _SMALL_GAIN)]
        steady = (each for each in close if not self._kept_back(table, each.move))
        return next(steady, options[0]) if close[1:] else options[0]

    def chance_after(self, table: CalculationPosition, move: Transfer) -> float:
        after = table.play(move)
        key = after, after.stock == table.stock
        if key not in self._chances:
            self._chances[key] = self._estimate(*key)
        return self._chances[key]

    def _estimate(self, table: CalculationPosition, next_is_known: bool) -> float:
        if not (plans := self._plans(table)):
            return 0.0
        if not (next_is_known and table.stock):
            return _chance(log_odds(plans.settled()).max())
        if options := _first_moves(table, plans):
            return options[0].clear
        return next(filter(None, (self.chance_after(table, move) for move in by_tips(table))), 0.0)

    def _kept_back(self, table: CalculationPosition, move: Transfer) -> bool:
        """Whether it plays a waste card that, a move ago, would have been put where it lies."""
        for name, waste in zip(WASTES, table.wastes, strict=True):
            if waste[-1:] == (move.card,):
                wastes = tuple(each[:-1] if each is waste else each for each in table.wastes)
                earlier = replace(table, stock=(move.card, *table.stock), wastes=wastes)
                options = _first_moves(earlier, self._plans(earlier))
                return bool(options) and options[0].move == Transfer(move.card, name)
        return False

    def _plans(self, table: CalculationPosition) -> Plans | None:
        """The best plans for the waste cards. None if every order of the stock loses."""
        empty = empty_slots(table.to_come)
        any_plan = Sharer(self._checkpoint).plan(ranks_of(table.wastes), empty)
        return _best_plans(table.wastes, empty, any_plan, self._checkpoint) if any_plan else None


def _chance(odds: Floats) -> float:
    """An estimate never reaches 1, which is kept for a proof."""
    return min(float(chance(odds + _REPLANNING)), 1 - 1e-6)


def _first_moves(table: CalculationPosition, plans: Plans | None) -> list[RatedMove]:
    """Of the ways to add the face-up card to a plan, the best that begins with each move."""
    if not (plans and table.stock):
        return []
    card, settled = table.stock[0], plans.settled()
    placings = settled.placings(np.full(len(plans.open), card.rank))
    if not len(placings.plan):
        return []
    odds = log_odds(settled.placed(placings).settled())
    due = next_slots(empty_slots(table.to_come))
    best: dict[Transfer, RatedMove] = {}
    for at in np.argsort(-odds, kind="stable"):
        tops = zip(table.wastes, plans.tops[placings.plan[at]].tolist(), strict=True)
        slots = [(card, int(placings.slot[at])), *((each[-1], slot) for each, slot in tops if each)]
        builds = [Transfer(c, FOUNDATIONS[slot // LENGTH]) for c, slot in slots if due >> slot & 1]
        # Waste cards go up first, since the face-up card may cover one.
        move = builds[-1] if builds else Transfer(card, WASTES[placings.pile[at]])
        if move not in best:
            best[move] = RatedMove(move, _chance(odds[at]))
    return [*best.values()]


def by_tips(table: CalculationPosition) -> list[Transfer]:
    """The legal moves, in the order in which the usual tips favour them."""
    tops = [waste[-1].rank if waste else None for waste in table.wastes]

    def cost(move: Transfer) -> float:
        if move.target in FOUNDATIONS:
            return -np.inf
        return pile_costs(table.to_come, tops, move.card.rank)[WASTES.index(move.target)]

    return sorted(table.legal_moves, key=cost)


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


def _best_plans(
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
        if len(hopeful) > _WIDTH:
            plans = plans.take(np.argsort(-log_odds(plans), kind="stable")[:_WIDTH])
        plan, which = np.nonzero(plans.fitting(ranks[at : at + 1])[:, :, pile])
        plans = plans.placed(Placings(plan, SLOTS_BY_RANK[rank, which], np.full_like(plan, pile)))
    return plans if len(plans.open) else _from_slots(any_plan, empty)


def _from_slots(piles: Piles, empty: int) -> Plans:
    plans = Plans.blank(empty)
    for pile, slots in enumerate(piles):
        for slot in slots:
            plans = plans.placed(Placings(*np.array([[0], [slot], [pile]])))
    return plans
