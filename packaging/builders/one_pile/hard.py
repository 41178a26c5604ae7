"""Building Hard deals: take the worst of some shuffles, then alter it while the traps grow."""

from collections.abc import Iterator
from itertools import accumulate, islice
from statistics import fmean

from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import PileRules
from aiar_desktop.games.one_pile.traps import winning_lines
from builders.one_pile.appearance import looks_shuffled
from builders.one_pile.decoys import with_more_decoys
from builders.one_pile.shuffles import any_shuffle, with_two_cards_swapped

_SHUFFLES = 30
_ALTERATIONS = 110
_LINES = 4
_SLACK = 4
"""Traps that a line may lag behind the best deal's before it is given up."""


def hard_deals(rules: PileRules, dice: Dice, traps: float) -> Iterator[PilePosition]:
    best = any_shuffle(rules, dice)
    pace = [0.0]
    for attempt in range(_SHUFFLES + _ALTERATIONS):
        fresh = attempt < _SHUFFLES or not pace[-1]
        rival = any_shuffle(rules, dice) if fresh else _altered(best, dice)
        if looks_shuffled(rival) and (faster := _outpacing(rival, pace, f"build {attempt}")):
            best, pace = rival, faster
            if pace[-1] >= traps:
                break
    yield best


def _altered(deal: PilePosition, dice: Dice) -> PilePosition:
    return (with_more_decoys if deal.rules.is_one_chain else with_two_cards_swapped)(deal, dice)


def _outpacing(deal: PilePosition, pace: list[float], seed: str) -> list[float] | None:
    """The deal's running total of traps, move by move, if it ends at least level with `pace`."""
    totals: list[list[int]] = []
    for line in islice(winning_lines(deal, seed), _LINES):
        total = []
        for move, traps in enumerate(accumulate(fork.traps for fork in line)):
            if not totals and traps < pace[min(move, len(pace) - 1)] - _SLACK - move / 10:
                return None
            total.append(traps)
        totals.append(total)
        if fmean(total[-1] for total in totals) < pace[-1] - (_LINES - len(totals)):
            return None
    moves = max(map(len, totals), default=0)
    return [fmean(total[min(move, len(total) - 1)] for total in totals) for move in range(moves)]
