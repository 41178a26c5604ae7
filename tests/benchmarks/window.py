"""The window under X11: New Game, and what a long history costs."""

import time

from PySide6.QtWidgets import QApplication

from aiar_desktop import solve
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.games import GAMES
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.rows import row_of
from aiar_desktop.ui.shell.actions import Do
from tests.benchmarks.common import scratch_profile, spread, timed
from tests.benchmarks.in_window import Frames, on_a_screen, started, wait
from tests.benchmarks.start import against_an_empty_window
from tests.support.records import opened, record

LONG_HISTORY = 100_000


def new_games(desktop):
    frames, times = Frames(desktop), []
    for rules in GAMES.values():
        desktop.controller.switch_to(rules)
        for level in [*Level] * 8:
            wait(200)
            times.append(frames.until_painted(lambda: desktop.window.deals.deal_level(level)))  # noqa: B023
    print(f"New Game to the first frame: {spread(times)}")


def fill(folders, games):
    kinds = [
        row_of(record(won, rules, level=level))
        for won in (True, False)
        for rules in GAMES.values()
        for level in (Level.EASY, Level.HARD)
    ]
    dice, now = Dice("history"), time.time()
    rows = (
        dice.choice(kinds)
        | {
            "id": f"{n:032x}",
            "started": now - 900 * n,
            "ended": now - 900 * n + 99,
            "seconds": 60 + 500 * dice.fraction(),
            "winnable": True,
        }
        for n in range(1, games + 1)
    )
    with opened(folders) as archive:
        archive.merge(rows)


def with_a_history(screen, games):
    with scratch_profile() as folders:
        fill(folders, games)
        start = against_an_empty_window(screen)
        with started(folders) as desktop:
            table, moves, openings = desktop.controller.table, [], []
            for move in solve(table.position).moves[:-1]:
                wait(30)
                moves.append(timed(table.play, move)[0])
            for _ in range(7):
                openings.append(
                    timed(
                        lambda: (
                            desktop.window.do[Do.STATISTICS].trigger(),
                            QApplication.activeModalWidget().grab(),
                        )
                    )[0]
                )
                QApplication.activeModalWidget().reject()
                wait(100)
    print(f"{games} games: {start}")
    print(f"  a move, saved: {spread(moves)}\n  Statistics: {spread(openings)}")


if __name__ == "__main__":
    with on_a_screen() as x11:
        with scratch_profile() as profile, started(profile) as app:
            new_games(app)
        with_a_history(x11, 0)
        with_a_history(x11, LONG_HISTORY)
