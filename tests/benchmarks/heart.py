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
from aiar_desktop.engine.cards import DRAW
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.heart.coach import at_a_glance
from aiar_desktop.solver.choose import solve, solver_for
from aiar_desktop.solver.review import verdict_on
from builders.heart import careful, hasty, wins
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


def undoer(start, dice):
    """Any pair at random. When stuck it takes back up to six pairs, and it has three tries."""
    line = [start]
    for _ in range(3):
        while coming := list(line[-1].coming_pairs()):
            draws, pair = dice.choice(coming)
            line.append(line[-1].drawn(draws).play(pair))
        if line[-1].is_won:
            return True
        del line[max(1, len(line) - 1 - dice.below(6)) :]
    return False


def planner(position, dice):
    """It prefers pairs within the heart, then cards near the tip, and draws until they come."""

    def worth(coming):
        pair = coming.pair
        return pair.target in position.heart, position.heart.index(pair.card) // 4, dice.fraction()

    while coming := list(position.coming_pairs()):
        draws, pair = max(coming, key=worth)
        position = position.drawn(draws).play(pair)
    return position.is_won


def traps(start):
    """The losing pairs that a pass could bring, along the solver's line."""
    solver, position, found = solver_for(start), start, set()
    for move in solve(start).moves:
        if move is not DRAW:
            for draws, pair in position.coming_pairs():
                if not solver.finds_win(position.drawn(draws).play(pair)):
                    found.add(pair)
        position = position.play(move)
    return len(found)


def levels():
    print("Level | Traps | Hasty | Careful | Undoer | Planner")
    for level in ("easy", "random", "medium", "hard"):
        deals = [deal("heart-to-heart", number, level=level) for number in range(1, 151)]
        deals, dice = winnable(540) if level == "random" else deals, Dice("measure", level)
        won = [fmean(wins(who, each, dice) for each in deals * 6) for who in (hasty, careful)]
        won += [fmean(play(each, dice) for each in deals * 6) for play in (undoer, planner)]
        figures = (f"{100 * share:.0f}" for share in won)
        print(level, f"{fmean(map(traps, deals)):.1f}", *figures, sep=" | ", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (solver, exact, coach, levels)}
    for name in sys.argv[1:] or parts:
        parts[name]()
