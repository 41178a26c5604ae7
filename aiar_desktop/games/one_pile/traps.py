"""A deal's traps, counted along winning lines that choose at random among winning moves."""

from collections.abc import Iterator
from functools import cache
from itertools import count, islice, pairwise
from statistics import fmean
from typing import Final, NamedTuple

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import RANKS
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.levels.grade import Grade
from aiar_desktop.solver.choose import solver_for
from aiar_desktop.solver.lookahead import longest_run

LINES = 32
MEASURING_SEED = "measure"
"""Reported figures use this seed. Building a catalogue must not."""

QUIET_MOVES: Final = 3
"""A losing move is a trap if at least this many more can follow it."""


class Fork(NamedTuple):
    """A position on a winning line."""

    position: PilePosition
    winning: list[PilePosition]
    """Where its winning moves lead."""
    legal: int
    traps: list[PilePosition]
    """Where its traps lead."""


def grade(
    deal: PilePosition,
    lines: int = LINES,
    seed: str = MEASURING_SEED,
    checkpoint: Checkpoint = carry_on,
) -> Grade | None:
    """The deal's grade, or None if it cannot be won."""
    walked = [list(line) for line in islice(winning_lines(deal, seed, checkpoint), lines)]
    if not walked:
        return None
    forks = [fork for line in walked for fork in line]
    under_way = [fork for fork in forks if fork.position.top]
    detours = sum(fork.legal - 1 for fork in under_way)
    traps = sum(len(fork.traps) for fork in forks) / lines
    return Grade(
        traps=traps,
        choices=sum(fork.legal > 1 for fork in forks) / lines,
        safe_choices=sum(len(fork.winning) > 1 for fork in forks) / lines,
        turns=fmean(_turns([fork.position for fork in line]) for line in walked),
        openings=len(forks[0].winning) if forks else 0,
        dead_openings=sum(deal.play(move).is_dead_end for move in deal.legal_moves),
        forgiven=sum(len(fork.winning) - 1 for fork in under_way) / detours if detours else 1,
    )


def winning_lines(
    deal: PilePosition, seed: str, checkpoint: Checkpoint = carry_on
) -> Iterator[Iterator[Fork]]:
    """One line after another, without end; none if the deal cannot be won."""
    solver = solver_for(deal)
    if not solver.finds_win(deal, checkpoint):
        return

    @cache
    def fork_at(position: PilePosition) -> Fork:
        checkpoint()
        after = [position.play(move) for move in position.legal_moves]
        # A winnable position's only move needs no proof.
        winning = [each for each in after if len(after) == 1 or solver.finds_win(each, checkpoint)]
        losing = (each for each in after if each not in winning)
        traps = [each for each in losing if longest_run(each, QUIET_MOVES) == QUIET_MOVES]
        return Fork(position, winning, len(after), traps)

    def line(dice: Dice) -> Iterator[Fork]:
        position = deal
        while not position.is_won:
            yield (fork := fork_at(position))
            position = dice.choice(fork.winning)

    for number in count():
        yield line(Dice("line", seed, number))


def _turns(positions: list[PilePosition]) -> int:
    rising = [
        (after.top.rank - before.top.rank) % len(RANKS) == 1
        for before, after in pairwise(positions)
        if before.top and after.top and before.stock == after.stock
    ]
    return sum(one != other for one, other in pairwise(rising))
