import gc
import threading

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QPushButton

from aiar_desktop import Position, deal
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.rules import GOLF
from aiar_desktop.games.one_pile.solver.chain import ChainSolver
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.play.dealing import review_saved
from aiar_desktop.play.modes import Playback
from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.settings import Speed
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.shell.actions import Do
from tests.support.boards import board, card, moves

FORK = board("9C 8D 7H 6S / 7C 6D / 5H", "4S")
LOSING = moves("5H 6S 7H 8D 9C")
"""The fourth move is fatal."""


@pytest.fixture
def player(launch):
    return launch(speed=Speed.OFF, newcomer=False, told=" ".join(RULES))


@pytest.fixture
def lost(player):
    player.deal(FORK)
    player.play(LOSING)
    return player


@pytest.fixture
def solver_may_go_on(monkeypatch):
    """While this is clear, the solver is busy."""
    gate, real = threading.Event(), ChainSolver.solve

    def slow(self, position, checkpoint):
        while not gate.wait(0.002):
            checkpoint()
        return real(self, position, checkpoint)

    monkeypatch.setattr(ChainSolver, "solve", slow)
    return gate


@pytest.mark.parametrize("level", [Level.EASY, Level.HARD])
@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_following_nothing_but_hints_wins(player, rules, level):
    player.deal(DealCode(rules, level, 1))
    asked = 0
    while not player.position.is_won:
        asked += 1
        move = player.hint()
        assert [at for at, mark in player.scene.highlights.items() if mark is Highlight.HINT] == [
            move
        ]
        player.keys("Return")
    assert player.record.outcome is Outcome.WON
    assert player.record.hints == asked


@pytest.mark.parametrize("change", ["move", "undo", "other game"])
def test_a_slow_hint_says_so_and_is_never_shown_late(player, solver_may_go_on, change):
    player.deal(FORK)
    player.click("5H")
    player.keys("h")
    player.wait_until(lambda: player.message == "Thinking…")
    {
        "move": lambda: player.click("6S"),
        "undo": lambda: player.keys("Ctrl+Z"),
        "other game": lambda: player.keys("Ctrl+2"),
    }[change]()
    solver_may_go_on.set()
    player.think()
    assert (player.message, player.scene.highlights, player.record.hints) == ("", {}, 0)


def test_nothing_piles_up_over_200_deals(player):
    def census(deals):
        for number in deals:
            player.deal(deal("all-in-a-row", number, level="easy"))
            player.click(player.hint())
        player.deal(FORK)
        player.hint()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        positions = sum(isinstance(each, Position) for each in gc.get_objects())
        return positions, len(player.window.findChildren(QObject)), len(player.scene.items())

    before, after = census(range(1, 6)), census(range(6, 206))
    assert after[0] <= before[0] + 5
    assert after[1:] == before[1:]


def test_a_lost_position_is_explained_and_offers_undo(player):
    player.deal(board("8D 3H / 4S / 3D", "2S"))
    assert player.hint() is None
    player.think()
    assert "won from here. The Eight of Diamonds is stranded" in player.message
    assert player.scene.highlights == {card("8D"): Highlight.REASON}
    assert player.buttons == ["Next Deal"]
    player.click("3H")
    player.hint()
    assert player.buttons == ["Rewind", "Undo", "Restart", "Next Deal"]


def test_golf_without_a_clear_shows_the_way_to_the_most_cards_and_the_best_only_afterwards(player):
    player.deal(board("KD / 6D 5H / 3S", "4S", "9D", GOLF))
    assert player.hint() == card("5H")
    assert "cannot be cleared" in player.message
    player.play(moves("3S draw"))
    assert "best" not in player.message
    player.do(Do.END_GAME)
    assert "You scored 32; the best possible for this deal is 33." in player.message


def test_rewind_returns_to_the_last_winnable_position_and_marks_the_move(lost):
    lost.do(Do.REWIND)
    lost.wait_until(lambda: "but not after the Eight of Diamonds" in lost.message)
    assert lost.game.moves == LOSING[:3]
    assert lost.scene.highlights[card("8D")] is Highlight.LOSES
    assert (lost.record.hints, lost.record.undos) == (1, 1)


def test_a_deal_that_never_could_be_won_was_not_the_players_fault(player):
    player.deal(board("KD 5H", "4S"))
    player.click("5H")
    player.do(Do.REWIND)
    player.wait_until(lambda: "not your fault" in player.message)
    assert player.game.played == 1


def test_show_solution_asks_first_and_can_be_paused_stepped_and_taken_over(player):
    player.deal(FORK)
    player.window.do[Do.SHOW_SOLUTION].trigger()
    player.press("Cancel")
    assert player.record.outcome is Outcome.PLAYING
    player.window.do[Do.SHOW_SOLUTION].trigger()
    player.press("Show Solution")
    player.wait_until(lambda: player.game.played)
    player.keys("Space")
    assert not player.state.mode.running
    played = player.game.played
    player.press("Step")
    assert player.game.played == played + 1
    player.press("Take Over")
    player.win()
    assert player.record.outcome is Outcome.LOST


def test_the_two_aids_are_off_at_first_and_only_the_light_counts_as_a_hint(player):
    player.deal(FORK)
    player.think()
    assert (player.scene.highlights, player.play_screen.status.notes.text()) == ({}, "")
    player.controller.change_settings(show_fits=True)
    assert (player.scene.highlights, player.record.hints) == ({card("5H"): Highlight.FITS}, 0)
    player.controller.change_settings(show_light=True)
    assert "Can still be won" in player.play_screen.status.notes.text()
    player.play(LOSING[:4])
    player.wait_until(lambda: "Cannot be won" in player.play_screen.status.notes.text())
    assert player.record.hints == 1


def test_a_newcomer_is_told_the_goal_guided_for_three_moves_and_never_again(launch):
    player = launch()
    assert all(words in player.message for words in ("Clear the table", "King and Ace"))
    assert player.buttons == ["Two-Minute Lesson", "No, Thanks"]
    player.deal(FORK)
    player.click("5H")
    assert "Four or Six" in player.message
    player.play(LOSING[1:3])
    assert player.message == ""
    assert launch().message == ""


def test_each_other_game_states_its_differences_the_first_time_only(launch):
    player = launch(newcomer=False)
    for key, words in (("2", "do not join"), ("3", "Ace of Spades"), ("4", "King and Ace join")):
        player.keys(f"Ctrl+{key}")
        assert words in player.message
        player.keys("Esc", "n")
        assert player.message == ""


def test_reviewing_an_earlier_game_of_the_same_deal_is_a_hint_for_this_one(lost):
    lost.do(Do.END_GAME)
    earlier = lost.record
    lost.deal(FORK)
    lost.run(review_saved, record=earlier)
    lost.deal(FORK)
    assert lost.record.hints == 1


def test_a_rewind_that_is_answered_during_a_pause_is_dropped(lost):
    lost.do(Do.REWIND)
    lost.do(Do.PAUSE)
    lost.think()
    lost.press("Resume")
    assert (lost.game.moves, lost.state.advice, lost.record.hints) == (LOSING, None, 0)


def test_a_double_click_on_end_game_does_not_reach_the_button_that_takes_its_place(lost):
    lost.do(Do.END_GAME)
    buttons = filter(QPushButton.isVisible, lost.play_screen.findChildren(QPushButton))
    [button] = [each for each in buttons if each.text() == "Next Deal"]
    for kind, held in (
        (QEvent.Type.MouseButtonDblClick, lost.LEFT),
        (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
    ):
        QCoreApplication.sendEvent(
            button,
            QMouseEvent(
                kind, QPointF(9, 9), QPointF(9, 9), lost.LEFT, held, Qt.KeyboardModifier.NoModifier
            ),
        )
    assert lost.game.moves == LOSING


def test_show_solution_in_a_lost_position_goes_back_to_where_there_is_one(player):
    player.deal(FORK)
    player.play(LOSING)
    player.window.do[Do.SHOW_SOLUTION].trigger()
    player.press("Show Solution")
    player.wait_until(lambda: isinstance(player.state.mode, Playback))
    assert player.game.moves[:3] == LOSING[:3]
    assert player.record.outcome is Outcome.LOST
    while isinstance(player.state.mode, Playback):
        player.press("Step")
    assert player.position.is_won


def test_show_solution_says_so_when_the_deal_has_none(player):
    player.deal(board("9C / 5H", "4S"))
    player.window.do[Do.SHOW_SOLUTION].trigger()
    player.press("Show Solution")
    player.wait_until(lambda: "never be won" in player.message)
    assert player.record.outcome is Outcome.PLAYING


def test_a_hint_and_a_shown_solution_say_what_is_good_about_the_move(player):
    player.deal(FORK)
    player.play(LOSING[:3])
    player.hint()
    player.think()
    assert player.message.startswith("Play the Six of Diamonds. It is the only move that wins.")
    hinted = player.message
    player.do(Do.SHOW_SOLUTION)
    player.press("Show Solution")
    player.press("Pause")
    player.think()
    assert player.message == hinted


def test_a_dead_end_that_was_reached_before_says_so(lost):
    assert "before" not in lost.message
    lost.keys("F5")
    lost.play(LOSING)
    assert "You have been here before." in lost.message
    lost.keys("F5")
    lost.play(moves("5H 6D 7C 6S 7H 8D"))
    assert lost.message == ""


def test_switching_game_in_a_review_describes_the_new_table(lost):
    lost.press("End and Review")
    assert lost.review
    lost.keys("Ctrl+2")
    assert lost.review is None
    assert lost.play_screen.accessibleDescription().endswith("35 cards left.")
