"""Accordion's solver: ever wider beams, until one wins, one is complete, or the budget is spent."""

from collections.abc import Iterable
from typing import Final

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import Card, Transfer, cards_of
from aiar_desktop.games.accordion.position import AccordionPosition
from aiar_desktop.games.accordion.solver.beam import Beam, Step, search, sweeper_ranks
from aiar_desktop.games.accordion.solver.bits import Snake, key_of, links, set_of
from aiar_desktop.solver.answers import Outlook, Solution, Solver

EXACT_PILES: Final = 18
"""A snake no longer than this has no budget, so it is always decided."""
SOLVING_BUDGET: Final = 400_000
THINKING_BUDGET: Final = 3_000_000
GLANCING_BUDGET: Final = 40_000
"""For `outlook`, which Review asks of every legal move. Budgets count positions, not time, so
that every machine gives the same answers."""

_RANKS_TRIED: Final = 5
_MOST_LOST: Final = 100_000
"""About 10 MB."""


class AccordionSolver(Solver):
    def __init__(self, start: AccordionPosition) -> None:
        self._winning_step: dict[Snake, Step] = {}
        self._lost: set[Snake] = set()
        self._spent: dict[Snake, tuple[int, int]] = {}
        """On each undecided snake: the beams tried, and their positions."""

    def solve(self, position: AccordionPosition, checkpoint: Checkpoint = carry_on) -> Solution:
        outlook = self._decide(position, SOLVING_BUDGET, checkpoint)
        moves = []
        while outlook is Outlook.WINNABLE and not position.is_won:
            moves.append(_move(position, self._winning_step[key_of(position.tops)]))
            position = position.play(moves[-1])
        return Solution(outlook, tuple(moves))

    def think_on(self, position: AccordionPosition, checkpoint: Checkpoint = carry_on) -> Solution:
        self._decide(position, THINKING_BUDGET, checkpoint)
        return self.solve(position, checkpoint)

    def outlook(self, position: AccordionPosition, checkpoint: Checkpoint = carry_on) -> Outlook:
        return self._decide(position, GLANCING_BUDGET, checkpoint)

    def _decide(self, position: AccordionPosition, budget: int, checkpoint: Checkpoint) -> Outlook:
        tops, key = position.tops, key_of(position.tops)
        if not links(set_of(tops))[1] or key in self._lost:
            return Outlook.LOST
        if position.is_won or key in self._winning_step or self._joins_a_line(position):
            return Outlook.WINNABLE
        tried, spent = self._spent.get(key, (0, 0))
        while spent < budget or len(tops) <= EXACT_PILES:
            beam = _beam(tops, tried)
            result = search(tops, beam, checkpoint, self._winning_step, self._lost)
            if result.won:
                self._remember(position, result.steps)
                return Outlook.WINNABLE
            if result.complete:
                if len(self._lost) > _MOST_LOST:
                    self._lost.clear()
                self._lost.update([key], result.keys[:_MOST_LOST])
                return Outlook.LOST
            tried, spent = self._spent[key] = tried + 1, spent + result.positions
        return Outlook.NOT_KNOWN

    def _joins_a_line(self, position: AccordionPosition) -> bool:
        """Whether one move leads to a known win, which a narrow beam could overlook."""
        tops = position.tops
        for move in position.legal_moves if self._winning_step else ():
            after = position.play(move).tops
            if links(set_of(after))[1] and key_of(after) in self._winning_step:
                card, target = map(tops.index, cards_of(move))
                self._winning_step[key_of(tops)] = card, target
                return True
        return False

    def _remember(self, position: AccordionPosition, steps: list[Step]) -> None:
        for step in steps:
            self._winning_step[key_of(position.tops)] = step
            position = position.play(_move(position, step))


def _beam(tops: tuple[Card, ...], tried: int) -> Beam:
    """Other sweepers help a long snake more than width does. A short one wants a proof soon."""
    ranks = sweeper_ranks(tops)[:_RANKS_TRIED]
    doublings = 2 * tried if len(tops) <= EXACT_PILES else tried // 2
    return Beam(1 << doublings, ranks[tried % len(ranks)])


def moves_along(position: AccordionPosition, steps: Iterable[Step]) -> tuple[Transfer, ...]:
    moves = []
    for step in steps:
        moves.append(_move(position, step))
        position = position.play(moves[-1])
    return tuple(moves)


def _move(position: AccordionPosition, step: Step) -> Transfer:
    return Transfer(position.tops[step[0]], position.tops[step[1]])
