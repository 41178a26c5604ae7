"""What keeps start-up short and memory level. The benchmarks hold the figures."""

import gc
import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication

from aiar_desktop import deal
from aiar_desktop.games import RULES
from aiar_desktop.profile.settings import Speed
from aiar_desktop.solver.choose import solver_for
from aiar_desktop.ui.shell.actions import Do

MODULES_AT_THE_FIRST_FRAME = """
import os, sys
from aiar_desktop.cli.main import main
from aiar_desktop.model import single_instance, thinker
from aiar_desktop.ui.table.view import TableView
single_instance._LISTEN_AFTER_MS = thinker._FIRST_HEAD_START_MS = 600_000
TableView.paintEvent = lambda *_: (print(*sys.modules, flush=True), os._exit(0))
main([])
"""


MOST_MODULES = 163
HEAVY = {
    *("aiar_desktop.cli.arguments", "numpy", "sqlalchemy", "aiar_desktop.games.one_pile.solver"),
    *("PySide6.QtMultimedia", "PySide6.QtNetwork", "aiar_desktop.ui.statistics"),
    *("aiar_desktop.ui.review", "aiar_desktop.ui.dialogs", "aiar_desktop.ui.play.advice"),
}


def test_the_first_frame_loads_few_modules_and_no_heavy_library():
    program = [sys.executable, "-c", MODULES_AT_THE_FIRST_FRAME]
    loaded = subprocess.check_output(program, text=True, timeout=60).split()
    assert "aiar_desktop.ui.table.view" in loaded
    assert not HEAVY.intersection(loaded)
    assert sum(name.startswith("aiar_desktop") for name in loaded) <= MOST_MODULES


def test_toolbar_icons_are_drawn_again_for_a_finer_screen(player, monkeypatch):
    assert player.window.do[Do.HINT].icon().availableSizes() == [QSize(20, 20)]
    monkeypatch.setattr(QScreen, "devicePixelRatio", lambda _: 1.5)
    QApplication.sendEvent(player.play_screen.play_area, QEvent(QEvent.Type.DevicePixelRatioChange))
    assert player.window.do[Do.HINT].icon().availableSizes() == [QSize(30, 30)]


@pytest.mark.parametrize("game", RULES)
def test_solving_leaves_nothing_for_the_garbage_collector(game):
    """A collection on the solver's thread would hold up frames."""
    deals = [deal(game, number) for number in range(1, 11)]
    gc.collect()
    gc.disable()
    try:
        for position in deals:
            solver_for(position).solve(position)
        assert gc.collect() == 0
    finally:
        gc.enable()


@pytest.mark.parametrize("speed", [Speed.OFF, Speed.SLOW])
def test_every_card_of_a_new_deck_gets_its_face(launch, speed):
    player = launch(speed=speed)
    for rules in reversed(RULES.values()):
        player.navigator.switch_game(rules)
        deck, items = player.scene._deck, player.scene.cards

        def all_drawn(deck=deck, items=items):
            sides = {card: deck.face(card) for card in player.position.cards}
            sides |= dict.fromkeys(sides.keys() - player.scene.table.face_up, deck.back())
            return all(items[c]._picture.pixmap().cacheKey() == sides[c].cacheKey() for c in sides)

        player.wait_until(all_drawn)
