"""Calculation with the stock known. Three searches take turns, with more room each time."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import count

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import DECK, JACK, KING, TEN, Transfer
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.solver.backward import search_backward
from aiar_desktop.games.calculation.solver.forward import Key, search_forward
from aiar_desktop.games.calculation.solver.scoring import lacks_room, search_scores
from aiar_desktop.games.calculation.solver.sharing import Sharer
from aiar_desktop.games.calculation.solver.slots import empty_slots, ranks_of
from aiar_desktop.solver.answers import Outlook, Solution, Solver

Route = tuple[Transfer, ...]

EXACT_CARDS = 20
"""With no more than these left, the search for a win has no budget."""

_WIDTHS = (2, 8, 32)
_WIDTHS_AT_START = (*_WIDTHS, 128, 512)
"""Nearly every whole deal can be won, and the Daily Challenge must be."""
_WIDTHS_IN_DOUBT = (3,)
"""One move after a position that was given up on, a review would only repeat that search."""
_WANTED_LAST = ({KING}, {KING, JACK}, {KING, JACK, TEN, 9})
_POSITIONS_PER_WIDTH = 100
_SCORING_WIDTHS, _ENDING_SCORING_WIDTHS = (2, 16), (2, 16, 256)


class _OverBudgetError(Exception):
    pass


class CalculationSolver(Solver):
    def __init__(self, start: CalculationPosition) -> None:
        self._outlooks: dict[CalculationPosition, Outlook] = {}
        self._lines: dict[CalculationPosition, tuple[Route, int | None]] = {}
        """The best line known, with its score if no line can do better."""
        self._lost: set[Key] = set()
        self._in_doubt: set[CalculationPosition] = set()

    def outlook(self, position: CalculationPosition, checkpoint: Checkpoint = carry_on) -> Outlook:
        if position not in self._outlooks:
            self._outlooks[position] = self._decide(position, checkpoint)
        if self._outlooks[position] is Outlook.WINNABLE:
            self._remember(position, *self._lines[position], ahead=1)
        return self._outlooks[position]

    def solve(self, position: CalculationPosition, checkpoint: Checkpoint = carry_on) -> Solution:
        self.outlook(position, checkpoint)
        line, score = self._lines.get(position) or _best_line(position, checkpoint)
        self._remember(position, line, score, ahead=len(line))
        return Solution(self._outlooks[position], line, score)

    def _decide(self, position: CalculationPosition, checkpoint: Checkpoint) -> Outlook:
        empty = empty_slots(position.to_come)
        if not Sharer(checkpoint).plan(ranks_of(position.wastes), empty):
            return Outlook.LOST
        for width in self._widths(position):
            with suppress(_OverBudgetError):
                if (line := self._search(position, width, checkpoint)) is not None:
                    self._lines[position] = line, len(DECK)
                return Outlook(line is not None)
        self._in_doubt.update(map(position.play, position.legal_moves))
        return Outlook.NOT_KNOWN

    def _widths(self, position: CalculationPosition) -> Iterable[int]:
        if position.cards_left <= EXACT_CARDS:
            return (2 * 4**power for power in count())
        if not any(position.wastes):
            return _WIDTHS_AT_START
        return _WIDTHS_IN_DOUBT if position in self._in_doubt else _WIDTHS

    def _search(
        self, position: CalculationPosition, width: int, checkpoint: Checkpoint
    ) -> Route | None:
        """A winning line, or None if there is none. Raises _OverBudgetError."""
        if (line := search_backward(position, width, checkpoint)) is not None:
            return line
        line, complete = search_scores(position, width, 0, checkpoint)
        if line is not None or complete:
            return line
        if position.cards_left <= EXACT_CARDS and any(
            lacks_room(position, ranks, 16 * width, checkpoint) for ranks in _WANTED_LAST
        ):
            return None
        limited = _limited(checkpoint, width * _POSITIONS_PER_WIDTH)
        return search_forward(position, self._lost, limited)

    def _remember(
        self, position: CalculationPosition, line: Route, score: int | None, ahead: int
    ) -> None:
        """A fresh search further down the line might find less, and hints would then go astray."""
        for played in range(min(ahead, len(line)) + 1):
            position = position.play(line[played - 1]) if played else position
            if score == len(DECK) and self._outlooks.get(position) is not Outlook.WINNABLE:
                self._outlooks[position] = Outlook.WINNABLE
                self._lines[position] = line[played:], score
            elif self._lines.setdefault(position, (line[played:], score))[0] != line[played:]:
                break


def _best_line(position: CalculationPosition, checkpoint: Checkpoint) -> tuple[Route, int | None]:
    ending = position.cards_left <= EXACT_CARDS
    best: Route = ()
    left = position.cards_left + 1
    for width in _ENDING_SCORING_WIDTHS if ending else _SCORING_WIDTHS:
        line, complete = search_scores(position, width, left - 1, checkpoint)
        if line is not None:
            best, left = line, position.replay(line).cards_left
        if complete or not left:
            return best, len(DECK) - left
    return best, None


def _limited(checkpoint: Checkpoint, budget: int) -> Checkpoint:
    calls = count()

    def counted() -> None:
        if next(calls) > budget:
            raise _OverBudgetError
        checkpoint()

    return counted
