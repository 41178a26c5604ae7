"""The newest levels of the four one-pile games. Name the parts to run: traps, hard, fair.

No line or game that is played here had a part in building the deals.
"""

import sys
from functools import cache
from itertools import count, islice
from statistics import correlation, fmean

from aiar_desktop import deal, odds, solve
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, BLACK_HOLE, GOLF, TRI_PEAKS
from aiar_desktop.games.one_pile.traps import MEASURING_SEED, grade, winning_lines
from aiar_desktop.levels.catalogue import Catalogue, newest_catalogue, newest_edition
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.ladder import STEPS
from aiar_desktop.levels.level import Level
from builders.one_pile.counting import DIGGING, STRONG
from builders.one_pile.hard import explained
from builders.one_pile.players import TIPS, win_rate

CHAINS = (ALL_IN_A_ROW, BLACK_HOLE)
LINES, SHUFFLES, GAMES = 3, 30, 200
FAIR_GAMES = {GOLF: 75, TRI_PEAKS: 150}


def deals_of(rules, level):
    """As a player gets them, in disguise."""
    if level is Level.RANDOM:
        shuffles = (deal(rules.name, number) for number in count(1))
        return [*islice((each for each in shuffles if solve(each).winnable), SHUFFLES)]
    edition, size = newest_edition(rules, level), len(newest_catalogue(rules, level))
    return [DealCode(rules, level, base + 1, edition).deal() for base in range(size)]


def traps():
    for rules in CHAINS:
        for level in Level:
            grades = [grade(each, LINES) for each in deals_of(rules, level)]
            names = ("traps", "openings", "forgiven", "choices")
            means = (f"{name} {fmean(getattr(g, name) for g in grades):.2f}" for name in names)
            print(f"{rules.name} {level}, {len(grades)} deals:", ", ".join(means), flush=True)


def share_explained(deals, dice):
    lines = (next(winning_lines(each, MEASURING_SEED)) for each in deals)
    met = ([trap for fork in line for trap in fork.traps] for line in lines)
    return fmean(explained(each, dice) for each in met if each)


def hard():
    """The strong player beside the digger, which had no part in building or ordering."""
    for rules in CHAINS:
        catalogue, deals = newest_catalogue(rules, Level.HARD), deals_of(rules, Level.HARD)
        dice = Dice(MEASURING_SEED, rules.name)
        wins = [[who.win_rate(each, GAMES, dice) for each in deals] for who in (STRONG, DIGGING)]
        for name, rates in zip(("strong", "digger"), wins, strict=True):
            steps = (fmean(rates[base] for base in catalogue.bases_on(step)) for step in STEPS)
            print(f"{rules.name}: {name} {fmean(rates):.0%}; by step", *map("{:.0%}".format, steps))
        print(f"  correlation over the deals {correlation(*wins):.2f}")
        first = [base.deal for base in Catalogue(rules, Level.HARD)]
        before = fmean(STRONG.win_rate(each, 20, dice) for each in first)
        print(f"  strong on the first edition {before:.1%}")
        print(f"  traps with a reason {share_explained(deals[:60], dice):.0%}", flush=True)


def fair_wins(start):
    """Whether the fair hint clears it: playing for the score, as it does, and for the clear."""
    asked = cache(odds)

    def for_the_clear(found):
        return max(found.moves, key=lambda move: (found.moves[move].clear, move == found.best))

    for choose in (lambda found: found.best, for_the_clear):
        position = start
        while moves := position.legal_moves:
            position = position.play(choose(asked(position)) if moves[1:] else moves[0])
        yield position.is_won


def fair():
    for rules, games in FAIR_GAMES.items():
        deals, dice = deals_of(rules, Level.HARD), Dice(MEASURING_SEED, rules.name)
        tips = fmean(win_rate(TIPS, each, 20, dice) for each in deals)
        score, clear = map(fmean, zip(*map(fair_wins, deals[:games]), strict=True))
        print(f"{rules.name} hard: the tips win {tips:.1%} of {len(deals)} deals; on {games},")
        print(f"  the fair hint wins {score:.0%}, or {clear:.0%} playing to clear", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (traps, hard, fair)}
    for name in sys.argv[1:] or parts:
        parts[name]()
