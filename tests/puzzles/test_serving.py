import time
from dataclasses import replace
from functools import partial
from itertools import pairwise

import pytest

from aiar_desktop import solve
from aiar_desktop.engine.game import Game
from aiar_desktop.profile import puzzles
from aiar_desktop.profile.record import Record
from aiar_desktop.puzzles import catalogue
from aiar_desktop.puzzles.choice import Choice, Standing
from aiar_desktop.puzzles.themes import idea_of
from builders.puzzles.build import as_released
from tests.support.boards import board, moves
from tests.support.records import appraise, opened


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


def test_a_mistake_that_was_put_right_in_the_game_rests_first(archive, monkeypatch):
    wrong = Game.from_moves(board("9C 8D 7H 6S / 7C 6D / 5H", "4S"), moves("5H 6S 7H 8D"))
    back = wrong.at(3)
    won = Game.from_moves(wrong.start, (*back.moves, *solve(back.position).moves))
    record = Record(wrong.at(0)).moved(wrong, False).moved(back, True)
    archive.save(record.moved(won, False))
    appraise(archive)
    assert next_after(archive, None).puzzle.number
    later = time.time() + 4 * 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    assert next_after(archive, None).game.start == back.position


def next_after(archive, last, choice=None):
    return archive.games_file.read(partial(puzzles.next_puzzle, last=last, choice=choice))


def test_correcting_a_puzzles_rating_leaves_the_players_alone(archive):
    released = as_released()[538]
    assert released.rating - catalogue.puzzle(539).rating > 1000
    tried = puzzles.numbered_puzzle(539)
    archive.save(finished(tried, True, origin=replace(tried.origin, rating=released.rating)))
    assert archive.games_file.read(puzzles.player_rating) == 720


@pytest.mark.parametrize("wins", [0, 12])
def test_ideas_take_turns(archive, wins):
    last, ideas = None, []
    for turn in range(wins + 12):
        last = next_after(archive, last)
        ideas.append(idea_of(last.puzzle.theme))
        archive.save(finished(last, turn < wins or turn % 2 == 0))
    assert all(one != other for one, other in pairwise(ideas))
    assert len(set(ideas)) >= 3


def test_next_puzzle_keeps_to_a_theme_and_difficulty(archive):
    last = None
    for _ in range(5):
        last = next_after(archive, last, Choice("buried", "hard"))
        assert (last.puzzle.theme, 1200 <= last.puzzle.rating < 1700) == ("buried", True)
        archive.save(finished(last, solved=True))


def test_misses_are_tried_again_until_solved_without_help(archive):
    for number, solved, fields in (
        (1, False, {}),
        (2, True, {"hints": 1}),
        (3, True, {}),
        (4, False, {"skipped": True}),
    ):
        archive.save(finished(puzzles.numbered_puzzle(number), solved, **fields))
    results = archive.games_file.read(puzzles.results)
    assert results == {1: "missed", 2: "missed", 3: "solved", 4: "skipped"}
    rating, last, served = archive.games_file.read(puzzles.player_rating), None, []
    for _ in range(2):
        served.append(last := next_after(archive, last, Choice(result=Standing.MISSED)))
        archive.save(finished(last, solved=True))
    assert {(each.puzzle.number, each.repeat) for each in served} == {(1, True), (2, True)}
    assert archive.games_file.read(puzzles.player_rating) == rating
    assert next_after(archive, last, Choice(result=Standing.MISSED)).puzzle.number > 4
