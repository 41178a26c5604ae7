"""Dead ends, marks, and the buttons of messages."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QPushButton

from aiar_desktop.daily.days import today
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, GOLF
from aiar_desktop.model import controller as clock
from aiar_desktop.model import navigator
from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.settings import Speed
from aiar_desktop.profile.statistics.dailies import Medal
from aiar_desktop.ui.play import screen
from aiar_desktop.ui.shell.actions import Do
from tests.support.boards import board, moves

FORK = board("9C 8D 7H 6S / 7C 6D / 5H", "4S")
LOSING = moves("5H 6S 7H 8D 9C")


@pytest.fixture
def player(launch, monkeypatch):
    monkeypatch.setattr(screen, "_SETTLING_MS", 0)
    return launch(speed=Speed.OFF, newcomer=False, told=" ".join(RULES))


@pytest.fixture
def daily(player, monkeypatch):
    monkeypatch.setattr(navigator, "daily_deal", lambda *_: FORK)
    player.navigator.open_daily(ALL_IN_A_ROW, today())
    player.wait_until(lambda: player.record.ranked)
    return player


def enter(player):
    player.wait_until(lambda: not player.play_screen._settling.isActive())
    player.keys("Return")


def test_at_a_dailys_dead_end_the_main_button_takes_the_medal(daily):
    daily.play(LOSING)
    assert daily.buttons == ["Take the Silver Medal", "Rewind", "Undo", "More"]
    enter(daily)
    assert daily.record.outcome is Outcome.LOST
    assert Medal.SILVER in daily.play_screen.shown.result.rewards


@pytest.mark.parametrize(("plays_on", "seconds"), [(False, 5), (True, 12)])
def test_time_at_a_dead_end_counts_only_if_play_goes_on(player, monkeypatch, plays_on, seconds):
    now = [0]
    monkeypatch.setattr(clock, "monotonic", lambda: now[0])
    player.deal(FORK)
    player.play(LOSING[:-1])
    now[0] = 5
    player.play(LOSING[-1:])
    now[0] = 12
    player.controller.clock.ticked.emit()
    assert player.play_screen.status.clock.text() == "0:05"
    if plays_on:
        player.keys("Ctrl+Z", "Ctrl+Y")
    player.press("End Game")
    assert player.record.seconds == seconds


def test_undo_has_one_place_at_every_dead_end_and_each_button_named_is_there(player):
    places = set()
    for start, line in ((FORK, LOSING), (board("KD / 5H", "4S", "", GOLF), moves("5H"))):
        player.deal(start)
        player.play(line)
        player.think()
        buttons = {
            b.text(): b for b in player.play_screen.findChildren(QPushButton) if b.isVisible()
        }
        places.add(buttons["Undo"].mapTo(player.window, QPoint()).toTuple())
        named = {word for word in ("Undo", "Rewind", "Review", "Restart") if word in player.message}
        assert {"Undo"} <= named <= buttons.keys()
    assert len(places) == 1


def test_enter_presses_try_again_and_next_puzzle(player):
    player.navigator.open_puzzle(100)
    player.think()
    start, right = player.position, player.state.solution.moves[0]
    player.click(next(move for move in start.legal_moves if move != right))
    player.think()
    enter(player)
    assert player.position == start
    player.win()
    enter(player)
    assert player.record.puzzle.number != 100


def test_an_enter_meant_for_the_last_card_does_not_end_the_game(daily):
    daily.play_screen._settling.setInterval(60_000)
    daily.play(LOSING)
    daily.keys("Return")
    assert daily.record.outcome is Outcome.PLAYING


def test_enter_plays_the_card_that_the_arrows_have_chosen_whatever_the_message(launch):
    player = launch(speed=Speed.OFF)
    assert "Two-Minute Lesson" in player.buttons
    player.keys("Right", "Return")
    assert (player.record.lesson, player.game.played) == (None, 1)


def test_lines_from_a_mark_are_kept_compared_and_saved(launch, player):
    player.deal(FORK)
    player.click("5H")
    player.keys("m")
    player.play(LOSING[1:])
    assert "Jump" in player.buttons
    player.press("Jump")
    player.play(moves("6D 7C 6S 7H 8D"))
    player.keys("Ctrl+2", "Ctrl+1")
    player = launch()
    assert player.message.endswith("2 cards left, a dead end. Line 2: 1 card left (the best).")
    player.do(Do.LINE_1)
    assert player.game.moves == LOSING
    player.do(Do.LINE_2)
    player.click("9C")
    assert player.record.outcome is Outcome.WON


def test_with_too_many_lines_the_worst_makes_room(player):
    player.deal(board("2C / 3D / 5H / 6S / 7C / 9D"))
    player.keys("m")
    for line in ("5H 6S 7C", "9D", "2C 3D", "6S 7C", "7C 6S"):
        player.play(moves(line))
        player.keys("g")
    kept = ("5H 6S 7C", "7C 6S", "2C 3D", "6S 7C")
    assert player.record.marked_lines == tuple(map(moves, kept))


def test_the_tracker_explains_its_warning(player):
    player.deal(FORK)
    tracker = player.play_screen.tracker
    tracker._point_at(9)
    assert tracker.toolTip().startswith("Nines on the table: 1. Careful:")
    tracker._point_at(7)
    assert tracker.toolTip() == "Sevens on the table: 2."
