"""Calculation's solver, review, fair hint and levels. Times are CPU time."""

import argparse
import time
from collections import Counter, defaultdict
from contextlib import suppress
from datetime import date, timedelta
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
    """Six positions from the first 40 moves of each game of careless play."""
    quick, rest = Counter(), Counter()
    for number, start in enumerate(shuffles(count), 1):
        dice = Dice("thinking", number)
        for position in careless_game(start, dice)[10 + dice.below(5) : 40 : 5]:
            empty = empty_slots(position.to_come)
            if search_backward(position, 8, carry_on):
                quick["won at once"] += 1
            elif not Sharer(carry_on).plan(ranks_of(position.wastes), empty):
                quick["lost at once"] += 1
            else:
                rest[outlook_within(position, seconds=3).name] += 1
    print(f"quick tests: {dict(quick)}; the rest, after 3 s: {dict(rest)}")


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


def report_wins(deals):
    wins, _, idle = zip(*map(fair_game, deals), strict=True)
    lost = [number for number, won in enumerate(wins, 1) if not won]
    print(f"the fair hint won {sum(wins)} of {len(deals)}, lost {lost}; {sum(idle)} idle moves")


def fair(count):
    report_wins(shuffles(count))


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


def hard(count):
    report_wins([base.deal for base in Catalogue(CALCULATION, Level.HARD)][:count])


if __name__ == "__main__":
    every = solver, careless, dailies, review, fair, hints, chances, hard
    parts = {each.__name__: each for each in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("count", type=int)
    options = parser.parse_args()
    parts[options.part](options.count)
