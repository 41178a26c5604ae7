import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QMouseEvent, QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from aiar_desktop import DRAW, deal
from tests.support.boards import board, moves


@pytest.fixture
def player(player):
    player.deal(board("8D 7H 6S / KD / 7C / 4H", "5S"))
    return player


@pytest.fixture
def finger(player):
    """Presses, moves or lifts a finger, while the others stay where they are."""
    device, down = QTest.createTouchDevice(), set()

    def act(action, number, at, after=0.05):
        player.now += after
        viewport = player.play_screen.viewport()
        touch = QTest.touchEvent(viewport, device, False)
        for other in down - {number}:
            touch.stationary(other)
        (down.discard if action == "release" else down.add)(number)
        getattr(touch, action)(number, at, viewport).commit()

    return act


@pytest.mark.parametrize("slide", [QPoint(18, 0), QPoint(0, -18), QPoint(13, 13)])
def test_a_tap_that_slides_is_a_tap_by_finger_or_mouse(player, finger, slide):
    at = player.spot("6S")
    finger("press", 0, at)
    finger("move", 0, at + slide)
    finger("release", 0, at + slide)
    assert player.game.moves == moves("6S")
    player.drag("7C", player.spot("7C") + slide)
    assert player.game.moves == moves("6S 7C")


def test_a_resting_finger_neither_plays_nor_keeps_another_from_playing(player, finger):
    resting, at = player.spot("7C"), player.spot("6S")
    finger("press", 0, resting)
    finger("press", 1, at, after=1)
    finger("release", 1, at)
    finger("release", 0, resting, after=1)
    assert player.game.moves == moves("6S")


def test_a_finger_drags_a_card_while_another_comes_and_goes(player, finger):
    finger("press", 0, player.spot("6S"))
    finger("move", 0, player.pile)
    finger("press", 1, player.spot("4H"))
    finger("release", 1, player.spot("4H"))
    assert player.game.played == 0
    finger("release", 0, player.pile)
    assert player.game.moves == moves("6S")
    player.assert_table_is_right()


@pytest.mark.parametrize("device", [QTest.createTouchDevice, QPointingDevice.primaryPointingDevice])
@pytest.mark.parametrize(("game", "draws"), [("golf", 1), ("heart-to-heart", 2)])
def test_the_mouse_events_that_windows_makes_from_a_tap_do_nothing(
    player, finger, device, game, draws
):
    player.deal(deal(game, 1, level="easy"))
    at, left, device = player.spot(DRAW), player.LEFT, device()
    made = (Qt.KeyboardModifier.NoModifier, Qt.MouseEventSource.MouseEventSynthesizedBySystem)
    release = (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton)
    for press in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
        finger("press", 0, at)
        finger("release", 0, at)
        for kind, down in ((press, left), release):
            event = QMouseEvent(kind, at, at, at, left, down, *made, device)
            QApplication.sendEvent(player.play_screen.viewport(), event)
    assert player.game.moves == (DRAW,) * draws
