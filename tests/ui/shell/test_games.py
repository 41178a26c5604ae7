"""Starting, replacing, saving and counting games."""

import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from aiar_desktop import DRAW, deal, read_board, solve, write_board
from aiar_desktop.engine.game import Game
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, GOLF, TRI_PEAKS
from aiar_desktop.levels.catalogue import newest_catalogue
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.model import controller as clock
from aiar_desktop.model.request import Request
from aiar_desktop.profile.settings import Speed
from aiar_desktop.replays.replay import Replay
from aiar_desktop.ui.shell.actions import Do
from tests.support.boards import board
from tests.support.records import entries

TINY = board("6S 5H", "4S")


def begin(player, count=3):
    player.play(solve(player.position).moves[:count])


def outcomes(player):
    return [game["outcome"] for game in entries(player.controller.archive)]


def locked_by_another_program(folders):
    other = sqlite3.connect(folders.games)
    other.execute("BEGIN IMMEDIATE")
    return other


def test_each_game_first_offers_its_own_level(player):
    titles = []
    for keys in ("Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+1"):
        player.keys(keys)
        titles.append(player.window.windowTitle().split(", ")[0])
    assert titles == [
        "Golf – Random",
        "Black Hole – Easy",
        "Tri Peaks – Easy",
        "All in a Row – Easy",
    ]
    assert outcomes(player) == []


def test_the_new_game_screen_deals_a_number_and_its_level_is_remembered(launch):
    player = launch()
    player.keys("Ctrl+N")
    player.press("Golf")
    player.press("Hard")
    QTest.keyClicks(player.dialog.number, "42")
    player.press("Deal")
    assert player.window.windowTitle() == "Golf – Hard, deal 42"
    assert player.position == deal("golf", 42, level="hard")
    player = launch()
    player.window.do[Do.NEXT].trigger()
    assert (player.record.rules, player.record.code.level) == (GOLF, Level.HARD)
    assert player.record.code.number != 42


def test_new_game_by_accident_loses_nothing(player):
    begin(player)
    game = player.game
    player.keys("Ctrl+N")
    assert "will count as lost" in player.dialog.warning.text()
    player.press("Cancel")
    player.window.menus.levels.actions()[2].trigger()
    QTest.keyClick(player.dialog, Qt.Key.Key_Return)
    assert (player.game, outcomes(player)) == (game, ["playing"])
    assert player.window.menus.levels.checkedAction().text() == "Easy"
    player.window.menus.levels.actions()[2].trigger()
    player.press("Give Up")
    assert (player.record.code.level, outcomes(player)) == (Level.HARD, ["lost"])


def test_no_base_deal_returns_until_the_rest_have_been_seen(launch):
    bases = []
    for _ in range(2):
        player = launch(speed=Speed.OFF)
        bases = bases or [player.record.code.base]
        for _ in range(25):
            player.navigator.go_on()
            bases.append(player.record.code.base)
    catalogue = newest_catalogue(ALL_IN_A_ROW, Level.EASY)
    first_step = catalogue.bases_on(1)
    assert sorted(bases[: len(first_step)]) == first_step
    assert bases[len(first_step) :] == bases[: len(bases) - len(first_step)] != []


def test_each_game_waits_where_it_was_left_even_across_a_restart(launch):
    player, games = launch(), {}
    for rules in RULES.values():
        player.deal(DealCode(rules, Level.EASY, 1))
        begin(player)
        player.keys("Ctrl+Z")
        games[rules] = player.game
    player = launch()
    assert player.game == games[rules]
    for keys, rules in (("Ctrl+2", GOLF), ("Ctrl+1", ALL_IN_A_ROW)):
        player.keys(keys)
        assert (player.game, player.record.undos) == (games[rules], 1)
        player.assert_table_is_right()
    assert outcomes(player) == ["playing"] * len(RULES)


def test_resume_then_restart_gives_the_same_deal_and_can_be_taken_back(launch):
    player = launch()
    begin(player)
    game = player.game
    for _ in range(3):
        player = launch()
        player.keys("F5")
        assert player.position == game.start
        player = launch()
        player.keys("Ctrl+Z")
        assert player.game == game


def test_each_game_counts_once(launch):
    player = launch()
    player.deal(TINY)
    player.win()
    player.keys("Ctrl+Z", "Ctrl+Z")
    player = launch()
    assert (player.position, player.play_screen.status.notes.text()) == (TINY, "Practice")
    player.win()
    assert player.scene.celebrating
    player.press("Next Deal")
    player.win()
    assert outcomes(player) == ["won", "won"]
    assert entries(player.controller.archive)[0]["undos"] == 0


def test_replayed_and_hopeless_deals_are_marked(player):
    hopeless = next(n for n in range(1, 50) if not solve(deal("all-in-a-row", n)).winnable)
    for _ in range(3):
        player.deal(DealCode(ALL_IN_A_ROW, Level.RANDOM, hopeless))
        player.click(player.position.free_cards[0])
    player.wait_until(lambda: not player.controller.archive.unappraised())
    marks = [(game["winnable"], game["repeat"]) for game in entries(player.controller.archive)]
    assert marks == [(False, False), (False, True), (None, True)]


def test_the_game_goes_on_says_so_and_saves_when_it_can(launch, folders):
    player = launch()
    other = locked_by_another_program(folders)
    begin(player)
    game = player.game
    player.keys("Ctrl+2", "Ctrl+1")
    assert player.game == game
    assert player.play_screen.status.alarm.isVisible()
    other.close()
    player.wait_until(lambda: not player.play_screen.status.alarm.isVisible())
    assert launch().game == game


def test_the_player_is_told_of_damaged_files(launch, folders):
    for path in (folders.settings, folders.games):
        path.parent.mkdir(parents=True)
        path.write_text("{<b>cut off")
    player = launch()
    assert "settings.damaged-1.json" in player.dialog.text()
    assert "games.damaged-1.sqlite" in player.dialog.text()


class FakeTime:
    now = 0.0

    def passes(self, player, seconds):
        for _ in range(seconds):
            self.now += 1
            player.controller.clock._tick()


@pytest.fixture
def time(monkeypatch):
    fake = FakeTime()
    monkeypatch.setattr(clock, "monotonic", lambda: fake.now)
    return fake


BREAKS = {
    "pause": (lambda player: player.keys("p"), lambda player: player.keys("p")),
    "minimise": (
        lambda player: player.window.showMinimized(),
        lambda player: player.window.showNormal(),
    ),
    "dialog": (lambda player: player.keys("F1"), lambda player: player.press("Close")),
    "review": (
        lambda player: (player.keys("r"), player.press("Use Help")),
        lambda player: player.keys("Esc"),
    ),
}


@pytest.mark.parametrize(("stop", "go_on"), BREAKS.values(), ids=BREAKS)
def test_a_break_adds_no_time(time, launch, stop, go_on):
    player = launch()
    time.passes(player, 30)
    begin(player)
    time.passes(player, 5)
    stop(player)
    time.passes(player, 60)
    go_on(player)
    player.wait_until(lambda: player.state.clock_runs)
    time.passes(player, 2)
    assert player.play_screen.status.clock.text() == "0:07"
    assert launch().controller.clock.seconds == 7


def test_neither_the_system_clock_nor_sleep_adds_time(time, player, monkeypatch):
    begin(player)
    time.passes(player, 5)
    monkeypatch.setattr("time.time", lambda: 4e9)
    time.now += 3600
    player.win()
    assert player.record.seconds == 5


def test_while_paused_the_cards_are_hidden_and_cannot_be_played(player):
    player.deal(TINY)
    player.keys("p", "5", "h")
    player.click("5H")
    assert (
        player.game.played,
        player.record.hints,
        player.play_screen.tracker_slot.tracker.counts,
    ) == (
        0,
        0,
        [],
    )
    assert not any(item.face_up for item in player.scene.cards.values() if item.isVisible())
    player.press("Resume")
    player.assert_table_is_right()


def test_a_board_and_a_deal_code_go_through_the_clipboard(player):
    code = player.record.code
    player.keys("Ctrl+C")
    assert read_board(QApplication.clipboard().text()) == code.deal()
    player.keys("Ctrl+Shift+C", "Ctrl+2")
    QApplication.clipboard().setText(f"Try {QApplication.clipboard().text().upper()}!")
    player.keys("Ctrl+V")
    assert player.record.code == code
    QApplication.clipboard().setText(write_board(TINY).lower())
    player.keys("Ctrl+V")
    assert (player.position, player.window.windowTitle()) == (TINY, "All in a Row – imported board")


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # Qt 6.8 has no other constructor
def test_a_board_is_saved_opened_and_dropped(player, tmp_path):
    path, start = tmp_path / "my board.txt", player.position
    for keys in ("Ctrl+S", "Ctrl+O"):
        player.keys(keys)
        player.dialog.selectFile(str(path))
        player.dialog.accept()
        assert player.position == start
        player.keys("Ctrl+2")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    rest = (Qt.DropAction.CopyAction, data, player.LEFT, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(player.pile, *rest), QDropEvent(QPointF(player.pile), *rest)):
        QApplication.sendEvent(player.window.windowHandle(), event)
    assert player.position == start


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Foundations: <b>", "Line 1: unknown card '<b>'"), ("golf-easy-0", "Deal numbers run")],
)
def test_a_failed_import_leaves_the_game_as_it_was(player, text, cause):
    begin(player)
    game = player.game
    QApplication.clipboard().setText(text)
    player.keys("Ctrl+V")
    assert cause in player.dialog.text()
    assert {each.textFormat() for each in player.dialog.findChildren(QLabel)} == {
        Qt.TextFormat.PlainText
    }
    assert (player.game, outcomes(player)) == (game, ["playing"])


def test_a_number_from_the_command_line_means_random_and_resumes_that_deal(player):
    player.desktop.show(Request(game="golf", number=9))
    assert player.position == deal("golf", 9)
    begin(player)
    player.desktop.show(Request(game="golf", number=9))
    assert (player.game.played, player.dialog) == (3, None)


def test_a_second_launch_withdraws_a_question_about_the_game_it_replaces(player):
    begin(player)
    player.window.do[Do.END_GAME].trigger()
    player.desktop.show(Request(game="golf"))
    assert (player.dialog, outcomes(player)) == (None, ["playing"])


def test_quitting_while_nothing_is_saved_asks_first(player, folders):
    with closing(locked_by_another_program(folders)):
        begin(player)
        player.keys("Ctrl+Q")
        assert player.window.isVisible()
        player.press("Quit")
        assert not player.window.isVisible()


def test_one_games_time_is_never_written_to_the_game_switched_to(time, player):
    begin(player)
    time.passes(player, 5)
    player.keys("Ctrl+3")
    begin(player)
    time.passes(player, 60)
    player.keys("p", "Ctrl+1")
    assert player.record.seconds == 5


@pytest.mark.parametrize(("typed", "code"), [("17", "easy-17"), ("2-17", "easy2-17")])
def test_a_number_without_an_edition_means_the_first(player, typed, code):
    player.keys("Ctrl+N")
    QTest.keyClicks(player.dialog.number, typed)
    player.press("Deal")
    assert str(player.record.code) == f"all-in-a-row-{code}"
    assert player.window.windowTitle() == f"All in a Row – Easy, deal {typed}"


def test_an_extra_enter_after_a_win_deals_nothing(launch):
    player = launch(speed=Speed.OFF)
    player.deal(TINY)
    player.keys("Right", "Return", "Return", "Return", "Return")
    assert player.position.is_won


def test_forced_moves_play_themselves_and_are_no_hint(launch):
    player = launch(finish_forced=True)
    player.deal(board("8D 7C 6S 5H", "4S"))
    player.click("5H")
    player.wait_until(lambda: player.position.is_won)
    assert (outcomes(player), player.record.hints) == (["won"], 0)


def test_a_pause_outlasts_a_switch_of_game_and_a_quit(launch):
    player = launch()
    player.keys("Ctrl+2", "d", "p", "Ctrl+1")
    player.assert_table_is_right()
    assert not player.state.paused
    player.keys("Ctrl+2")
    player = launch()
    assert player.buttons == ["Resume"]
    player.assert_table_is_right()


def test_tri_peaks_says_which_rule_holds_and_keeps_it(launch):
    for level, words in (
        (Level.EASY, "King and Ace join"),
        (Level.HARD, "King and Ace do not join"),
    ):
        player = launch()
        player.deal(code := DealCode(TRI_PEAKS, level, 1))
        player.keys("d", "Ctrl+C")
        player = launch()
        assert player.play_screen.status.notes.text() == words
        player.window.boards.paste()
        player.press("Give Up")
        assert player.position == code.deal().play(DRAW)
        assert launch().play_screen.status.notes.text() == words


def test_pasting_nothing_says_what_to_copy(player):
    QApplication.clipboard().clear()
    player.keys("Ctrl+V")
    assert (player.dialog, player.message) == (None, "Copy a board or a code first.")


def test_bare_cards_are_read_as_the_game_on_the_table_and_any_other_reading_is_told(player):
    cards = " ".join(map(str, deal("accordion", 1).cards))
    for key, name, note in (("5", "accordion", False), ("1", "tri-peaks", True)):
        player.keys(f"Ctrl+{key}")
        QApplication.clipboard().setText(cards)
        player.do(Do.PASTE)
        assert (player.record.rules.name, "Read as" in player.message) == (name, note)


def test_a_file_may_hold_a_friends_code(player, tmp_path):
    path = tmp_path / "from a friend.txt"
    path.write_text(f"Beat this: {Replay(Game((TINY,))).code}", encoding="utf-16")
    player.window.boards.open_file(path)
    player.wait_until(lambda: player.dialog)
    assert "stay hidden" in player.dialog.verdict.text()
