"""A game split into choices and luck: on the command line, and in the history."""

import json
from datetime import date

import pytest

from aiar_desktop import DRAW, deal, odds, write_board
from aiar_desktop.cli.main import main
from aiar_desktop.daily.days import daily_deal
from aiar_desktop.engine.game import Game
from aiar_desktop.games.one_pile.rules import GOLF
from aiar_desktop.odds.review import clears_without_waiting, points_given_up
from aiar_desktop.profile.record import Record
from aiar_desktop.profile.statistics.queries import Scope
from aiar_desktop.profile.statistics.trend import Measure, results
from tests.support.boards import board, careless_game, moves
from tests.support.records import appraise, opened

KEEP_THE_SEVEN = board("7S / TD 9D 8D QC", "6C", "KH 6H 6D", GOLF)


@pytest.fixture
def run(tmp_path, capsys):
    def command(name, position, *words):
        (path := tmp_path / "board.txt").write_text(write_board(position))
        status = main([name, str(path), *map(str, words)])
        return status, *capsys.readouterr()

    return command


def test_odds_prints_every_move(run):
    answer = json.loads(run("odds", KEEP_THE_SEVEN, "--json")[1])
    assert (answer["game"], answer["best"]) == ("golf", "draw")
    assert answer["moves"] == {str(m): p._asdict() for m, p in odds(KEEP_THE_SEVEN).moves.items()}
    assert "Draw. The Seven of Spades would strand" in run("odds", KEEP_THE_SEVEN)[1]


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (deal("black-hole", 1), "Black Hole has no hidden cards"),
        (board("9S", "4C", "", GOLF), "the game is finished: no move is left"),
        (board("", "4C", "9S", GOLF), "the game is finished: it is won"),
    ],
)
def test_odds_says_when_there_are_none(run, position, cause):
    status, out, error = run("odds", position, "--json")
    assert (status, out) == (2, "")
    assert cause in error


def test_errors_and_luck_add_up_to_the_score(run):
    game = careless_game(careless_game(deal("golf", 2), most=18).position)
    steps = json.loads(run("review", game.start, *game.moves, "--json")[1])["steps"]
    errors, luck = ([step[name] for step in steps] for name in ("error", "luck"))
    assert min(errors) >= 0
    assert {move for move, each in zip(game.moves, luck, strict=True) if each} == {DRAW}
    first_draw = game.moves.index(DRAW)  # within a run, the last estimate stands
    expected = max(odds(game.positions[first_draw]).moves.values()).score
    later = sum(luck) - sum(errors[first_draw:])
    assert expected + later == pytest.approx(game.position.score, abs=0.01)
    assert sum(errors) == pytest.approx(points_given_up(game), abs=0.01)


def test_a_review_of_open_cards_has_no_luck(run):
    [step] = json.loads(run("review", board("5H 6S", "7C"), "6S", "--json")[1])["steps"]
    assert step.keys() == {"move", "mark", "cost"}


def test_the_history_keeps_the_points_given_up_in_whole_games_without_hints(folders):
    def ended(line, hints=0):
        game = Game.from_moves(KEEP_THE_SEVEN, moves(line))
        return Record(game.at(0), hints=hints).moved(game, took_back=False).given_up()

    hasty = "7S draw QC draw draw"
    with opened(folders) as archive:
        for record in (ended(hasty), ended("7S"), ended(hasty, hints=1)):
            archive.save(record, (), None)
        appraise(archive, with_odds=True)
        scope = Scope.of(GOLF, "imported")
        [(_, lost)] = archive.games_file.read(lambda db: results(db, scope, Measure.POINTS_LOST))
    draw, seven = (odds(KEEP_THE_SEVEN).moves[move].score for move in moves("draw 7S"))
    assert lost == pytest.approx(draw - seven)


@pytest.mark.parametrize(("day", "clears"), [(29, False), (28, True)])
def test_some_dailies_take_a_draw_while_a_card_fits(day, clears):
    assert clears_without_waiting(daily_deal(GOLF, date(2026, 12, day))) is clears
