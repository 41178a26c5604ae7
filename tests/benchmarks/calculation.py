"""Calculation's solver, review, fair hint and levels. Times are CPU time."""

import argparse
import time
from collections import Counter, defaultdict
from contextlib import suppress
from datetime import date, timedelta
from random import Random
from statistics import fmean

from aiar_desktop import deal, odds
from aiar_desktop.checkpoint import carry_on
from aiar_desktop.daily.days import daily_deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.calculation.odds import best_move
from aiar_desktop.games.calculation.rules import CALCULATION
from aiar_desktop.games.calculation.solver import EXACT_CARDS
from aiar_desktop.games.calculation.solver.backward import search_backward
from aiar_desktop.games.calculation.solver.sharing import Sharer
from aiar_desktop.games.calculation.solver.slots import empty_slots, ranks_of
from aiar_desktop.levels.catalogue import Catalogue
from aiar_desktop.levels.level import Level
from aiar_desktop.solver.answers import Outlook
from aiar_desktop.solver.choose import coach_for, solver_for
from aiar_desktop.solver.review import judge
from builders.calculation import cards_left_by_tips
from tests.benchmarks.common import spread
from tests.support.calculation import careless_game, ending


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
        move = dice.choice(position.legal_moves) if slip else best_move(Seen.at(position)).move
        steps.append((position, move))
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


def careless(count):
    """Positions of careless play that the backward beam and the test for a plan leave open."""
    everywhere, hard = Counter(), Counter()
    for number, start in enumerate(shuffles(count), 1):
        dice = Dice("thinking", number)
        for position in careless_game(start, dice)[10 + dice.below(5) : 40 : 5]:
            empty = empty_slots(position.to_come)
            if search_backward(position, 8, carry_on):
                everywhere["won at once"] += 1
            elif not Sharer(carry_on).plan(ranks_of(position.wastes), empty):
                everywhere["lost at once"] += 1
            else:
                hard[outlook_within(position, seconds=3).name] += 1
    print(f"quick tests: {dict(everywhere)}; the rest, after 3 s: {dict(hard)}")


def outlook_within(position, seconds):
    thinking, end = solver_for(position), time.process_time() + seconds

    def stop_in_time():
        if time.process_time() > end:
            raise TimeoutError

    with suppress(TimeoutError):
        if thinking.outlook(position, stop_in_time) is Outlook.NOT_KNOWN:
            thinking.think_on(position, stop_in_time)
    with suppress(TimeoutError):  # it may have decided, and been stopped on the best score
        return thinking.outlook(position, stop_in_time)
    return Outlook.NOT_KNOWN


def fair_game(position):
    """Whether the fair hint wins from here, its first chance, and how many moves were idle."""
    chances, idle, kept = [], 0, ()
    while position.legal_moves and 0 not in chances:
        move, clear = best_move(Seen.at(position))
        chances.append(clear)
        idle += move in kept
        kept = [each for each in position.legal_moves if each.card == move.card]
        position = position.play(move)
    return position.is_won, chances[0], idle


def fair(count):
    won = idle = 0
    for played, start in enumerate(shuffles(count), 1):
        wins, _, idle_moves = fair_game(start)
        won, idle = won + wins, idle + idle_moves
        if played == count or not played % 50:
            print(f"the fair hint won {won} of {played}, with {idle} idle moves", flush=True)


def hints(count):
    """The time for the chance after every move, in games with a slip in every tenth move."""
    times, counted = defaultdict(list), defaultdict(list)
    for number, start in enumerate(shuffles(count)):
        for at, (position, _) in enumerate(slipping_game(start, Dice("hints", number), 0.1)):
            unseen = len(position.stock[1:])
            if 1 < unseen <= 6 or not at % 8:
                milliseconds, answer = timed(odds, position)
                if clear := answer.moves[answer.best].clear:
                    times["over 6" if unseen > 6 else max(unseen, 4)].append(milliseconds)
                    counted[unseen].append(round(clear * 720, 9).is_integer())
    for unseen, milliseconds in times.items():
        print(f"{unseen} unseen: {spread(milliseconds)}, {fmean(counted[unseen] or [0]):.0%} exact")


def chances(count):
    """From positions that careless play has reached, against what the fair hint then does."""
    bands = {}
    # The allowance for planning afresh was fitted on earlier shuffles.
    for number, position in enumerate(shuffles(count, first=1001), 1001):
        dice = Dice("chances", number)
        for _ in range(6 + dice.below(30)):
            slip = dice.fraction() < 0.6
            position = position.play(
                dice.choice(position.legal_moves) if slip else best_move(Seen.at(position)).move
            )
        won, chance, _ = fair_game(position)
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
    every = solver, careless, dailies, review, fair, hints, chances, levels
    parts = {each.__name__: each for each in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("count", type=int)
    options = parser.parse_args()
    parts[options.part](options.count)
