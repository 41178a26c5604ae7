"""The patterns in every edition of the levels with columns, beside those of plain shuffles."""

import numpy as np

from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, BLACK_HOLE, GOLF
from aiar_desktop.levels.catalogue import Catalogue, newest_edition
from aiar_desktop.levels.level import Level
from builders.one_pile.patterns import PATTERNS, excess, limits, patterns_in

SHUFFLES = 2000


def report(name, deals):
    means = np.mean([patterns_in(deal) for deal in deals], axis=0)
    over = np.mean([excess(deal) > 0 for deal in deals])
    print(f"{name:24}", *(f"{each:5.1f}" for each in means), f"  past a limit: {over:.1%}")


if __name__ == "__main__":
    print("Means of:", "; ".join(PATTERNS))
    for rules in (ALL_IN_A_ROW, BLACK_HOLE, GOLF):
        print(f"\n{'limits':24}", *(f"{each:5}" for each in limits(rules)))
        report("shuffles", [rules.shuffled(Dice("measure", each)) for each in range(SHUFFLES)])
        for level in (Level.EASY, Level.MEDIUM, Level.HARD):
            for edition in range(1, newest_edition(rules, level) + 1):
                catalogue = Catalogue(rules, level, edition)
                report(str(catalogue), [base.deal for base in catalogue])
