from PySide6.QtWidgets import QApplication

from aiar_desktop.daily.days import today
from aiar_desktop.games.one_pile.rules import GOLF
from aiar_desktop.replays.replay import Replay
from aiar_desktop.ui.shell.actions import Do
from tests.support.records import entries, record


def test_the_history_sorts_filters_and_plays_a_game_again(player, statistics):
    statistics.tabs.setCurrentWidget(page := statistics.history)
    for numbers in ([1, 2], [2, 1]):
        page.sort_button.menu().actions()[3].trigger()
        assert [row["number"] for row in page.history.rows] == numbers
    page.outcome.setCurrentText("Lost")
    assert [row["number"] for row in page.history.rows] == [2]
    player.press("Play Again")
    assert (player.record.code.number, player.record.repeat, player.game.played) == (2, True, 0)


def test_a_game_from_the_history_is_reviewed_without_touching_the_one_in_progress(
    player, statistics
):
    mine = player.record
    statistics.game.setCurrentText("Golf")
    statistics.tabs.setCurrentWidget(statistics.history)
    player.press("Review")
    assert player.window.windowTitle() == "Golf – Easy, deal 3"
    player.assert_table_is_right()
    assert player.record == mine
    player.keys("Home", "Right")
    player.do(Do.PLAY_FROM_HERE)
    assert (player.record.rules, player.game.played) == (GOLF, 1)
    player.win()
    assert len(entries(player.controller.archive)) == 3


def test_a_game_from_the_history_is_copied_as_a_code_and_watched(player, statistics):
    mine, golf = player.record, record(rules=GOLF, number=3).game
    statistics.game.setCurrentText("Golf")
    statistics.tabs.setCurrentWidget(statistics.history)
    player.press("Copy Code")
    assert Replay.find_in(QApplication.clipboard().text()).game.moves == golf.moves
    player.press("Watch")
    assert (player.dialog, player.state.playback.line.line) == (None, golf.moves)
    assert player.record.id == mine.id


def test_an_open_ranked_game_has_no_code_to_copy(player):
    player.navigator.open_daily(GOLF, today())
    player.wait_until(lambda: player.record.ranked)
    player.keys("d", "Ctrl+I")
    player.dialog.tabs.setCurrentWidget(player.dialog.history)
    QApplication.clipboard().setText("as it was")
    player.press("Copy Code")
    assert (len(player.dialog.history.history.rows), player.record.hints) == (1, 0)
    assert QApplication.clipboard().text() == "as it was"
