import json

import pytest
from PySide6.QtCore import QPoint, QRectF, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox

from aiar_desktop.engine.games import GAMES, GOLF
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.art.card_art import CAPITAL_HEIGHT, CARD
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.shell.error_reports import ErrorReports
from aiar_desktop.ui.shell.window import SMALLEST
from aiar_desktop.ui.table.layouts import Layout
from tests.support.records import entries, record


@pytest.fixture
def statistics(player):
    for game in (record(seconds=65), record(False, number=2), record(rules=GOLF, number=3)):
        player.controller.archive.save("elsewhere", game)
    player.keys("Ctrl+I")
    return player.dialog


def figures(dialog):
    return {name: figure.text() for name, figure in dialog.overview.figures.items()}


def test_statistics_start_with_a_friendly_page(player):
    player.keys("Ctrl+I")
    assert not player.dialog.tabs.isVisible()


def test_statistics_follow_the_chosen_game_and_show_values_on_hover(statistics):
    assert (figures(statistics)["Played"], figures(statistics)["Win rate in finished games"]) == (
        "3",
        "67%",
    )
    chart = statistics.overview.win_rate
    QTest.qWaitForWindowExposed(statistics)
    QTest.mouseMove(
        statistics.windowHandle(), chart.mapTo(statistics, QPoint(chart.width() - 12, 40))
    )
    assert chart.points[chart.picked].detail.endswith("won 2 of the last 3")
    assert not statistics.grab().isNull()
    statistics.game.setCurrentText("Golf")
    assert figures(statistics)["Best score"] == str(
        record(rules=GOLF, number=3).game.position.score
    )


def test_the_history_sorts_filters_and_plays_a_game_again(player, statistics):
    statistics.tabs.setCurrentIndex(1)
    for numbers in ([1, 2, 3], [3, 2, 1]):
        statistics.sort_button.menu().actions()[3].trigger()
        assert [row["number"] for row in statistics.history.rows] == numbers
    statistics.outcome.setCurrentText("Lost")
    assert [row["number"] for row in statistics.history.rows] == [2]
    player.press("Play Again")
    assert (player.record.code.number, player.record.repeat, player.game.played) == (2, True, 0)


def test_a_game_from_the_history_is_reviewed_without_touching_the_one_in_progress(
    player, statistics
):
    mine = player.record
    statistics.tabs.setCurrentIndex(1)
    player.press("Review")
    assert player.window.windowTitle() == "Golf – Easy #3"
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
    player.press("Reset…")
    assert len(entries(player.controller.archive)) == 3
    player.press("Reset")
    assert "before-reset" in player.dialog.text()
    player.press("OK")
    assert entries(player.controller.archive) == []
    statistics.transfer.import_file(path)
    player.wait_until(lambda: figures(statistics)["Played"] == "3")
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
    assert "Hints know the order of the stock" in texts[1]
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
    for rules in GAMES.values():
        player.controller.switch_to(rules)
        assert player.scene.layout.card.width() * CAPITAL_HEIGHT / CARD.width() >= 16


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("size", [(670, 400), (1240, 540), (1800, 900), (700, 1500)])
@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_columns_fit_never_overlap_and_lie_on_whole_pixels(rules, size, ratio):
    area = QRectF(110, 30, *size)
    layout = Layout(rules, area, ratio)
    last = rules.column_height - 1
    rects = [
        layout.in_column(at, 0).united(layout.in_column(at, last)) for at in range(rules.columns)
    ]
    rects += [layout.on_pile().united(layout.on_pile(50, 51)), layout.in_stock(15)][
        : 1 + rules.has_stock
    ]
    for index, rect in enumerate(rects):
        assert area.contains(rect)
        assert not any(rect.intersects(other) for other in rects[:index])
        assert rect.x() * ratio == pytest.approx(round(rect.x() * ratio))
