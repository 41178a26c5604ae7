"""The window under X11: frames with the solver busy, New Game, hints, and a long history."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import count, pairwise
from statistics import median

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from aiar_desktop import deal, solve
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.rules import GAMES
from aiar_desktop.levels.level import Level
from aiar_desktop.model.request import Request
from aiar_desktop.model.worker import Worker
from aiar_desktop.profile.rows import row_of
from aiar_desktop.solver.choose import solver_for
from aiar_desktop.ui.actions import Do
from aiar_desktop.ui.application import Desktop, collect_garbage_between_moves, prepare
from tests.benchmarks.common import scratch_profile, spread, timed
from tests.support.records import opened, record
from tests.support.x11 import Screen

LONG_HISTORY = 100_000


def wait(milliseconds):
    """Unlike QTest.qWait, this lets other threads have the interpreter."""
    loop = QEventLoop()
    timer = QTimer(timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start(milliseconds)
    loop.exec()


class Frames(QObject):
    """The moments at which the table is painted."""

    def __init__(self, desktop):
        super().__init__(desktop.window)
        self.times = []
        desktop.window.stage.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.times.append(1000 * time.perf_counter())
        return False

    def until_painted(self, work, ready=lambda: True):
        began = 1000 * time.perf_counter()
        work()
        while not ready():
            wait(1)
        self.times.clear()
        while not self.times:
            wait(0)
        return 1000 * time.perf_counter() - began


@contextmanager
def started(folders):
    desktop = Desktop(QApplication.instance(), folders)
    desktop.show(Request())
    wait(1000)
    collect_garbage_between_moves(desktop)
    yield desktop
    desktop.close()


def frames_with_the_solver_busy(desktop):
    def solve_for_ever(checkpoint):
        for number in count(1):
            start = deal("all-in-a-row", number)
            solver_for(start).solve(start, checkpoint)
        yield

    frames, worker, intervals = Frames(desktop), Worker(), []
    worker.start(solve_for_ever)
    for number in range(1, 31):
        desktop.session.deal(deal("all-in-a-row", number))
        wait(40)
        frames.times.clear()
        wait(600)  # all 52 cards are being dealt
        intervals += [later - earlier for earlier, later in pairwise(frames.times)]
    worker.close()
    print(f"frame interval, solver busy: {spread(intervals)}")


def new_games(desktop):
    frames, times = Frames(desktop), []
    for rules in GAMES.values():
        desktop.session.switch_to(rules)
        for level in [*Level] * 8:
            wait(200)
            times.append(frames.until_painted(lambda: desktop.window.dealer.deal_level(level)))  # noqa: B023
    print(f"New Game to the first frame: {spread(times)}")


def hints(desktop):
    """Four moves a second; one in five is a random one, taken back if the hint says lost."""
    frames, times, dice = Frames(desktop), [], Dice("mistakes")
    table, coach = desktop.session.table, desktop.coach
    for game in GAMES:
        desktop.session.deal(deal(game, 1, level="hard"))
        for _ in range(40):
            wait(250)
            times.append(frames.until_painted(coach.hint, lambda: coach.adviser.solution))
            if not coach.adviser.solution.winnable:
                table.undo()
            else:
                table.play(
                    coach.advice.move if dice.below(5) else dice.choice(table.position.legal_moves)
                )
    print(f"Hint to its frame: {spread(times)}")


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


def with_a_history(games):
    with scratch_profile() as folders:
        fill(folders, games)
        starts = [
            timed(lambda: subprocess.run([sys.executable, "-c", QUIT_WHEN_DRAWN], check=True))[0]
            for _ in range(7)
        ]
        with started(folders) as desktop:
            table, moves, openings = desktop.session.table, [], []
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
    print(f"{games} games: start {median(starts):.0f} ms")
    print(f"  a move, saved: {spread(moves)}\n  Statistics: {spread(openings)}")


QUIT_WHEN_DRAWN = """
import os
from aiar_desktop.cli.main import main
from aiar_desktop.ui.table.view import TableView
paint = TableView.paintEvent
TableView.paintEvent = lambda view, event: (paint(view, event), os._exit(0))
main([])
"""

if __name__ == "__main__":
    with Screen("1366x768") as screen:
        os.environ.update(screen.environment)
        app = QApplication([])
        prepare(app)
        with scratch_profile() as profile, started(profile) as running:
            for benchmark in (frames_with_the_solver_busy, new_games, hints):
                benchmark(running)
        with_a_history(0)
        with_a_history(LONG_HISTORY)
        app.shutdown()
