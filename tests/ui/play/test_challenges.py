"""A friend's code in the window, and watching games."""

import json
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from aiar_desktop import write_board
from aiar_desktop.cli.main import main
from aiar_desktop.daily.days import ONE_DAY, daily_deal, today
from aiar_desktop.engine.game import Game
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.rules import GOLF
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.model.request import Request
from aiar_desktop.play import consequences
from aiar_desktop.profile.record import Record
from aiar_desktop.profile.settings import Speed
from aiar_desktop.replays.replay import Replay
from aiar_desktop.ui.dialogs.challenge import _who_did_better
from aiar_desktop.ui.shell.actions import Do
from tests.support.boards import board, careless_game, moves
from tests.support.records import entries

FORK = board("9C 8D 7H 6S / 7C 6D / 5H", "4S")
LOSING, WINNING = moves("5H 6S 7H 8D 9C"), moves("5H 6S 7H 6D 7C 8D 9C")
FRIENDS = Replay(Game.from_moves(FORK, WINNING), None, 61, 0, True)


@pytest.fixture
def player(launch):
    return launch(speed=Speed.OFF, newcomer=False, told=" ".join(RULES))


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.do(Do.PASTE)
    player.wait_until(lambda: player.dialog)


def test_a_challenge_hides_the_moves_until_the_end_and_then_compares(launch, player):
    paste(player, f"Beat this! {FRIENDS.code}.")
    assert "stay hidden" in player.dialog.verdict.text()
    player.press("Play This Deal")
    player.play(LOSING)
    player = launch()
    player.do(Do.END_GAME)
    player.press("Compare")
    player.wait_until(lambda: player.dialog)
    assert player.dialog.verdict.text() == (
        "Your friend scored more. You parted for good at move 4. "
        "Yours: Eight of Diamonds. Your friend’s: Six of Diamonds."
    )
    player.wait_until(lambda: player.dialog.skills[1].text() == "Accuracy 100%")
    assert player.dialog.skills[0].text() == "Accuracy 0%"
    player.press("Send Yours Back")
    assert Replay.find_in(QApplication.clipboard().text()).game.moves == LOSING
    player.press("Watch From Move 4")
    assert player.game.redo_moves == WINNING[3:]
    [own] = entries(player.controller.archive)
    assert (own["outcome"], own["hints"]) == ("lost", 0)


@pytest.mark.parametrize(
    ("undos", "facts"), [(3, "1:01 · 0 hints · 3 undos"), (None, "1:01 · 0 hints")]
)
def test_compare_shows_the_undos_of_a_code_that_holds_them(player, undos, facts):
    paste(player, FRIENDS._replace(undos=undos).code)
    assert facts in [each.text() for each in player.dialog.findChildren(QLabel)]


def test_with_hidden_cards_compare_splits_each_game_into_choices_and_luck(player):
    player.deal(start := board("7S / TD 9D 8D QC", "6C", "KH 6H 6D", GOLF))
    player.play(moves("7S draw QC draw draw"))
    player.do(Do.END_GAME)
    paste(player, Replay(Game.from_moves(start, moves("draw"))).code)
    player.wait_until(lambda: player.dialog.skills[1].text().startswith("Choices 0.0"))
    assert player.dialog.skills[0].text() == "Choices −2.3 · Luck 0.0"


def test_share_counts_a_restart_among_the_undos(player):
    player.navigator.open_daily(GOLF, today())
    player.wait_until(lambda: player.record.ranked)
    player.play(moves("draw draw"))
    player.do(Do.RESTART)
    player.win()
    player.do(Do.SHARE)
    assert "no hints · 1 undo\n" in QApplication.clipboard().text()


def test_a_reply_is_compared_with_the_game_that_was_sent_long_before(player):
    player.deal(FORK)
    player.win()
    player.press("Challenge a Friend")
    sent = Replay.find_in(QApplication.clipboard().text())
    assert (sent.game, sent.finished) == (player.game, True)
    player.do(Do.NEXT)
    paste(player, Replay(Game.from_moves(FORK, LOSING), finished=True).code)
    assert player.dialog.verdict.text().startswith("You scored more.")


def test_watching_first_loses_no_game_counts_as_a_hint_and_enters_no_statistics(launch, player):
    player.click(player.position.legal_moves[0])
    under_way = player.record.timed(0)
    paste(player, FRIENDS.code)
    player.press("Watch")
    assert player.play_screen.status.notes.text() == "Your friend’s game"
    assert player.window.menus.levels.checkedAction() is None
    while later := consequences.later(player.state):
        player.run(later.command)
    assert player.position.is_won
    player.assert_table_is_right()
    player.press("Close")
    assert player.record.timed(0) == under_way
    assert [each["id"] for each in entries(player.controller.archive)] == [under_way.id]
    player = launch()
    player.deal(FORK)
    assert player.record.hints == 1


@pytest.mark.parametrize("named", [True, False])
def test_a_code_of_todays_daily_cannot_win_it_unmarked(player, named):
    paste(player, Replay(careless_game(daily_deal(GOLF, today())), today() if named else None).code)
    player.press("Watch")
    if named:
        assert not player.state.watched
        player.press("Use Help")
    assert player.state.watched
    player.keys("Esc")
    player.navigator.open_daily(GOLF, today())
    player.wait_until(lambda: player.record.day)
    assert (player.record.ranked, player.record.hints) == (True, 1)


def test_a_code_that_calls_the_ranked_deal_a_board_still_asks_and_marks_it(player):
    player.navigator.open_daily(GOLF, today())
    player.wait_until(lambda: player.record.ranked)
    ranked, code = player.record, Replay(careless_game(player.position)).code
    player.keys("Ctrl+1")
    paste(player, code)
    player.press("Play This Deal")
    assert player.record.id == ranked.id
    paste(player, code)
    player.press("Watch")
    player.press("Use Help")
    assert (player.record.id, player.record.hints) == (ranked.id, 1)


def test_watching_a_finished_game_of_todays_daily_marks_the_one_that_is_open(player):
    player.navigator.open_daily(GOLF, today())
    player.wait_until(lambda: player.record.ranked)
    imported = replace(player.record, id="0" * 32, game=careless_game(player.position)).given_up()
    player.navigator.watch(imported)
    assert player.record.hints == 1


def test_a_daily_that_has_not_begun_and_a_damaged_code_are_refused_with_the_cause(player):
    tomorrow = today() + ONE_DAY
    early = Replay(Game((daily_deal(GOLF, tomorrow),)), tomorrow).code
    for text, cause in ((early, "has not begun"), (FRIENDS.code[:-9], "cut off")):
        paste(player, text)
        assert cause in player.dialog.text()
        player.dialog.accept()


def test_a_saved_game_is_watched_with_pause_step_speed_and_a_slider(player):
    player.deal(FORK)
    player.play(WINNING)
    won = player.record
    player.do(Do.NEXT)
    player.navigator.watch(won)
    assert player.play_screen.status.notes.text() == "Replay"
    player.press("Speed 1×")
    assert consequences.later(player.state).speed == 2
    player.press("Pause")
    assert consequences.later(player.state) is None
    played = player.game.played
    player.keys("Right", "Right", "Left")
    assert player.message == f"Move {played + 1} of 7."
    player.click(player.position.legal_moves[0])
    assert (player.game.played, player.record.game.played) == (played + 1, 0)
    slider = player.play_screen.panel.slider
    assert slider.value() == played + 1
    slider.setValue(6)
    assert (player.message, player.position) == ("Move 6 of 7.", won.game.positions[6])


def test_a_variant_survives_the_next_deal_the_history_and_its_code(player, capsys):
    player.deal(code := DealCode(GOLF.with_variant("wrap"), Level.RANDOM, 7))
    player.click(player.position.legal_moves[0])
    main(["history", "--json"])
    sent = json.loads(capsys.readouterr().out)["replay"]
    assert Replay.find_in(sent)[:2] == (player.game, code)
    player.deal(replace(code, number=8))
    player.do(Do.NEXT)
    assert player.record.rules.variant == "wrap"
    player.desktop.show(Request(replay=sent))
    player.wait_until(lambda: player.dialog)


@pytest.mark.parametrize("variant", ["", "wrap"])
def test_the_ranked_deals_board_asks_and_marks_it_under_any_rule(player, variant):
    player.navigator.open_daily(GOLF, today())
    player.wait_until(lambda: player.record.ranked)
    ranked = player.record
    paste(player, write_board(replace(player.position, rules=GOLF.with_variant(variant))))
    assert player.record.id == ranked.id
    player.press("Use Help")
    assert (player.record.day, player.record.rules.variant) == (None, variant)
    assert player.controller.archive.find(ranked.id).hints == 1


def test_a_friends_game_of_the_ranked_deal_under_another_rule_asks_and_marks_it(player):
    player.navigator.open_daily(GOLF, today())
    player.wait_until(lambda: player.record.ranked)
    wrapping = replace(player.position, rules=GOLF.with_variant("wrap"))
    paste(player, Replay(careless_game(wrapping)).code)
    player.press("Watch")
    player.press("Use Help")
    assert (player.state.watched.rules.variant, player.record.hints) == ("wrap", 1)


def test_a_challenge_names_its_rule_in_the_dialog_the_title_and_the_tip(launch):
    player, code = launch(newcomer=False), DealCode(GOLF.with_variant("wrap"), Level.RANDOM, 7)
    paste(player, Replay(Game((code.deal(),)), code).code)
    title = "Golf (King and Ace are neighbours) – Random, deal 7"
    assert title in [each.text() for each in player.dialog.findChildren(QLabel)]
    player.press("Play This Deal")
    assert player.window.windowTitle() == title
    assert player.message.endswith("King and Ace join.")


def test_compare_has_the_result_that_statistics_has_after_a_restart(player):
    paste(player, FRIENDS.code)
    player.press("Play This Deal")
    player.play(LOSING)
    player.press("Restart")
    player.do(Do.END_GAME)
    player.press("End Game")
    player.press("Compare")
    player.wait_until(lambda: player.dialog)
    assert "2 cards left" in [each.text() for each in player.dialog.findChildren(QLabel)]


def test_who_was_faster_goes_by_the_times_that_are_shown():
    stuck = Record(Game.from_moves(FORK, LOSING))
    own, friend = replace(stuck, seconds=90, dead_end_seconds=10), replace(stuck, seconds=20)
    assert _who_did_better(own, friend) == "The scores are level, and you were faster."


def test_a_practice_win_does_not_pass_for_a_result_to_send(player):
    player.deal(FORK)
    player.play(LOSING)
    player.do(Do.END_GAME)
    player.press("Restart")
    player.play(WINNING)
    assert "Challenge a Friend" not in player.buttons
    player.do(Do.COPY_REPLAY)
    assert "first result" in player.message
    assert Replay.find_in(QApplication.clipboard().text()).game.moves == LOSING
