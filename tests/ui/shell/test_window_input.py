"""Input that is the window's rather than the table's."""

import time

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QSlider

from aiar_desktop import deal
from aiar_desktop.games import RULES
from aiar_desktop.profile.settings import DeckStyle, Language, Speed
from aiar_desktop.ui.shell.actions import Do
from tests.support.boards import board, careless_game, moves
from tests.support.x11 import history, wait_for


@pytest.fixture
def player(launch):
    return launch(speed=Speed.OFF, newcomer=False, told=" ".join(RULES))


def hold(screen, key):
    screen.xdotool("keydown", key, "sleep", 1.5, "keyup", key)


def test_a_held_key_draws_once_and_deals_one_puzzle(screen):
    with screen.app("play", "--game", "tri-peaks", "--number", "1"):
        screen.window_titled("Tri Peaks")
        hold(screen, "d")
        assert wait_for(history, "the draw")[0]["moves"] == ["draw"]
        screen.xdotool("key", "ctrl+p")
        screen.window_titled("Puzzle")
        titles = [screen.xdotool("getactivewindow", "getwindowname")]
        screen.xdotool("keydown", "n")
        for _ in range(8):
            time.sleep(0.2)
            titles.append(screen.xdotool("getactivewindow", "getwindowname"))
        screen.xdotool("keyup", "n")
        assert len(set(titles)) == 2


def test_the_mouses_back_and_forward_buttons_undo_and_redo(player):
    player.deal(board("7H 6S / 9D", "5S"))
    player.play(moves("6S 7H"))
    played = []
    for button in (Qt.MouseButton.BackButton,) * 2 + (Qt.MouseButton.ForwardButton,):
        QTest.mouseClick(player.window.windowHandle(), button, pos=player.window.rect().center())
        played.append(player.game.played)
    assert played == [1, 0, 1]


def test_tab_reaches_the_toolbar_and_enter_presses_its_button(player):
    puzzles = player.window.toolbar.widgetForAction(player.window.do[Do.PUZZLES])
    for _ in range(20):
        if not puzzles.hasFocus():
            player.keys("Tab")
    player.keys("Return")
    assert player.record.puzzle


@pytest.mark.parametrize("kind", [QComboBox, QSlider])
def test_the_wheel_changes_no_preference_that_lacks_the_focus(player, kind):
    player.do(Do.PREFERENCES)
    before, box = player.controller.settings, player.dialog.findChild(kind)
    assert box.focusPolicy() is not Qt.FocusPolicy.WheelFocus
    none = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase)
    wheel = QWheelEvent(QPointF(5, 5), QPointF(5, 5), QPoint(), QPoint(0, -120), *none, False)
    QApplication.sendEvent(box, wheel)
    assert player.controller.settings == before
    assert not wheel.isAccepted()  # so Qt hands it on to the page


def test_four_colours_show_in_the_previews_at_once(player):
    player.do(Do.PREFERENCES)
    picture = player.dialog._tiles[DeckStyle.PORTRAIT].picture
    before = picture.pixmap().toImage()
    player.press("Four-colour deck")
    assert picture.pixmap().toImage() != before


@pytest.mark.parametrize("language", [Language.GERMAN, Language.FRENCH])
def test_in_half_a_small_screen_every_button_is_whole(launch, language):
    launch(speed=Speed.OFF, newcomer=False, language=language)
    player = launch()
    player.window.resize(683, 700)
    player.deal(start := deal("all-in-a-row", 7, level="hard"))
    player.play(careless_game(start).moves)
    for then in (Do.END_AND_REVIEW, Do.CLOSE_REVIEW):
        player.wait_for_what_is_shown()
        QApplication.processEvents()  # which lays the window out
        assert player.window.width() == 683
        for button in filter(
            QAbstractButton.isVisible, player.window.findChildren(QAbstractButton)
        ):
            assert button.width() >= button.sizeHint().width(), button.text()
            assert button.mapTo(player.window, button.rect().topRight()).x() < 683
        player.do(then)
    player.keys("Ctrl+2")  # whose Fair Hint has a longer name
    QApplication.processEvents()
    assert player.window.toolbar.widgetForAction(player.window.do[Do.STATISTICS]).isVisible()
