"""Deals or plays at random in a real window, and compares the screen with a fresh painting.

It runs as a process of its own, since the tests' process has no real screen.
"""

import sys
import time
from collections import Counter
from functools import partial
from types import SimpleNamespace

from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from aiar_desktop import deal, solve
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games import RULES
from aiar_desktop.play.modes import Playback
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.settings import Speed
from aiar_desktop.ui.shell.actions import Do
from tests.support.player import Player

MOVES_LEFT, STEPS = 14, 3
PATIENCE = 8
"""Seconds for a busy machine to finish painting. Debris stays for longer."""
MODES = {
    "play": (),
    "pause": (Do.PAUSE,),
    "hint": (Do.PAUSE, Do.HINT),
    "review": (Do.REVIEW,),
    "furthest": (Do.SHOW_FURTHEST,),
    "solution": (Do.CLOSE_REVIEW, Do.RESTART, Do.SHOW_SOLUTION, Do.TOGGLE_PLAYBACK),
    "review of good moves": (Do.STOP_PLAYBACK, Do.REVIEW),
}


def comes_true(condition, seconds):
    deadline = time.monotonic() + seconds
    while not (result := condition()) and time.monotonic() < deadline:
        QApplication.processEvents()
        time.sleep(0.004)
    return result


def wait_until(condition, timeout):
    assert comes_true(condition, timeout / 1000)


def screen_is_fresh(player):
    """A widget's own grab paints it anew and leaves the screen alone."""
    QTest.qWait(5)
    view = player.play_screen
    corner = view.mapToGlobal(QPoint())
    screen = view.screen().grabWindow(0, corner.x(), corner.y(), view.width(), view.height())
    shown, fresh = (
        each.toImage().convertToFormat(QImage.Format.Format_RGB32) for each in (screen, view.grab())
    )
    return shown == fresh


def step(player, dice):
    legal = player.position.legal_moves
    if isinstance(player.state.mode, Playback):
        player.do(Do.STEP)
    elif player.state.review:
        player.keys(dice.choice(["Left", "Left", "Right", "Down"]))
    elif legal and dice.below(4):
        player.play([dice.choice(legal)])
    else:
        player.keys(dice.choice(["Ctrl+Z", "Right"]))


def deal_every_game(player):
    """Says which games left debris: on a switch to it, a new deal, or a board in mid-game."""
    player.controller.change_settings(speed=Speed.NORMAL, show_clock=False)
    torn = set()
    for number, game in enumerate(RULES, 1):
        start = deal(game, 1, level="easy")
        for dealing in (
            partial(player.keys, f"Ctrl+{number}"),
            partial(player.do, Do.NEXT),
            partial(player.deal, start.replay(solve(start).moves[:9])),
        ):
            dealing()
            player.wait_until(lambda: player.scene.settled)
            assert player.position.rules.name == game
            if not comes_true(lambda: screen_is_fresh(player), PATIENCE):
                torn.add(game)
                player.play_screen.viewport().repaint()
    return [f"{game}:{'torn' if game in torn else 'clean'}" for game in RULES]


def wander(player, dice, speed, games):
    """Says how many screens were compared in each kind of mode."""
    player.controller.change_settings(speed=speed, show_fits=True, show_clock=False)
    compared = Counter()
    for game in games:
        start = deal(game, 1, level="hard")
        player.deal(start.replay(solve(start).moves[:-MOVES_LEFT]))
        for mode, actions in MODES.items():
            for action in actions:
                player.do(action)
                if player.dialog:
                    player.dialog.buttons()[0].click()
                player.wait_for_what_is_shown()
            for number in range(1 if mode == "pause" else STEPS):
                player.wait_until(lambda: player.scene.settled)
                assert comes_true(lambda: screen_is_fresh(player), PATIENCE), (game, mode, number)
                compared["Paused" if player.state.paused else type(player.state.mode).__name__] += 1
                step(player, dice)
    return compared


if __name__ == "__main__":
    app, dice = QApplication([]), Dice("debris")
    player = Player(app, SimpleNamespace(waitUntil=wait_until), Folders.of_user())
    player.window.resize(1280, 740)
    QTest.qWait(200)
    try:
        if sys.argv[1] == "deals":
            print(*deal_every_game(player))
        else:
            games = list(RULES)
            compared = wander(player, dice, Speed.OFF, games)
            print(*sorted(compared + wander(player, dice, Speed.FAST, games[:1])))
    finally:
        player.quit()
