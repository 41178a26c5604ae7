"""Calculation's solver, review, fair hint and levels. Times are CPU time."""

import argparse
import time
from collections import Counter
from datetime import date, timedelta
from random import Random
from statistics import fmean

from aiar_desktop import deal, odds
from aiar_desktop.daily.days import daily_deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.calculation.rules import CALCULATION
from aiar_desktop.games.calculation.solver import EXACT_CARDS
from aiar_desktop.levels.catalogue import Catalogue
from aiar_desktop.levels.level import Level
from aiar_desktop.solver.answers import Outlook
from aiar_desktop.solver.choose import coach_for, solver_for
from aiar_desktop.solver.review import judge
from builders.calculation import cards_left_by_tips
from tests.benchmarks.common import spread
from tests.support.calculation import ending


def shuffles(count, first=1):
    return [deal("calculation", number) for number in range(first, first + count)]


def timed(work, *arguments):
    began = time.process_time()
    result = work(*arguments)
    return 1000 * (time.process_time() - began), result


def report_verdicts(name, positions):
    times, verdicts = zip(*(timed(solver_for(p).finds_win, p) for p in positions), strict=True)
    print(f"{name}: {dict(Counter(verdicts))}, {spread(times)}")


def solver(count):
    report_verdicts("shuffles", shuffles(count))
    dice = Dice("endings")
    report_verdicts("endings", [ending(dice, EXACT_CARDS) for _ in range(count)])


def dailies(count):
    days = [date(2026, 12, 1) + timedelta(days) for days in range(count)]
    report_verdicts(f"dailies to {days[-1]}", [daily_deal(CALCULATION, day) for day in days])


def slipping_game(position, dice, slips):
    """The fair hint's game, with this share of its moves made at random."""
    steps = []
    while position.legal_moves:
        slip = dice.fraction() < slips
        steps.append((position, dice.choice(position.legal_moves) if slip else odds(position).best))
        position = position.play(steps[-1][1])
    return steps


def review(count):
    times, turns, reasons, coach = [], Counter(), Counter(), coach_for(CALCULATION)
    for number, start in enumerate(shuffles(count)):
        steps, judging = slipping_game(start, Dice("review", number), 0.4), solver_for(start)
        times.append(sum(timed(judge, *step, judging)[0] for step in steps))
        if lost := [each for each, _ in steps if not judging.finds_win(each)]:
            turns["proved" if judging.outlook(lost[0]) is Outlook.LOST else "not known"] += 1
            reason = next(filter(None, map(coach.plain_reason, lost)), None)
            reasons[reason.kind if reason else "only at the end"] += 1
    print(f"whole reviews: {spread(times)}\nlosing moves: {dict(turns)}\nreasons: {dict(reasons)}")


def fair_game(position, times):
    """Whether the fair hint wins from here, and the chances that it gave on the way."""
    chances = []
    while position.legal_moves and 0 not in chances:
        milliseconds, answer = timed(odds, position)
        times.append(milliseconds)
        chances.append(answer.moves[answer.best].clear)
        position = position.play(answer.best)
    return position.is_won, chances


def fair(count):
    times, won = [], 0
    for played, start in enumerate(shuffles(count), 1):
        won += fair_game(start, times)[0]
        if played == count or not played % 100:
            print(f"the fair hint won {won} of {played}; a hint: {spread(times)}", flush=True)


def chances(count):
    """From positions that careless play has reached, against what the fair hint then does."""
    bands = {}
    # The allowance for planning afresh was fitted on earlier shuffles.
    for number, position in enumerate(shuffles(count, first=1001), 1001):
        dice = Dice("chances", number)
        for _ in range(6 + dice.below(30)):
            slip = dice.fraction() < 0.6
            position = position.play(
                dice.choice(position.legal_moves) if slip else odds(position).best
            )
        won, (chance, *_) = fair_game(position, [])
        if chance:
            bands.setdefault(min(3, int(4 * chance)), []).append((chance, won))
    for _, band in sorted(bands.items()):
        said, won = map(fmean, zip(*band, strict=True))
        print(f"said {said:.0%}, won {won:.0%} of {len(band)}")


def levels(count):
    luck = Random("measure")
    for level in Level:
        if level is Level.RANDOM:
            deals = shuffles(count)
        else:
            deals = [base.deal for base in Catalogue(CALCULATION, level)][:count]
        stocks = [[card.rank for card in each.stock] for each in deals]
        tips = fmean(cards_left_by_tips(stock, luck) == 0 for stock in stocks * 10)
        print(f"{level}: {len(deals)} deals, tips {tips:.0%}")


if __name__ == "__main__":
    parts = {each.__name__: each for each in (solver, dailies, review, fair, chances, levels)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("count", type=int)
    options = parser.parse_args()
    parts[options.part](options.count)
