"""The exact search: a slot and a waste pile for every card, and an order in which they go up.

Nothing is played until the end. Every card of the stock is given a pile, since one that goes
straight to a foundation might as well have touched a pile on its way.
"""

from collections.abc import Sequence
from itertools import chain, combinations, product

from aiar_desktop.engine.cards import RANKS, Transfer
from aiar_desktop.games.calculation.foundations import WASTES
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.solver.clauses import OrderSearch
from aiar_desktop.games.calculation.solver.routes import Routes, carry_out


class ExactSearch(OrderSearch):
    """Its items are the waste cards, the stock's cards, and last the end of the game."""

    def __init__(self, position: CalculationPosition) -> None:
        self.position = position
        self._cards = (*chain(*position.wastes), *position.stock)
        count = len(self._cards)
        super().__init__(count + 1, most_variables=count * (count + 10))
        self._goes_up = [row[-1] for row in self.before[:-1]]
        self._goes_to: list[dict[int, int]] = [{} for _ in self._cards]
        self._lies_on = [[self.variable() for _ in WASTES] for _ in self._cards]
        self._of_rank = {
            rank: [at for at, card in enumerate(self._cards) if card.rank == rank] for rank in RANKS
        }
        for foundation, ranks in enumerate(position.to_come):
            self._build_in_order(foundation, ranks)
        for options in self._goes_to:
            self._exactly_one([*options.values()])
        self._keep_piles_in_order()
        self._short = [self._shortfall(*each) for each in enumerate(position.to_come)]

    def leave_at_most(self, cards: int) -> None:
        """Let at most so many cards stay off the foundations. It can be lowered, never raised."""
        for lacks in product(*(range(len(each) + 1) for each in self._short)):
            if sum(lacks) == cards + 1:
                parts = zip(self._short, lacks, strict=True)
                self.require(*(-short[lack - 1] for short, lack in parts if lack))

    def moves(self) -> tuple[Transfer, ...]:
        """The line that `run` has found."""
        routes: Routes = None
        for card, goes_to, lies_on in zip(self._cards, self._goes_to, self._lies_on, strict=True):
            foundation = next(at for at, literal in goes_to.items() if self.holds(literal))
            pile = next(at for at, literal in enumerate(lies_on) if self.holds(literal))
            routes = routes, card, foundation, pile
        return carry_out(self.position, routes)

    def _exactly_one(self, literals: Sequence[int]) -> None:
        self.require(*literals)
        for one, other in combinations(literals, 2):
            self.require(-one, -other)

    def _build_in_order(self, foundation: int, ranks: Sequence[int]) -> None:
        takes = {card: self.variable() for rank in ranks for card in self._of_rank[rank]}
        for card, literal in takes.items():
            self._goes_to[card][foundation] = literal
        for rank in ranks:
            self._exactly_one([takes[card] for card in self._of_rank[rank]])
        for lower, higher in combinations(ranks, 2):
            for first, then in product(self._of_rank[lower], self._of_rank[higher]):
                self.require(-takes[first], -takes[then], self.before[first][then])

    def _keep_piles_in_order(self) -> None:
        """A card goes up after those that cover it, unless it has gone before they are dealt."""
        piles = [pile for pile, waste in enumerate(self.position.wastes) for _ in waste]
        for card, lies_on in enumerate(self._lies_on):
            stuck = -self._goes_up[card]
            if card < len(piles):
                for pile, literal in enumerate(lies_on):
                    self.require(literal if pile == piles[card] else -literal)
                for over in range(card + 1, len(piles)):
                    if piles[over] == piles[card]:
                        self.require(self.before[over][card], stuck)
            else:
                self.require(*lies_on)
            gone_by_next = 0
            for dealt in reversed(range(max(card + 1, len(piles)), len(self._cards))):
                gone = self.variable()
                self.require(-gone, self.before[card][dealt])
                if gone_by_next:
                    self.require(-gone, gone_by_next)
                for pile in piles[card : card + 1] or range(len(WASTES)):
                    shared = -self._lies_on[dealt][pile], -lies_on[pile]
                    self.require(*shared, gone, self.before[dealt][card], stuck)
                gone_by_next = gone

    def _shortfall(self, foundation: int, ranks: Sequence[int]) -> list[int]:
        """Literals which say that it ends at least one card short, at least two, and so on."""
        short = [self.variable() for _ in ranks]
        for literal, rank in zip(short, reversed(ranks), strict=True):
            for card in self._of_rank[rank]:
                self.require(literal, -self._goes_to[card][foundation], self._goes_up[card])
        return short
