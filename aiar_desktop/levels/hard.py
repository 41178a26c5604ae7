"""Building Hard deals: take the worst of some shuffles, then alter it while the traps grow."""

from itertools import accumulate, islice
from statistics import fmean

from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.decoys import Walk
from aiar_desktop.levels.drafts import Draft, draft_of
from aiar_desktop.levels.grade import first_winning_line, winning_lines
from aiar_desktop.levels.looks import looks_shuffled
from aiar_desktop.levels.shuffles import any_shuffle, with_two_cards_swapped

_SHUFFLES = 30
_ALTERATIONS = 110
_DRAFTS = 10
"""Each alteration of a chain game is the one of so many that has the most decoys."""
_LINES = 4
_SLACK = 4
"""Traps that a line may lag behind the best deal's before it is given up."""


def hard_deal(rules: Rules, dice: Dice, enough_traps: float) -> Position:
    best = any_shuffle(rules, dice)
    pace = [0.0]
    for attempt in range(_SHUFFLES + _ALTERATIONS):
        fresh = attempt < _SHUFFLES or not pace[-1]
        rival = any_shuffle(rules, dice) if fresh else _altered(best, dice)
        if looks_shuffled(rival) and (faster := _outpacing(rival, pace, f"build {attempt}")):
            best, pace = rival, faster
            if pace[-1] >= enough_traps:
                break
    return best


def _altered(deal: Position, dice: Dice) -> Position:
    if deal.rules.has_stock:
        return with_two_cards_swapped(deal, dice)
    draft = draft_of(deal, first_winning_line(deal))
    return max((draft.with_cards_swapped([], dice) for _ in range(_DRAFTS)), key=_decoys).deal()


def _decoys(draft: Draft) -> float:
    walk = Walk(draft)
    walk.go()
    return -1 if walk.untidiness else len(walk.quiet_decoys)


def _outpacing(deal: Position, pace: list[float], seed: str) -> list[float] | None:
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
