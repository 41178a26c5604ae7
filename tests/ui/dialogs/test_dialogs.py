import json
import threading

import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QComboBox, QLabel

from aiar_desktop.engine.games import GOLF, RULES
from aiar_desktop.model.request import Request
from aiar_desktop.profile.exchange import reading, writing
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.art.card_art import CAPITAL_HEIGHT, CARD
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.shell.error_reports import ErrorReports
from aiar_desktop.ui.shell.window import SMALLEST
from tests.support.records import entries, record


@pytest.fixture
def statistics(player):
    for game in (record(seconds=65), record(False, number=2), record(rules=GOLF, number=3)):
        player.controller.archive.save(player.record, put_away=[game])
    player.keys("Ctrl+I")
    return player.dialog


def figures(dialog, level="Easy"):
    table = dialog.overview.table
    [at] = (n for n in range(table.columnCount()) if table.horizontalHeaderItem(n).text() == level)
    return {
        table.verticalHeaderItem(n).text(): table.item(n, at).text()
        for n in range(table.rowCount())
    }


@pytest.mark.parametrize("played", [False, True])
def test_every_page_of_the_statistics_opens_on_the_current_game(player, played):
    player.keys("Ctrl+4")
    if played:
        player.win()
    player.keys("Ctrl+I")
    assert player.dialog.game.currentText() == "Tri Peaks"
    assert figures(player.dialog)["Wins"] == ("1" if played else "–")
    for page in range(player.dialog.tabs.count()):
        player.dialog.tabs.setCurrentIndex(page)
        assert not player.dialog.grab().isNull()
    assert player.dialog.achievements.topLevelItem(0).text(0)[0] == "☆★"[played]


def test_statistics_follow_the_chosen_game_and_show_values_on_hover(statistics):
    assert (figures(statistics)["Finished"], figures(statistics)["Win rate"]) == ("2", "50%")
    assert figures(statistics, "Hard")["Finished"] == "–"
    chart = statistics.overview.win_rate
    QTest.qWaitForWindowExposed(statistics)
    QTest.mouseMove(
        statistics.windowHandle(), chart.mapTo(statistics, QPoint(chart.width() - 12, 40))
    )
    assert chart.points[chart.picked].detail.endswith("won 1 of the last 2")
    assert not statistics.grab().isNull()
    statistics.game.setCurrentText("Golf")
    assert figures(statistics)["Best score"] == str(
        record(rules=GOLF, number=3).game.position.score
    )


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
    player.press("Play From Here")
    assert (player.record.rules, player.game.played) == (GOLF, 1)
    player.win()
    assert len(entries(player.controller.archive)) == 3


def test_export_reset_and_import_bring_the_history_back(player, statistics, tmp_path):
    path, before = tmp_path / "mine.json", entries(player.controller.archive)
    statistics.transfer.export_json()
    player.dialog.selectFile(str(path))
    player.dialog.accept()
    player.wait_until(lambda: not statistics.transfer.busy)
    player.press("Reset…")
    assert len(entries(player.controller.archive)) == 3
    player.press("Reset")
    player.wait_until(lambda: not statistics.transfer.busy)
    assert "before-reset" in player.dialog.text()
    player.press("OK")
    assert entries(player.controller.archive) == []
    statistics.transfer.import_file(path)
    player.wait_until(lambda: figures(statistics)["Finished"] == "2")
    assert [game["id"] for game in entries(player.controller.archive)] == [
        game["id"] for game in before
    ]


def test_preferences_apply_at_once_and_are_saved(player, folders):
    player.keys("Ctrl+,")
    before = player.play_screen.grab().toImage()
    player.dialog.findChild(QCheckBox, "four_colours").click()
    assert player.play_screen.grab().toImage() != before
    player.dialog.findChild(QCheckBox, "show_clock").click()
    assert not player.play_screen.status.clock.isVisible()
    player.dialog.findChild(QComboBox, "scheme").setCurrentText("Dark")
    player.wait_until(lambda: theme.current() is theme.DARK)
    assert json.loads(folders.settings.read_text())["scheme"] == "dark"


def test_every_page_of_how_to_play_opens_and_the_keys_are_listed(player):
    player.keys("F1")
    dialog, texts = player.dialog, []
    for page in range(dialog.titles.count()):
        dialog.titles.setCurrentRow(page)
        texts.append(dialog.page.toPlainText())
    assert min(map(len, texts)) > 200
    assert ["know the cards that lie face down" in text for text in texts[:4]] == [False, True] * 2
    assert all(key in texts[-1] for key in ("Ctrl+Z", "F5", "Ctrl+Q", "Esc"))


def test_no_key_is_bound_twice(player):
    keys = [key.toString() for action in player.window.do.values() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))


def test_the_about_box_opens(player):
    player.window.do[Do.ABOUT].trigger()
    assert player.dialog.windowTitle() == "About All in a Row"


def test_the_windows_size_is_remembered_and_a_lost_screen_does_not_hide_it(launch):
    player = launch()
    player.window.resize(SMALLEST[0], 610)
    player.window.move(5000, 3000)
    window = launch().window
    assert window.height() == 610
    assert QApplication.primaryScreen().geometry().contains(window.geometry().center())


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_and_shown_and_the_game_survives(player, folders):
    player.keys("1")
    with ErrorReports(folders.logs):
        for _ in range(3):
            QTimer.singleShot(0, lambda: 1 / 0)
        player.wait_until(lambda: player.dialog)
    assert "ZeroDivisionError" in player.dialog.detailedText()
    assert "ZeroDivisionError" in (folders.logs / "all-in-a-row.log").read_text()
    player.press("OK")
    assert player.dialog is None
    player.win()


def test_a_covered_rank_is_large_in_a_laptops_window(player):
    player.window.resize(1366, 700)
    QTest.qWait(20)
    for rules in RULES.values():
        player.navigator.switch_game(rules)
        assert player.scene.layout.card.width() * CAPITAL_HEIGHT / CARD.width() >= 16


def test_an_import_runs_on_another_thread_and_cancel_adds_nothing(
    player, statistics, tmp_path, monkeypatch
):
    path, reached, cancelled = tmp_path / "mine.json", threading.Event(), threading.Event()
    games = [game | {"id": game["id"][::-1]} for game in entries(player.controller.archive)]
    with path.open("w") as file:
        writing.write_json(games, [], file)
    real = reading._row
    monkeypatch.setattr(
        reading, "_row", lambda game: (reached.set(), cancelled.wait(), real(game))[2]
    )
    statistics.transfer.import_file(path)
    player.wait_until(reached.is_set)
    player.press("Cancel")
    player.desktop.show(Request(game="golf"))  # a second launch must not wait for it
    assert statistics.isVisible()
    cancelled.set()
    player.wait_until(lambda: not statistics.transfer.busy)
    assert (player.dialog, len(entries(player.controller.archive))) == (statistics, 3)


def test_the_second_deck_is_chosen_from_its_preview(player):
    before = player.scene._deck.face(player.position.free_cards[0]).toImage()
    player.keys("Ctrl+,")
    player.press("Traditional deck")
    assert player.scene._deck.face(player.position.free_cards[0]).toImage() != before


def test_a_large_system_font_makes_things_grow_and_clips_no_words(launch, qapp):
    def sizes(player):
        screen = player.play_screen
        return [screen.status.counts.height(), screen.tracker.width(), screen.panel.height()]

    usual, font = sizes(launch()), qapp.font()
    qapp.setFont(QFont(font.family(), 18))
    qapp.setStyleSheet("")
    try:
        player = launch()
        assert all(now > 1.4 * before for now, before in zip(sizes(player), usual, strict=True))
        for action in (
            Do.NEW_GAME,
            Do.DAILY,
            Do.CHOOSE_PUZZLES,
            Do.STATISTICS,
            Do.PREFERENCES,
            Do.HOW_TO_PLAY,
        ):
            player.do(action)
            QTest.qWait(10)
            for each in (
                *player.dialog.findChildren(QLabel),
                *player.dialog.findChildren(QAbstractButton),
            ):
                if each.isVisible() and each.text():
                    wrapped = each.heightForWidth(each.width())
                    assert each.width() >= each.minimumSizeHint().width(), each.text()
                    assert each.height() >= wrapped, each.text()
            player.dialog.reject()
    finally:
        qapp.setFont(font)
        qapp.setStyleSheet("")


def test_the_tables_text_grows_with_the_window(player):
    counter = player.play_screen.status.counts
    usual = counter.fontMetrics().height()
    player.window.resize(2900, 1750)
    player.wait_until(lambda: counter.fontMetrics().height() > 1.8 * usual)
