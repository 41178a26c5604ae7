"""Hard for games that are one chain: many traps, and yet a player who counts can win."""

from contextlib import suppress
from itertools import count, islice
from math import sqrt
from typing import NamedTuple

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, BLACK_HOLE, PileRules
from aiar_desktop.games.one_pile.traps import winning_lines
from aiar_desktop.levels.ladder import STEPS
from aiar_desktop.solver.choose import coach_for
from builders.one_pile.annealing import Stage, annealed
from builders.one_pile.appearance import USUAL_ON_NEIGHBOURS, looks_shuffled
from builders.one_pile.counting import STRONG, UNBIASED
from builders.one_pile.fast_players import FastPlayer
from builders.one_pile.patterns import excess
from builders.one_pile.shuffles import any_shuffle

_NUDGE = Stage(
    (FastPlayer(whim=4.0, tries=5),),
    games=45,
    swaps=70,
    for_three_alike=0.1,
    most_on_neighbours=USUAL_ON_NEIGHBOURS,
)
_NUDGES = 20
_GAMES = (12, 50, 150)
_NEAR, _PAST_IT = 0.07, 0.3
_WITHOUT_HABITS = 0.15
"""The share of the strong player's wins that must remain if it likes no card more than another."""
_LINES = 5
_PATIENCE = 800
"""In checkpoints. A deal on which the solver thinks longer would keep its hints waiting."""
_TRAPS_ASKED = 8
_EXPLAINED = 0.5


class Aim(NamedTuple):
    wins: float
    """About how often the strong player wins."""
    traps: int
    openings: int = 1
    """These two are the least allowed."""


AIMS = {
    ALL_IN_A_ROW.name: (
        Aim(0.64, 17, 7), Aim(0.49, 19, 7), Aim(0.34, 20, 7), Aim(0.2, 22, 7), Aim(0.06, 25, 5),
    ),
    BLACK_HOLE.name: (Aim(0.74, 14), Aim(0.56, 15), Aim(0.38, 17), Aim(0.21, 18), Aim(0.06, 21)),
}  # fmt: skip
"""One for each step. The base deals take them in turn."""


def hard_deal(rules: PileRules, index: int, dice: Dice) -> PilePosition:
    """The first deal with traps enough, at least half of which the coach can explain."""
    aim = AIMS[rules.name][index % len(STEPS)]
    while True:
        deal = _beatable(rules, aim.wins, dice)
        with suppress(TimeoutError):
            if (traps := _traps(deal, aim)) and explained(traps, dice) >= _EXPLAINED:
                return deal


def explained(traps: list[PilePosition], dice: Dice) -> float:
    """The share of them for which the coach has a reason that can be checked on the table."""
    asked = dice.shuffled(traps)[:_TRAPS_ASKED]
    return sum(bool(coach_for(each.rules).plain_reason(each)) for each in asked) / len(asked)


def _beatable(rules: PileRules, wins: float, dice: Dice) -> PilePosition:
    """A shuffle that was made a little easier at a time."""
    while True:
        deal = any_shuffle(rules, dice)
        for _ in range(_NUDGES):
            deal = annealed(deal, _NUDGE, dice)[0]
            rate = _win_rate(deal, wins, dice)
            if abs(rate - wins) <= _NEAR and _is_fair(deal, rate, dice):
                return deal
            if rate > wins + _PAST_IT:
                break


def _win_rate(deal: PilePosition, wanted: float, dice: Dice) -> float:
    """The strong player's, from ever more games for as long as it may be the one wanted."""
    for games in _GAMES:
        rate = STRONG.win_rate(deal, games, dice)
        if not rate or abs(rate - wanted) > _NEAR * sqrt(_GAMES[-1] / games):
            break
    return rate or -1


def _is_fair(deal: PilePosition, wins: float, dice: Dice) -> bool:
    return (
        looks_shuffled(deal)
        and not excess(deal)
        and UNBIASED.win_rate(deal, _GAMES[-2], dice) >= _WITHOUT_HABITS * wins
    )


def _traps(deal: PilePosition, aim: Aim) -> list[PilePosition]:
    """Those of several winning lines. Empty if the deal falls short of the aim."""
    met: list[PilePosition] = []
    for done, line in enumerate(islice(winning_lines(deal, "build", _impatient()), _LINES), 1):
        forks = list(line)
        met += [trap for fork in forks for trap in fork.traps]
        leeway = _LINES - done
        if len(met) / done < aim.traps - leeway or len(forks[0].winning) < aim.openings:
            return []
    return met


def _impatient() -> Checkpoint:
    calls = count()

    def checkpoint() -> None:
        if next(calls) > _PATIENCE:
            raise TimeoutError

    return checkpoint
