"""Resident memory over 200 games with hints, and CPU while the player thinks. For Linux."""

import sys
import time
from itertools import cycle

from aiar_desktop.engine.dice import Dice
from aiar_desktop.games import RULES
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.play import coaching, moves
from tests.benchmarks.common import megabytes, scratch_profile
from tests.benchmarks.in_window import deal_now, on_a_screen, play, started, wait

GAMES_PLAYED = int(sys.argv[1]) if sys.argv[1:] else 200
THINKING_SECONDS = 15


def hint(desktop):
    desktop.controller.run(coaching.hint)
    while desktop.controller.state.wish:
        wait(1)
    wait(1)
    return desktop.controller.state.advice.move


def play_with_hints(desktop, dice):
    """A hint before every move, with no pause. One move in ten is a guess, taken back."""
    controller = desktop.controller
    while not controller.state.position.is_won and (move := hint(desktop)):
        if not dice.below(10) and controller.state.position.cards_left > 1:
            play(desktop, dice.choice(controller.state.position.legal_moves))
            hint(desktop)
            controller.run(moves.undo)
        play(desktop, move)
        if controller.state.position.is_dead_end:
            break
    wait(200)


def until_appraised(desktop):
    while desktop.controller.archive.unappraised():
        wait(500)
    wait(500)


def cpu_while_thinking(desktop):
    hint(desktop)
    until_appraised(desktop)
    wait(3000)
    began = time.process_time()
    wait(1000 * THINKING_SECONDS)
    return (time.process_time() - began) / THINKING_SECONDS


if __name__ == "__main__":
    with on_a_screen(), scratch_profile() as profile, started(profile) as app:
        print(f"at the start: {megabytes('VmRSS'):.0f} MB")
        kinds, guesses = cycle([(r, level) for level in Level for r in RULES.values()]), Dice(1)
        for played in range(1, GAMES_PLAYED + 1):
            rules, level = next(kinds)
            deal_now(app, DealCode.fresh(rules, level))
            play_with_hints(app, guesses)
            if played % 25 == 0:
                until_appraised(app)
                print(f"after {played} games: {megabytes('VmRSS'):.0f} MB", flush=True)
        print(f"at most: {megabytes('VmHWM'):.0f} MB")
        deal_now(app, DealCode.fresh(rules, Level.HARD))
        play(app, hint(app))
        print(f"CPU while the player thinks: {cpu_while_thinking(app):.2%}")
