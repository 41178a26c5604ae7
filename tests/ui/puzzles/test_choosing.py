import pytest

from aiar_desktop.model.request import Request
from aiar_desktop.profile.settings import Speed
from aiar_desktop.puzzles.catalogue import puzzle


@pytest.fixture
def player(launch):
    return launch(speed=Speed.OFF)


def choose(box, value):
    box.setCurrentIndex(box.findData(value))


def test_a_theme_and_difficulty_hold_until_puzzles_is_opened_as_usual(player):
    player.keys("Ctrl+Shift+P")
    player.press("Two of a rank")
    choose(player.dialog.band, "very-hard")
    player.press("Start Puzzle")
    for _ in range(3):
        found = player.record.puzzle
        assert (player.dialog, found.theme, found.rating >= 1700) == (None, "equal", True)
        player.keys("n")
    player.keys("Ctrl+P", "n")
    assert (player.dialog, player.record.puzzle.rating < 1000) == (None, True)


def test_a_miss_is_listed_until_it_is_solved_and_its_retry_is_not_rated(player):
    player.desktop.show(Request(puzzle=1))
    player.click(next(move for move in player.position.legal_moves if move != puzzle(1).line[0]))
    player.think()
    player.keys("Ctrl+Shift+P")
    player.press("Those I missed")
    player.press("Start Puzzle")
    assert player.position == puzzle(1).position
    assert "this try is not rated" in player.message
    player.win()
    assert "rating" not in player.message
    player.keys("Ctrl+Shift+P")
    assert player.dialog.none_fits.isVisible()
    assert not player.dialog.play.isEnabled()


def test_the_streak_is_shown(player):
    player.keys("Ctrl+P")
    player.win()
    player.keys("Ctrl+Shift+P")
    assert player.dialog.streak.accessibleName() == "Solved in a row: 1."
