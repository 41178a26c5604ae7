"""Kills the app in mid-play, then holds what was saved against what had been shown.

Run as a module, this is the app that gets killed: it plays by itself, and prints each state of its
game when the scene has been told of it.
"""

import json
import subprocess
import sys
import time

from tests.support.records import entries, opened
from tests.support.x11 import running


def kill_during_play(folders, dice):
    """Raises AssertionError if a move was lost or the profile does not open cleanly."""
    with running(
        [sys.executable, "-m", "tests.support.kills"], stdout=subprocess.PIPE, text=True
    ) as app:
        first = app.stdout.readline()
        time.sleep(dice.fraction() * 0.4)
        app.kill()
        shown = [json.loads(line) for line in [first, *app.stdout] if line.endswith("\n")]
    with opened(folders) as archive:
        assert (archive.games_file.notices, archive.games_file.problem) == ([], None)
        assert (
            archive.games_file.read(
                lambda games: games.execute("PRAGMA integrity_check").fetchone()[0]
            )
            == "ok"
        )
        saved = {game["id"]: game["moves"] for game in entries(archive)}
        assert archive.in_slot("all-in-a-row")
    for game, moves in shown:
        assert saved[game][: len(moves)] == moves
    return len(shown)


def play_for_ever():
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from aiar_desktop.play.transition import Transition
    from aiar_desktop.profile.folders import Folders
    from aiar_desktop.ui.shell.application import Desktop

    app = QApplication([])
    desktop = Desktop(app, Folders.of_user())
    controller = desktop.controller

    def report(transition):
        if moves := transition.state.game.moves:
            print(json.dumps([transition.state.record.id, list(map(str, moves))]), flush=True)

    def step():
        controller.run(Transition)  # takes in what the solver has found
        if controller.state.position.is_won:
            desktop.session.navigator.go_on()
        elif solution := controller.state.solution:
            desktop.window.play_screen.played.emit(solution.moves[0])

    controller.changed.connect(report)
    timer = QTimer(interval=1)
    timer.timeout.connect(step)
    timer.start()
    desktop.window.show()
    app.exec()


if __name__ == "__main__":
    play_for_ever()
