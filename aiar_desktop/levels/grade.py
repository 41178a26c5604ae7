"""How hard a deal is, measured along winning lines that choose at random among winning moves."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import count, islice, pairwise
from statistics import fmean
from typing import Final, NamedTuple

from aiar_desktop.engine.cards import RANKS, Move
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import Position
from aiar_desktop.solver.analysis.lookahead import longest_run
from aiar_desktop.solver.choose import solver_for

LINES = 32
MEASURING_SEED = "measure"
"""Reported figures use this seed. Building a catalogue must not."""

QUIET_MOVES: Final = 3
"""A losing move is a trap if at least this many more can follow it."""


class Grade(NamedTuple):
    """The counts along one line, or their means over several."""

    traps: float
    choices: float
    """Positions with more than one legal move."""
    safe_choices: float
    """Positions with more than one winning move."""
    turns: float
    """Times that the pile's ranks change from rising to falling, or back."""


class Fork(NamedTuple):
    """A position on a winning line."""

    position: Position
    winning: list[Position]
    """Where its winning moves lead."""
    legal: int
    traps: int


def grade(deal: Position, lines: int = LINES, seed: str = MEASURING_SEED) -> Grade | None:
    """The deal's grade, or None if it cannot be won."""
    graded = [_grade_line(list(line)) for line in islice(winning_lines(deal, seed), lines)]
    return Grade(*map(fmean, zip(*graded, strict=True))) if graded else None


def winning_lines(deal: Position, seed: str) -> Iterator[Iterator[Fork]]:
    """One line after another, without end; none if the deal cannot be won."""
    solver = solver_for(deal)
    if not solver.is_winnable(deal):
        return

    @cache
    def fork_at(position: Position) -> Fork:
        after = [position.play(move) for move in position.legal_moves]
        # A winnable position's only move needs no proof.
        winning = [each for each in after if len(after) == 1 or solver.is_winnable(each)]
        losing = (each for each in after if each not in winning)
        traps = sum(longest_run(each, QUIET_MOVES) == QUIET_MOVES for each in losing)
        return Fork(position, winning, len(after), traps)

    def line(dice: Dice) -> Iterator[Fork]:
        position = deal
        while not position.is_won:
            yield (fork := fork_at(position))
            position = dice.choice(fork.winning)

    for number in count():
        yield line(Dice("line", seed, number))


@lru_cache(maxsize=1)
def first_winning_line(deal: Position) -> tuple[Move, ...]:
    """Always the leftmost winning move, so that catalogues do not depend on the solver's order."""
    solver = solver_for(deal)
    position, moves = deal, []
    while not position.is_won:
        moves.append(next(m for m in position.legal_moves if solver.is_winnable(position.play(m))))
        position = position.play(moves[-1])
    return tuple(moves)


def _grade_line(forks: list[Fork]) -> Grade:
    return Grade(
        traps=sum(fork.traps for fork in forks),
        choices=sum(fork.legal > 1 for fork in forks),
        safe_choices=sum(len(fork.winning) > 1 for fork in forks),
        turns=_turns([fork.position for fork in forks]),
    )


def _turns(positions: list[Position]) -> int:
    rising = [
        (after.top.rank - before.top.rank) % len(RANKS) == 1
        for before, after in pairwise(positions)
        if before.top and after.top and before.stock == after.stock
    ]
    return sum(one != other for one, other in pairwise(rising))
