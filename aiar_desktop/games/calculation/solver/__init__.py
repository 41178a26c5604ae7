"""Calculation with the stock known: two quick tests, then an exact search within a budget."""

from collections import defaultdict
from dataclasses import dataclass
from math import inf

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import DECK, Transfer
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.solver.backward import search_backward
from aiar_desktop.games.calculation.solver.exact import ExactSearch
from aiar_desktop.games.calculation.solver.routes import carry_out
from aiar_desktop.games.calculation.solver.sharing import Sharer
from aiar_desktop.games.calculation.solver.slots import empty_slots, ranks_of
from aiar_desktop.solver.answers import Outlook, Solution, Solver

EXACT_CARDS = 20
"""With no more than these left, the searches have no budget."""

_GLANCING, _SOLVING, _SCORING, _THINKING = 400, 1500, 600, 20_000
"""Budgets count the exact search's dead ends, so that every machine gives the same answers.
Review glances at every legal move."""
_WIDTHS = (2, 8)
_WIDTHS_AT_START = (*_WIDTHS, 32, 128, 512)
"""Nearly every whole deal can be won, and the Daily Challenge must be."""
_WON = len(DECK)


@dataclass
class _Findings:
    """What is known of one position. Its best score lies from `reached` to `ceiling`."""

    moves: tuple[Transfer, ...] = ()
    reached: int = 0
    ceiling: int = _WON
    spent_deciding: float = 0
    spent_scoring: float = 0

    @property
    def outlook(self) -> Outlook:
        if self.reached == _WON:
            return Outlook.WINNABLE
        return Outlook.LOST if self.ceiling < _WON else Outlook.NOT_KNOWN


class CalculationSolver(Solver):
    def __init__(self, start: CalculationPosition) -> None:
        self._known: defaultdict[CalculationPosition, _Findings] = defaultdict(_Findings)
        self._searches: dict[bool, ExactSearch] = {}
        """The latest search for a win (True) and for a score, kept so that they can be resumed."""

    def outlook(self, position: CalculationPosition, checkpoint: Checkpoint = carry_on) -> Outlook:
        return self._decide(position, _GLANCING, checkpoint).outlook

    def solve(self, position: CalculationPosition, checkpoint: Checkpoint = carry_on) -> Solution:
        return self._solve(position, _SOLVING, _SCORING, checkpoint)

    def think_on(
        self, position: CalculationPosition, checkpoint: Checkpoint = carry_on
    ) -> Solution:
        """It answers as soon as the position is decided. Asked again, it works on the score."""
        decided = self._known[position].outlook is not Outlook.NOT_KNOWN
        return self._solve(position, _THINKING, _THINKING if decided else _SCORING, checkpoint)

    def _solve(
        self, position: CalculationPosition, deciding: int, scoring: int, checkpoint: Checkpoint
    ) -> Solution:
        known = self._decide(position, deciding, checkpoint)
        if not known.reached:
            self._found(position, carry_out(position, None))
        budget = scoring if position.cards_left > EXACT_CARDS else inf
        while known.reached < known.ceiling and known.spent_scoring < budget:
            search = self._search(position, for_a_win=False)
            search.leave_at_most(_WON - known.reached - 1)
            if (better := search.run(budget, checkpoint)) is None:
                known.spent_scoring = budget
            elif better:
                self._found(position, search.moves())
            else:
                known.ceiling = known.reached
        self._hand_down(position)
        proved = known.reached == known.ceiling
        return Solution(known.outlook, known.moves, known.reached if proved else None)

    def _decide(
        self, position: CalculationPosition, budget: float, checkpoint: Checkpoint
    ) -> _Findings:
        known = self._known[position]
        for move in position.legal_moves:
            if (after := self._known.get(position.play(move))) and after.reached > known.reached:
                known.moves, known.reached = (move, *after.moves), after.reached
        if known.outlook is Outlook.NOT_KNOWN and not known.spent_deciding:
            self._try_quick_tests(position, checkpoint)
        budget = budget if position.cards_left > EXACT_CARDS else inf
        if known.outlook is Outlook.NOT_KNOWN and known.spent_deciding < budget:
            search = self._search(position, for_a_win=True)
            search.leave_at_most(0)
            if (wins := search.run(budget, checkpoint)) is None:
                known.spent_deciding = budget
            elif wins:
                self._found(position, search.moves())
            else:
                known.ceiling = _WON - 1
        self._hand_down(position)
        return known

    def _try_quick_tests(self, position: CalculationPosition, checkpoint: Checkpoint) -> None:
        if not Sharer(checkpoint).plan(ranks_of(position.wastes), empty_slots(position.to_come)):
            self._known[position].ceiling = _WON - 1
            return
        for width in _WIDTHS if any(position.wastes) else _WIDTHS_AT_START:
            if (moves := search_backward(position, width, checkpoint)) is not None:
                self._found(position, moves)
                return

    def _search(self, position: CalculationPosition, for_a_win: bool) -> ExactSearch:
        search = self._searches.get(for_a_win)
        if not search or search.position != position:
            search = self._searches[for_a_win] = ExactSearch(position)
        return search

    def _found(self, position: CalculationPosition, moves: tuple[Transfer, ...]) -> None:
        """Every position on the way learns of them, or a later hint might find less."""
        reached = position.replay(moves).score
        for played in range(len(moves) + 1):
            position = position.play(moves[played - 1]) if played else position
            if (known := self._known[position]).reached >= reached:
                break
            known.moves, known.reached = moves[played:], reached

    def _hand_down(self, position: CalculationPosition) -> None:
        """No move can raise the best score."""
        if (ceiling := self._known[position].ceiling) < _WON:
            for move in position.legal_moves:
                after = self._known[position.play(move)]
                after.ceiling = min(after.ceiling, ceiling)
