"""Accordion's solver and levels. Name the parts to run: solver, levels.

Times are CPU time. Everything else is the same on any machine.
"""

import sys
import time
from collections import Counter
from itertools import pairwise
from statistics import fmean

from aiar_desktop import deal
from aiar_desktop.engine.cards import DECK
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.game import Game
from aiar_desktop.games.accordion.rules import ACCORDION
from aiar_desktop.solver.choose import solve, solver_for
from aiar_desktop.solver.review import judge
from tests.benchmarks.common import spread
from tests.support.accordion import spoilt


def report(name, positions):
    verdicts, times = Counter(), []
    for position in positions:
        began = time.process_time()
        solution = solve(position)
        times.append(1000 * (time.process_time() - began))
        assert position.replay(solution.moves).is_won == bool(solution.winnable)
        verdicts[{True: "won", False: "lost", None: "not known"}[solution.winnable]] += 1
    print(f"{name}: {dict(verdicts)}; {spread(times)}", flush=True)


def crowded(number):
    """18 cards from few ranks or mostly of one suit, which have the most lines to follow."""
    dice = Dice("crowded", number)
    pool = DECK[:21] if number % 2 else [card for card in DECK if card.rank <= 6]
    return ACCORDION.lay_out(dice.shuffled(pool)[:18])


def solver():
    report("Shuffles", (deal("accordion", number) for number in range(1, 1001)))
    for piles in (40, 32, 28, 24, 18):
        report(f"Careless play to {piles} piles", (spoilt(n, piles) for n in range(50)))
    report("Crowded, 18 piles", map(crowded, range(200)))

    times, calls = [], []
    for number in range(5):
        game, dice = Game((deal("accordion", number + 1),)), Dice("review", number)
        while game.position.legal_moves:
            game = game.play(dice.choice(game.position.legal_moves))
        kept = solver_for(game.start)
        for position, move in reversed(list(zip(game.positions, game.moves, strict=False))):
            stamps = [time.process_time()]
            judge(position, move, kept, lambda s=stamps: s.append(time.process_time()))
            times.append(1000 * (time.process_time() - stamps[0]))
            calls += [1000 * (later - one) for one, later in pairwise(stamps)]
    print(f"A step of Review, after careless play: {spread(times)}")
    print(f"Between checkpoints: {spread(calls)}")


def levels():
    """Every card is in view, so the solver's narrowest search is a player that does not peek."""
    from builders.accordion.build import expert_wins

    for level in ("easy", "medium", "hard"):
        wins = [expert_wins(deal("accordion", number, level=level)) for number in range(1, 101)]
        once, at_all = fmean(each[0] for each in wins), fmean(map(any, wins))
        print(f"{level}: the expert wins {once:.0%} at its first try, and {at_all:.0%} in five")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (solver, levels)}
    for name in sys.argv[1:] or parts:
        parts[name]()
