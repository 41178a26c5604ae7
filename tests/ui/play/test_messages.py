"""Dead ends, tries, and the buttons of messages."""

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
from aiar_desktop.ui.shell import menus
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
    assert daily.buttons == ["Take the Silver Medal", "Rewind", "Undo", "Restart", "Next Deal"]
    enter(daily)
    assert daily.record.outcome is Outcome.LOST
    assert Medal.SILVER in daily.play_screen.shown.result.rewards


@pytest.mark.parametrize(("plays_on", "seconds"), [(False, 5), (True, 12)])
def test_the_clock_runs_at_a_dead_end_but_that_time_counts_only_if_play_goes_on(
    player, monkeypatch, plays_on, seconds
):
    now = [0]
    monkeypatch.setattr(clock, "monotonic", lambda: now[0])
    player.deal(FORK)
    player.play(LOSING[:-1])
    now[0] = 5
    player.play(LOSING[-1:])
    now[0] = 12
    player.controller.clock.ticked.emit()
    assert player.play_screen.status.clock.text() == "0:12"
    if plays_on:
        player.keys("Ctrl+Z", "Ctrl+Y")
    player.press("End and Review")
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


def test_end_and_review_opens_the_review_of_a_finished_game_that_took_no_hint(player):
    player.deal(FORK)
    player.play(LOSING)
    player.press("End and Review")
    player.think()
    assert player.play_screen.shown.summary.verdict == "The game was lost at move 4."
    assert (player.record.outcome, player.record.hints) == (Outcome.LOST, 0)
    player.keys("Esc")
    assert player.message.startswith("Game over.")


def test_a_review_of_a_game_that_is_only_stuck_asks_before_it_counts_as_a_hint(player):
    player.deal(FORK)
    player.play(LOSING)
    player.keys("r")
    assert ("counts as a hint" in player.dialog.text(), player.record.hints) == (True, 0)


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


def tries(player):
    player.do(Do.TRIES)
    menu = player.window.menus.tries
    assert menu.isVisible()
    menu.close()
    return {action.text(): action for action in menu.actions() if action.isEnabled()}


def test_tries_are_kept_unasked_compared_saved_and_gone_back_to(launch, player):
    player.deal(FORK)
    player.play(LOSING)
    assert not player.window.do[Do.TRIES].isEnabled()
    player.press("Restart")
    player.play(moves("5H 6D 7C 6S 7H 8D"))
    player = launch()
    first, second = "Try 1: 2 cards left, stuck", "Try 2: 1 card left, your best"
    listed = [(name, action.isChecked()) for name, action in tries(player).items()]
    assert listed == [(first, False), (second, True)]
    tries(player)[first].trigger()
    assert player.game.moves == LOSING
    assert "Your best try got to 1 card left." in player.message
    tries(player)[second].trigger()
    player.click("9C")
    assert player.record.outcome is Outcome.WON


def test_of_many_tries_the_furthest_and_the_present_one_are_listed(player, monkeypatch):
    monkeypatch.setattr(menus, "_MOST_TRIES", 2)
    player.deal(board("2C / 3D / 5H / 6S / 7C / 9D"))
    for line in ("5H 6S 7C", "9D", "2C 3D", "3D"):
        player.do(Do.RESTART)
        player.play(moves(line))
    assert [name[:5] for name in tries(player)] == ["Try 1", "Try 3", "Try 4"]


def test_when_stuck_next_deal_is_one_click(player):
    player.deal(FORK)
    player.play(LOSING)
    stuck = player.record
    player.press("Next Deal")
    assert (player.dialog, player.game.played) == (None, 0)
    assert player.controller.archive.find(stuck.id).outcome is Outcome.LOST


def test_a_highlight_is_explained_the_first_time_only(player):
    player.deal(FORK)
    player.hint()
    assert "Gold with a tick" in player.play_screen.panel.meanings.text()
    player.click("5H")
    player.wait_until(lambda: player.state.settings.has_told("HINT"))
    player.hint()
    assert "Gold" not in player.play_screen.panel.meanings.text()


def test_the_coachs_text_is_larger_than_a_menus_and_its_lines_are_short(player):
    player.window.resize(1366, 700)
    player.play_screen.note("A few more words. " * 12)
    text = player.play_screen.panel.text
    assert text.fontMetrics().height() > 1.2 * player.window.fontMetrics().height()
    assert text.width() < text.fontMetrics().horizontalAdvance("A few more words. " * 5)


def test_the_tracker_explains_its_warning(player):
    player.deal(FORK)
    tracker = player.play_screen.tracker_slot.tracker
    tracker._point_at(9)
    assert tracker.toolTip().startswith("Nines on the table: 1. Careful:")
    tracker._point_at(7)
    assert tracker.toolTip() == "Sevens on the table: 2."
