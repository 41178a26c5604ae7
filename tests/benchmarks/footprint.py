"""Resident memory over 200 games with hints, and CPU while the player thinks. For Linux."""

import sys
import time
from itertools import cycle
from pathlib import Path

from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.games import GAMES
from aiar_desktop.levels.level import Level
from tests.benchmarks.common import scratch_profile
from tests.benchmarks.in_window import on_a_screen, started, wait

GAMES_PLAYED = int(sys.argv[1]) if sys.argv[1:] else 200
THINKING_SECONDS = 30


def megabytes(field):
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


def hint(desktop):
    desktop.coach.hint()
    while not desktop.coach.adviser.solution:
        wait(2)
    wait(2)
    return desktop.coach.advice.move


def play_with_hints(desktop, dice):
    """A hint before every move, with no pause. One move in ten is a guess, taken back."""
    table = desktop.controller.table
    while not table.position.is_won and (move := hint(desktop)):
        if not dice.below(10) and table.position.cards_left > 1:
            table.play(dice.choice(table.position.legal_moves))
            hint(desktop)
            table.undo()
        table.play(move)
    wait(200)


def cpu_while_thinking(desktop):
    hint(desktop)
    wait(3000)
    began = time.process_time()
    wait(1000 * THINKING_SECONDS)
    return (time.process_time() - began) / THINKING_SECONDS


if __name__ == "__main__":
    with on_a_screen(), scratch_profile() as profile, started(profile) as app:
        print(f"at the start: {megabytes('VmRSS'):.0f} MB")
        kinds, guesses = cycle([(r, level) for level in Level for r in GAMES.values()]), Dice(1)
        for played in range(1, GAMES_PLAYED + 1):
            rules, level = next(kinds)
            app.controller.switch_to(rules)
            app.controller.deal(app.controller.fresh_code(rules, level))
            play_with_hints(app, guesses)
            if played % 25 == 0:
                busy = megabytes("VmRSS")
                wait(2000)
                print(f"after {played} games: {busy:.0f} MB, 2 s later {megabytes('VmRSS'):.0f}")
        print(f"at most: {megabytes('VmHWM'):.0f} MB")
        app.controller.deal(app.controller.fresh_code(rules, Level.HARD))
        app.controller.table.play(hint(app))
        print(f"CPU while the player thinks: {cpu_while_thinking(app):.2%}")
        app.controller.change_settings(show_clock=False)
        print(f"with the clock hidden: {cpu_while_thinking(app):.2%}")
