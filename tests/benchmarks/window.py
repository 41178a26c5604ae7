"""The window under X11: New Game, and what a long history costs."""

from functools import partial

from PySide6.QtWidgets import QApplication

from aiar_desktop import solve
from aiar_desktop.games import RULES
from aiar_desktop.levels.level import Level
from aiar_desktop.ui.shell.actions import Do
from tests.benchmarks.common import scratch_profile, spread, timed
from tests.benchmarks.history import fill
from tests.benchmarks.in_window import Frames, on_a_screen, play, started, wait

HISTORIES = (0, 1000, 100_000)


def new_games(desktop):
    frames, times = Frames(desktop), []
    for rules in RULES.values():
        desktop.session.navigator.switch_game(rules)
        for level in [*Level] * 3:
            wait(200)
            times.append(frames.until_painted(partial(desktop.session.navigator.deal_fresh, level)))
    print(f"New Game to the first frame: {spread(times)}")


def with_a_history(games):
    with scratch_profile() as folders:
        fill(folders, games)
        with started(folders) as desktop:
            moves, openings = [], []
            for move in solve(desktop.controller.state.position).moves[:-1]:
                wait(30)
                moves.append(timed(play, desktop, move)[0])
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
    print(f"{games} games")
    print(f"  a move, saved: {spread(moves)}\n  Statistics: {spread(openings)}")


if __name__ == "__main__":
    with on_a_screen():
        with scratch_profile() as profile, started(profile) as app:
            new_games(app)
        for size in HISTORIES:
            with_a_history(size)
