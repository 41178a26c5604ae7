"""Accordion's solver and levels. Name the parts to run: solver, dailies, levels.

Times are CPU time. Everything else is the same on any machine.
"""

import sys
import time
from collections import Counter
from datetime import date, timedelta
from itertools import pairwise
from statistics import fmean

from aiar_desktop import deal
from aiar_desktop.checkpoint import carry_on
from aiar_desktop.daily.days import daily_deal
from aiar_desktop.engine.cards import DECK
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.game import Game
from aiar_desktop.games.accordion.coach import cut_off_cards
from aiar_desktop.games.accordion.rules import ACCORDION
from aiar_desktop.games.accordion.solver.beam import Beam, search, sweeper_ranks
from aiar_desktop.solver.choose import solve, solver_for
from aiar_desktop.solver.lookahead import longest_run
from aiar_desktop.solver.review import judge
from tests.benchmarks.common import spread
from tests.support.accordion import spoilt

FIRST_DAILY, DAILY_YEARS = date(2026, 12, 1), 5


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


def dailies():
    days = (FIRST_DAILY + timedelta(days) for days in range(366 * DAILY_YEARS))
    report(f"Dailies from {FIRST_DAILY}", (daily_deal(ACCORDION, day) for day in days))


def going_back(choose, start, dice, tries, furthest):
    """When stuck, go back a random way and try again."""
    line = [start]
    for _ in range(tries):
        while moves := line[-1].legal_moves:
            line.append(choose([line[-1].play(move) for move in dice.shuffled(moves)[:3]]))
        if line[-1].is_won:
            return True
        del line[max(1, len(line) - 1 - dice.below(furthest)) :]
    return False


def planner(start, dice):
    """Of three moves, it makes the one that leaves most. Near the end it keeps the suits linked."""

    def worth(after):
        return len(after.tops) > 12 or not cut_off_cards(after), len(after.legal_moves)

    return going_back(lambda options: max(options, key=worth), start, dice, tries=6, furthest=20)


def looker(start, dice):
    """Of three moves, it makes the first that three more can follow."""

    def choose(options):
        return max(options, key=lambda after: longest_run(after, 3))

    return going_back(choose, start, dice, tries=12, furthest=8)


def expert(start):
    """The solver's first and narrowest search."""
    return search(start.tops, Beam(1, sweeper_ranks(start.tops)[0]), carry_on).won


def levels():
    from builders.accordion.players import PLAYERS, win_rate

    print("Level | First moves | Steady | Orderly | Backward | Sweeper | Planner | Looker | Expert")
    for level in ("easy", "medium", "random", "hard"):
        deals = [deal("accordion", number, level=level) for number in range(1, 101)]
        dice = Dice("measure", level)
        wins = [fmean(win_rate(player, each, 200, dice) for each in deals) for player in PLAYERS]
        wins += [fmean(play(each, dice) for each in deals * 2) for play in (planner, looker)]
        wins.append(fmean(map(expert, deals)))
        openings = fmean(len(each.legal_moves) for each in deals)
        print(level, f"{openings:.0f}", *(f"{100 * won:.1f}" for won in wins), sep=" | ")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (solver, dailies, levels)}
    for name in sys.argv[1:] or parts:
        parts[name]()
