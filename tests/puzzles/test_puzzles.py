import hashlib
from datetime import date, timedelta

import pytest

from aiar_desktop import solve
from aiar_desktop.games.one_pile.coach import PileCoach, rules_of_thumb
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.puzzles import catalogue
from aiar_desktop.puzzles.lesson import FIRST, LESSONS, PAGES, lesson_of, practice_for
from aiar_desktop.solver.choose import solver_for
from aiar_desktop.solver.lookahead import longest_run
from builders import catalogue as build_catalogue
from builders.puzzles.build import as_released, label_of
from builders.puzzles.endgame import Endgame
from builders.puzzles.ideas import plausible_moves
from tests.support.boards import board

# A promise to players: a puzzle's number means the same puzzle for ever.
RELEASED_FILES = ["a45f872d1848cb45", "768de5f803609517"]
GENTLE = 36
"""So many come first in which a wrong move may show itself at once."""


def test_the_released_puzzles_never_change():
    digests = [hashlib.sha256(file.read_bytes()).hexdigest()[:16] for file in catalogue.FILES]
    assert digests == RELEASED_FILES


def test_every_puzzle_has_several_first_moves_of_which_exactly_one_wins():
    every = [catalogue.puzzle(n) for n in range(1, catalogue.puzzle_count() + 1)]
    assert len({each.source for each in every}) == len(every) >= 1500
    for index, each in enumerate(every):
        position, solver = each.position, solver_for(each.position)
        wrong = [position.play(move) for move in position.legal_moves if move != each.line[0]]
        assert 8 <= position.cards_left <= 30
        assert position.replay(each.line).is_won
        assert wrong
        assert not any(map(solver.finds_win, wrong))
        assert not GENTLE <= index < 1000 or all(longest_run(after, 3) == 3 for after in wrong)
        dealt = DealCode.find_in(each.source).deal().columns
        assert [
            whole[: len(left)] for whole, left in zip(dealt, position.columns, strict=True)
        ] == [*position.columns]


def test_the_builder_resumes_and_makes_the_shipped_puzzles_again(tmp_path):
    shipped = catalogue.FILES[-1].read_text().splitlines(keepends=True)
    file = tmp_path / "puzzles.jsonl"
    file.write_text("".join(shipped[:2]))
    assert build_catalogue.main(["puzzles", str(file), "--size", "4", "--jobs", "1"]) == 0
    assert file.read_text() == "".join(shipped[:4])


def test_most_later_puzzles_offer_three_plausible_moves_and_none_falls_to_counting():
    later = as_released()[1000:]
    plausible = [len(plausible_moves(Endgame.of(each.position))) for each in later]
    assert min(plausible) >= 2
    assert sum(count >= 3 for count in plausible) > 0.75 * len(later)
    assert {each.theme for each in later} == {"equal", "dig", "last", "buried"}


def test_the_shipped_ratings_and_themes_are_the_builders():
    assert len(catalogue.labels()) == catalogue.puzzle_count()
    for number in range(1, catalogue.puzzle_count(), 25):
        assert label_of(catalogue.puzzle(number).position) == catalogue.labels()[number]


def test_puzzles_that_counting_solves_on_sight_are_rated_below_one_that_needs_thought():
    ratings = [catalogue.puzzle(number).rating for number in (700, 750, 539, 998, 950)]
    assert max(ratings[:4]) < 900 < 1100 < ratings[4]


@pytest.mark.parametrize(
    ("theme", "columns", "top"),
    [
        ("turning", "8H / 7C / 6D / 5S", "7H"),
        ("stranded", "8D 9C 8H / 7C / 6D / 5S", "7H"),
        ("buried", "AD / 4C 7S 9H / 3S TD 9D / KS 6S / AC 2C / 5D / 8S", "8D"),
        ("dig", "QS AC JH TS / 2D KC / QC / 9H / KD AS 2S / TH / 8C JD 3S", "9S"),
        ("last", "8C / 7S 6S / 5C 4S 8H / 3C / 4H / 5S / 7H / 6H", "7D"),
        ("equal", "2C JD / AS 8H / 5S 3D / KC / 6S 7D / QD TD 7H / 9D / 4C", "6C"),
    ],
)
def test_each_theme_is_recognised(theme, columns, top):
    assert label_of(board(columns, top)).theme == theme


def test_a_date_keeps_the_puzzle_that_it_was_released_with():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(4)]
    assert list(map(catalogue.number_of_the_day, days)) == [850, 311, 510, 770]


def test_no_puzzle_of_the_day_returns_within_a_year():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(365)]
    assert len(set(map(catalogue.number_of_the_day, days))) == 365


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.title))
def test_every_step_of_a_lesson_can_be_won(page):
    assert solve(page.game().start).winnable
    assert page.game().position.is_dead_end == bool(page.played)


def test_the_first_lesson_keeps_the_indexes_that_saved_games_hold():
    assert {lesson_of(index) for index in range(7)} == {FIRST} != {lesson_of(7)}
    assert (str(PAGES[0].title), str(PAGES[6].title)) == ("The goal", "Undo")


@pytest.mark.parametrize("page", PAGES[len(FIRST.pages) :], ids=lambda page: str(page.title))
def test_a_later_lesson_begins_with_a_real_choice_that_the_coach_explains(page):
    start = page.game().start
    losing = [move for move in start.legal_moves if not solve(start.play(move)).wins]
    assert losing
    for move in losing:
        favoured = rules_of_thumb.ranked(start)[0]
        assert PileCoach().plain_reason(start.play(move)) or favoured not in losing


def test_each_later_lesson_answers_some_kind_of_mistake():
    offered = {practice.lesson for kind in PileCoach.kinds if (practice := practice_for(kind))}
    assert offered == set(LESSONS) - {FIRST}
    assert [kind for kind in PileCoach.kinds if not practice_for(kind)] == ["no-order"]
