import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea, QTabWidget

from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.rules import GOLF
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.settings import Language
from aiar_desktop.profile.statistics.trend import Measure
from aiar_desktop.puzzles.lesson import LAST_CARD, PAGES
from aiar_desktop.solver.choose import coach_for
from aiar_desktop.ui.look import full_title
from aiar_desktop.ui.shell.actions import Do
from tests.support.records import record


def figures(dialog, level="Easy"):
    dialog.tabs.setCurrentIndex(0)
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
    assert figures(player.dialog).get("Stars") == ("3" if played else None)
    assert player.dialog.tabs.count() == 4
    for page in range(player.dialog.tabs.count()):
        player.dialog.tabs.setCurrentIndex(page)
        assert not player.dialog.grab().isNull()
    first = next(iter(player.dialog.achievements.badges.values())).accessibleName()
    assert first.startswith("First win. Win a game. " + ("Earned" if played else "0 of 1"))


def test_statistics_follow_the_chosen_game_and_show_values_on_hover(statistics):
    assert (figures(statistics)["Finished"], figures(statistics)["Win rate"]) == ("2", "50%")
    assert figures(statistics, "Hard")["Finished"] == "–"
    chart = statistics.overview.charts[Measure.STARS]
    QTest.qWaitForWindowExposed(statistics)
    QTest.mouseMove(
        statistics.windowHandle(), chart.mapTo(statistics, QPoint(chart.width() - 12, 40))
    )
    assert chart.points[chart.picked].detail.endswith("1.5 over 2 games")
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
    page = opened_on(player, games).overview
    assert page.stars.accessibleName() == "Stars: 9. Out of 30"
    assert page.wins.accessibleName() == "Win rate: 50%. 5 of 10 won\n5 wins in a row"
    stars = page.charts[Measure.STARS]
    assert stars.title.text() == "Stars per game: you are getting better"
    assert stars.note.text().endswith("Last 5 games: 1.8. Before: 0.0.")
    assert figures(player.dialog)["Best time"] == "1:07"
    player.dialog.level.setCurrentText("Hard")
    assert page.wins.accessibleName() == "Win rate: –. 0 of 0 won"


def test_the_first_game_already_shows_its_stars_and_then_its_accuracy(player):
    player.win()
    player.keys("Ctrl+I")
    page = player.dialog.overview
    assert [point.value for point in page.charts[Measure.STARS].points] == [3]
    player.wait_until(lambda: page.accuracy.accessibleName().startswith("Accuracy: 100%"))


def test_the_ladder_is_that_of_the_level_played_last_or_chosen(player):
    levels = [Level.EASY, Level.MEDIUM, Level.MEDIUM]
    dialog = opened_on(player, [record(level=each) for each in levels])
    page = dialog.overview
    assert page.step.accessibleName() == "Medium: Step 3 of 5."
    assert [point.value for point in page.ladder.points] == [2, 3]
    dialog.level.setCurrentText("Hard")
    assert page.step.accessibleName() == "Hard: Step 1 of 5."
    dialog.level.setCurrentText("Random")
    assert [each.isVisible() for each in (page.step, page.ladder, page.time)] == [
        False,
        False,
        True,
    ]


def test_all_games_stand_side_by_side_with_the_time_played(player):
    dialog = opened_on(player, [record(seconds=3000), record(rules=GOLF, seconds=900)])
    dialog.game.setCurrentText("All games")
    assert dialog.overview.time.accessibleName() == "Time played: 1 h 5 min. 2 games finished"
    assert figures(dialog, "Golf")["Time played"] == "15 min"
    assert figures(dialog, "Golf")["Longest run"] != figures(dialog, "Accordion")["Longest run"]


def with_mistakes(player, kinds):
    """`kinds` has each game's by its rules."""
    archive = player.controller.archive
    for rules, listed in kinds.items():
        archive.save(player.record, put_away=[game := record(False, rules)])
        archive.appraise({"id": game.id, "fatal": 1, "mistakes": listed})
    player.keys("Ctrl+I")
    player.dialog.tabs.setCurrentWidget(player.dialog.losses)
    return player.dialog.losses


def test_a_kind_of_mistake_is_named_by_the_coach_of_its_own_game(player):
    games = [RULES["calculation"], RULES["heart-to-heart"]]
    page = with_mistakes(player, dict.fromkeys(games, "3:deadlock"))
    names = [str(coach_for(rules).kinds["deadlock"]) for rules in games]
    assert names[0] != names[1]
    for rules, name in zip(games, names, strict=True):
        player.dialog.game.setCurrentText(rules.title)
        assert page.kinds.accessibleName() == f"{name}: 1"
        assert not page.weakness.isVisible()


@pytest.mark.parametrize("wanted", ["Take the Lesson", "Practise with Puzzles"])
def test_the_commonest_mistake_leads_to_its_lesson_and_its_puzzles(player, wanted):
    with_mistakes(player, {player.record.rules: "3:buried 9:last-card 12:last-card"})
    player.wait_until(player.dialog.losses.weakness.isVisible)
    player.press(wanted)
    assert player.dialog is None
    if player.record.puzzle:
        assert (wanted, player.record.puzzle.theme) == ("Practise with Puzzles", "last")
    else:
        assert player.record.game.start == PAGES[LAST_CARD.pages[0]].game().start


@pytest.mark.parametrize("action", [Do.STATISTICS, Do.CHOOSE_PUZZLES])
def test_no_page_needs_to_scroll_sideways_on_half_a_small_screen(launch, action):
    player = launch(language=Language.GERMAN)
    player.controller.archive.save(player.record, put_away=[record(), record(False)])
    player.do(action)
    player.dialog.resize(640, 600)
    tabs = player.dialog.findChild(QTabWidget)
    for page in range(tabs.count()) if tabs else [0]:
        if tabs:
            tabs.setCurrentIndex(page)
        areas = [each for each in player.dialog.findChildren(QScrollArea) if each.isVisible()]
        player.wait_until(
            lambda areas=areas: all(each.widget().width() <= each.width() <= 640 for each in areas)
        )


def test_a_rule_option_has_its_own_figures_and_history(player):
    wrapping = GOLF.with_variant("wrap")
    dialog = opened_on(player, [record(rules=GOLF), record(False, wrapping, number=2)])
    for title, wins in (("Golf", "1"), (full_title(wrapping), "0")):
        dialog.game.setCurrentText(title)
        assert (figures(dialog)["Finished"], figures(dialog)["Wins"]) == ("1", wins)
        dialog.tabs.setCurrentWidget(dialog.history)
        history = dialog.history.history
        assert (history.rowCount(), history.index(0, 1).data()) == (1, title)
