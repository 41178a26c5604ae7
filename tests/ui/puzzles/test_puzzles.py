import re

import pytest

from aiar_desktop import solve
from aiar_desktop.daily.days import today
from aiar_desktop.model.request import Request
from aiar_desktop.play.dealing import review_saved
from aiar_desktop.profile.puzzles import rated_tries
from aiar_desktop.profile.settings import Speed
from aiar_desktop.puzzles.catalogue import number_of_the_day, puzzle
from aiar_desktop.puzzles.lesson import FIRST, LAST_CARD, LESSONS, PAGES
from aiar_desktop.ui.shell.actions import Do
from tests.support.records import entries, record


@pytest.fixture
def player(launch):
    return launch(speed=Speed.OFF)


def test_a_run_of_puzzles_needs_no_dialog_and_leaves_the_game_alone(player):
    player.play(solve(player.position).moves[:3])
    game = player.game
    player.keys("Ctrl+P")
    for solved in (1, 2, 3):
        player.win()
        speech = player.play_screen.result_card.speech
        assert speech.startswith("Solved! Your rating is ")
        assert (f"{solved} puzzles in a row" in speech) == (solved > 1)
        player.press("Next Puzzle")
        assert (player.dialog, player.game.played) == (None, 0)
    player.keys("Ctrl+I")
    assert "3 of 3" in player.dialog.puzzles.solved.accessibleName()
    assert len(player.dialog.puzzles.chart.points) == 3
    player.press("Close")
    player.press("Back to My Game")
    assert player.game == game
    assert [each["outcome"] for each in entries(player.controller.archive)] == ["playing"]


def test_a_wrong_move_is_explained_and_the_second_try_is_not_rated(launch):
    player = launch(speed=Speed.OFF)
    player.desktop.show(Request(puzzle=1))
    player.click(next(move for move in player.position.legal_moves if move != puzzle(1).line[0]))
    player.think()
    assert re.fullmatch(r"That loses\. .+ Your rating is \d+ \(−\d+\)\.", player.message)
    player = launch()
    player.think()
    player.press("Try Again")
    assert player.position == puzzle(1).position
    player.win()
    assert "rating" not in player.play_screen.result_card.speech


def test_the_puzzle_of_the_day_is_on_the_daily_screen(player):
    player.keys("Ctrl+D")
    player.press("Open the Puzzle")
    assert player.position == puzzle(number_of_the_day(today())).position
    player.win()
    player.keys("Ctrl+D")
    assert player.dialog.puzzle.text().endswith("Solved!")


def test_the_lesson_is_offered_once_played_through_and_counts_for_nothing(player):
    start = player.position
    player.press("Two-Minute Lesson")
    pages = [PAGES[index] for index in FIRST.pages]
    for page in pages:
        assert str(page.task) in player.message
        if page.played:
            player.press("Undo")
        player.win()
        player.press("Start Playing" if page is pages[-1] else "Next Step")
    assert (player.position, entries(player.controller.archive)) == (start, [])
    assert "Two-Minute Lesson" not in player.buttons
    player.do(Do.LESSON)
    player.press("Skip the Lesson")
    assert player.position == start


def test_a_lesson_is_offered_once_when_three_mistakes_call_for_it(launch):
    player = launch(speed=Speed.OFF, newcomer=False)
    archive, offered = player.controller.archive, []
    for number in range(1, 5):
        archive.save(player.record, put_away=[lost := record(won=False, number=number)])
        found = {"winnable": True, "fatal": 2, "reason": "last-card", "mistakes": "2:last-card"}
        archive.appraise({"id": lost.id, **found})
        player.do(Do.NEXT)
        offered.append("Take the Lesson" in player.buttons)
        if offered[-1]:
            start = player.position
            player.press("Take the Lesson")
            assert player.record.lesson.index == LAST_CARD.pages[0]
            player.press("Skip the Lesson")
            assert player.position == start
    assert offered == [False, False, True, False]


def test_each_later_lesson_can_be_played_through_from_the_menu(launch):
    player = launch(speed=Speed.OFF)
    start = player.position
    for action, lesson in zip(player.window.menus.lessons.actions(), LESSONS[1:], strict=True):
        action.trigger()
        for page in lesson.pages:
            assert str(PAGES[page].task) in player.message
            player.win()
            player.do(Do.NEXT)
        assert player.position == start


def test_a_skipped_puzzle_is_no_miss_and_a_hinted_one_is_never_rated_afterwards(player):
    for number, touch in ((40, lambda: player.click(puzzle(40).line[0])), (41, player.hint)):
        player.desktop.show(Request(puzzle=number))
        touch()
        player.keys("n")
        player.desktop.show(Request(puzzle=number))
        player.win()
    assert player.controller.archive.games_file.read(rated_tries) == []


def test_a_game_reviewed_during_the_lesson_is_marked_as_hinted(player):
    player.click(player.position.legal_moves[0])
    game = player.record
    player.do(Do.LESSON)
    player.run(review_saved, record=game)
    player.press("Use Help")
    assert player.controller.archive.find(game.id).hints == 1
