"""The solver for All in a Row and Black Hole, whose whole game is one chain."""

from itertools import count

from aiar_desktop.engine.cards import ACE, Card
from aiar_desktop.engine.position import Position
from aiar_desktop.solver import ring
from aiar_desktop.solver.answers import Checkpoint, Solution, carry_on
from aiar_desktop.solver.chain_layout import Layout
from aiar_desktop.solver.chain_search import Chains

MOST_HELD = 1_500_000
"""How many tables the searches of one position may hold before it is split into its moves."""

_HEAD_START = 5
"""Slices that the forward search runs alone: most positions need no more."""


class _TooLargeError(Exception):
    """The searches reached MOST_HELD."""


class ChainSolver:
    """Races a search from the first card against one from the last, and keeps what is proved."""

    def __init__(self, start: Position) -> None:
        self._cards = start.table_cards
        self._place_of = {card: place for place, card in enumerate(self._cards)}
        self._chains = Chains(Layout([_ranks(column) for column in start.columns]))

    def solve(self, position: Position, checkpoint: Checkpoint = carry_on) -> Solution:
        line = self._winning_line(position, checkpoint)
        return Solution(line is not None, tuple(self._cards[place] for place in line or ()))

    def is_winnable(self, position: Position, checkpoint: Checkpoint = carry_on) -> bool:
        return self._winning_line(position, checkpoint) is not None

    def _winning_line(self, position: Position, checkpoint: Checkpoint) -> list[int] | None:
        if position.is_won:
            return []
        if position.top is None and position.cards_left == 1:
            return [self._place_of[position.free_cards[0]]]
        if known := self._locate(position):
            tally, table = known
            if table in self._chains.won.get(tally, ()):
                return self._chains.known_line(tally, table)
            if table in self._chains.lost.get(tally, ()):
                return None
        elif position.top:
            return None
        line = self._search(position, checkpoint)
        if line is None and known:
            self._chains.add_lost({tally: {table}})
        elif line and known:
            self._chains.add_won(tally, table, line)
        elif line and (opened := self._locate(position.play(self._cards[line[0]]))):
            self._chains.add_won(*opened, line[1:])
        return line

    def _locate(self, position: Position) -> tuple[int, int] | None:
        """The position's tally and table; None with an empty pile, or if the counts alone lose."""
        if position.top is None:
            return None
        layout, heights = self._chains.layout, _heights(position)
        tally = ring.tally_of(layout.counts(heights), position.top.rank - ACE)
        return None if tally is None else (tally, layout.table(heights))

    def _search(self, position: Position, checkpoint: Checkpoint) -> list[int] | None:
        try:
            return self._race(position, checkpoint)
        except _TooLargeError:
            pass  # leaving the handler frees the searches
        for card in filter(position.fits, position.free_cards):
            rest = self._winning_line(position.play(card), checkpoint)
            if rest is not None:
                return [self._place_of[card], *rest]
        return None

    def _race(self, position: Position, checkpoint: Checkpoint) -> list[int] | None:
        heights = _heights(position)
        top = position.top.rank - ACE if position.top else None
        forwards, backwards = self._chains.search(heights, top), None
        for turn in count():
            checkpoint()
            try:
                held = next(forwards)
            except StopIteration as finished:
                line: list[int] | None = finished.value
                return line
            if turn >= _HEAD_START:
                backwards = backwards or _upturned(position, top).search(heights, None)
                try:
                    held += next(backwards)
                except StopIteration as finished:
                    return finished.value and self._turned_back(position, finished.value)
            if held > MOST_HELD:
                break
        raise _TooLargeError

    def _turned_back(self, position: Position, line: list[int]) -> list[int]:
        cards = [card for column in position.columns for card in reversed(column)]
        return [self._place_of[cards[place]] for place in reversed(line)]


def _upturned(position: Position, top: int | None) -> Chains:
    """A chain read backwards clears the upturned columns, and ends beside the pile's rank."""
    ends = ring.ANY_END if top is None else sum(1 << step.rank for step in ring.STEPS[top])
    return Chains(Layout([_ranks(column)[::-1] for column in position.columns]), ends)


def _ranks(column: tuple[Card, ...]) -> list[int]:
    return [card.rank - ACE for card in column]


def _heights(position: Position) -> list[int]:
    return [len(column) for column in position.columns]
