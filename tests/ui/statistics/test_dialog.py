import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from aiar_desktop.daily.days import today
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.rules import GOLF
from aiar_desktop.profile.origin import Daily
from tests.support.records import record


def figures(dialog, level="Easy"):
    dialog.tabs.setCurrentWidget(dialog.figures)
    table = dialog.figures.table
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
    first = next(iter(player.dialog.achievements.badges.values())).accessibleName()
    assert first.startswith("First win. Win a game. " + ("Earned" if played else "0 of 1"))


def test_statistics_follow_the_chosen_game_and_show_values_on_hover(statistics):
    assert (figures(statistics)["Finished"], figures(statistics)["Win rate"]) == ("2", "50%")
    assert figures(statistics, "Hard")["Finished"] == "–"
    chart = statistics.figures.win_rate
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


def opened_on(player, games):
    player.controller.archive.save(player.record, put_away=games)
    player.keys("Ctrl+I")
    return player.dialog


def test_it_opens_on_how_the_player_is_doing_and_whether_they_are_getting_better(player):
    games = [record(False, ended=1e9 + at) for at in range(5)]
    games += [record(ended=2e9 + at, seconds=70 - at, hints=at // 4, undos=1) for at in range(5)]
    overview = opened_on(player, games).tabs.currentWidget()
    tiles = overview.headlines
    assert [t.accessibleName() for t in (tiles.rate, tiles.unhinted, tiles.streak, tiles.best)] == [
        "Win rate: 50%. 5 of 10 won",
        "Wins without hints: 4. Undo allowed",
        "Wins in a row: 5. Your best is 5",
        "Best time: 1:07. Easy",
    ]
    assert overview.win_rate.note.text() == (
        "Yes. You won 5 of your last 5 games, and 0 of the 5 before."
    )
    assert overview.next_badge.accessibleName() == "Next: Ten wins. Win 10 games. 5 of 10"
    player.dialog.level.setCurrentText("Hard")
    assert tiles.rate.accessibleName() == "Win rate: –. 0 of 0 won"


def test_a_rule_option_has_its_own_figures_and_history(player):
    wrapping = GOLF.with_variant("wrap")
    dialog = opened_on(player, [record(rules=GOLF), record(False, wrapping, number=2)])
    titles = [dialog.game.itemText(at) for at in range(dialog.game.count())]
    assert len(titles) == len(RULES) + 1
    for title, wins in (("Golf", "1"), ("Golf (King and Ace are neighbours)", "0")):
        dialog.game.setCurrentText(title)
        assert (figures(dialog)["Finished"], figures(dialog)["Wins"]) == ("1", wins)
        dialog.tabs.setCurrentWidget(dialog.history)
        history = dialog.history.history
        assert (history.rowCount(), history.index(0, 1).data()) == (1, title)


def test_a_lost_daily_is_a_day_in_a_row_here_as_on_the_daily_screen(player):
    daily = figures(opened_on(player, [record(False, origin=Daily(today(), True))]), "Daily")
    assert (daily["Days in a row"], daily["Wins in a row"]) == ("1", "0")
