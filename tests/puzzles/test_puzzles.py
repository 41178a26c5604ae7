import hashlib
import time
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

import pytest

from aiar_desktop import solve
from aiar_desktop.cli import build_catalogue
from aiar_desktop.engine.game import Game
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.profile import puzzles
from aiar_desktop.profile.record import Record
from aiar_desktop.puzzles import catalogue
from aiar_desktop.puzzles.lesson import LESSON
from aiar_desktop.solver.choose import solver_for
from aiar_desktop.solver.lookahead import longest_run
from tests.support.boards import board, moves
from tests.support.records import appraise, opened

# A promise to players: a puzzle's number means the same puzzle for ever.
RELEASED_FILE = "a45f872d1848cb45"


def test_the_released_puzzles_never_change():
    assert hashlib.sha256(catalogue.PATH.read_bytes()).hexdigest()[:16] == RELEASED_FILE


def test_every_puzzle_has_several_first_moves_of_which_exactly_one_wins():
    every = [catalogue.puzzle(n) for n in range(1, catalogue.puzzle_count() + 1)]
    assert len({each.position for each in every}) == len(every) >= 1000
    for index, each in enumerate(every):
        position, solver = each.position, solver_for(each.position)
        wrong = [position.play(move) for move in position.legal_moves if move != each.line[0]]
        assert 8 <= position.cards_left <= 30
        assert position.replay(each.line).is_won
        assert wrong
        assert not any(map(solver.is_winnable, wrong))
        assert index < catalogue.GENTLE or all(longest_run(after, 3) == 3 for after in wrong)
        dealt = DealCode.find_in(each.source).deal().columns
        assert [
            whole[: len(left)] for whole, left in zip(dealt, position.columns, strict=True)
        ] == [*position.columns]


def test_the_builder_resumes_and_makes_the_shipped_puzzles_again(tmp_path):
    shipped = catalogue.PATH.read_text().splitlines(keepends=True)
    file = tmp_path / "puzzles.jsonl"
    file.write_text("".join(shipped[:35]))
    assert build_catalogue.main(["puzzles", str(file), "--size", "37", "--jobs", "1"]) == 0
    assert file.read_text() == "".join(shipped[:37])


def test_no_puzzle_of_the_day_returns_within_a_year():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(365)]
    assert len(set(map(catalogue.number_of_the_day, days))) == 365


@pytest.mark.parametrize("page", LESSON, ids=lambda page: str(page.title))
def test_every_step_of_the_lesson_can_be_won(page):
    assert solve(page.game().start).winnable
    assert page.game().position.is_dead_end == bool(page.played)


def finished(record, solved, **fields):
    line = solve(record.game.start).moves if solved else ()
    return replace(
        record.moved(Game.from_moves(record.game.start, line), False).given_up(), **fields
    )


@pytest.fixture
def archive(folders):
    with opened(folders) as result:
        yield result


def test_only_a_first_unaided_try_moves_the_rating(archive):
    ratings = []
    for number, solved, hints in (
        (1, True, 1),
        (1, True, 0),
        (2, False, 0),
        (2, True, 0),
        (3, True, 0),
    ):
        archive.save(finished(puzzles.numbered_puzzle(number), solved, hints=hints))
        ratings.append(archive.games_file.read(puzzles.player_rating))
    assert 600 == ratings[0] == ratings[1] > ratings[2] == ratings[3] < ratings[4]


def test_the_next_puzzle_is_new_and_near_the_players_rating(archive):
    last, met = None, set()
    for _ in range(15):
        rating = archive.games_file.read(puzzles.player_rating)
        last = archive.games_file.read(partial(puzzles.next_puzzle, last=last))
        assert abs(last.puzzle.rating - rating) < 200
        met.add(last.puzzle.number)
        archive.save(finished(last, solved=True))
    assert (len(met), rating > 900) == (15, True)


def test_an_own_mistake_comes_back_every_few_days_until_it_is_solved(archive, monkeypatch):
    game = Game.from_moves(board("9C 8D 7H 6S / 7C 6D / 5H", "4S"), moves("5H 6S 7H 8D"))
    archive.save(Record(game.at(0)).moved(game, False).given_up())
    appraise(archive)
    began, due = time.time(), []
    for day, solved in ((0, False), (2, None), (4, True), (30, None)):
        monkeypatch.setattr(time, "time", lambda day=day: began + day * 86_400)
        chosen = archive.games_file.read(partial(puzzles.next_puzzle, last=None))
        due.append(chosen.game.start == game.positions[3])
        if solved is not None:
            archive.save(finished(chosen, solved))
    assert due == [True, False, True, False]
    assert archive.games_file.read(puzzles.player_rating) == 600
