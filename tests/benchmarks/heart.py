"""The solver, the coach and the levels of Heart to Heart. Name the parts to run: solver, exact,
coach, levels.

Times are CPU time. Everything else is the same on any machine.
"""

import gc
import sys
import time
from collections import Counter
from statistics import fmean

from aiar_desktop import deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.heart.coach import at_a_glance
from aiar_desktop.games.heart.rules import HEART_TO_HEART
from aiar_desktop.levels.catalogue import newest_catalogue
from aiar_desktop.levels.level import Level
from aiar_desktop.solver.choose import solve, solver_for
from aiar_desktop.solver.review import verdict_on
from builders.heart import real_choices, wins
from tests.benchmarks.common import spread
from tests.support.heart import careless


def shuffles(count):
    return [deal("heart-to-heart", number) for number in range(1, count + 1)]


def winnable(count):
    return [each for each in shuffles(count) if solve(each).winnable]


def solver():
    times, lines, deals = [], [], shuffles(3000)
    solve(deals[0])  # loads the solver
    gc.freeze()  # or one deal would be charged for a sweep of all the others
    for position in deals:
        began = time.process_time()
        solution = solve(position)
        times.append(1000 * (time.process_time() - began))
        assert position.replay(solution.moves).is_won == solution.winnable
        lines += [solution.moves] if solution.winnable else []
    print(f"{len(lines)} of {len(times)} won, in {fmean(map(len, lines)):.0f} moves")
    print(spread(times))


def every_order_of_pairs(position, tried):
    """With no pair assumed harmless."""
    key = position.heart, tuple(sorted(card.rank for card in position.spares))
    if key in tried:
        return False
    tried.add(key)
    afters = (position.drawn(draws).play(pair) for draws, pair in position.coming_pairs())
    return position.is_won or any(every_order_of_pairs(after, tried) for after in afters)


def exact():
    agreed = sum(every_order_of_pairs(p, set()) == solve(p).winnable for p in shuffles(3000))
    print(f"{agreed} of 3000 verdicts agree with a search of every order of pairs")


def coach():
    kinds = Counter()
    for seed, start in enumerate(winnable(3000)):
        game = careless(start, seed)
        if fatal := verdict_on(game, solver_for(start)).fatal:
            assert at_a_glance(game.position)
            reason = at_a_glance(game.positions[fatal])
            kinds[reason.kind if reason else "none yet"] += 1
    print(f"Reasons straight after the fatal pair: {dict(kinds)}")


def planner(position, dice):
    """It prefers pairs within the heart, then cards near the tip, and draws until they come."""

    def worth(coming):
        pair = coming.pair
        return pair.target in position.heart, position.heart.index(pair.card) // 4, dice.fraction()

    while coming := list(position.coming_pairs()):
        draws, pair = max(coming, key=worth)
        position = position.drawn(draws).play(pair)
    return position.is_won


def foresighted(after, rank):
    """It sees every fault that the coach can show on the table."""
    return not at_a_glance(after)


def levels():
    for level in (Level.EASY, Level.MEDIUM, Level.HARD):
        deals = [base.deal for base in newest_catalogue(HEART_TO_HEART, level)]
        dice = Dice("measure", level)
        choices = [fmean(real_choices(each, dice) for _ in range(8)) for each in deals]
        won = fmean(wins(foresighted, each, dice) for each in deals * 4)
        print(f"{level}: real choices {fmean(choices):.1f}, at least {min(choices):.1f}; ", end="")
        print(f"a player who sees the coach's reasons wins {won:.0%}", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (solver, exact, coach, levels)}
    for name in sys.argv[1:] or parts:
        parts[name]()
