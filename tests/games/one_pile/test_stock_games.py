"""The best line of the games that have a stock, with and without King and Ace as neighbours."""

import pytest

from aiar_desktop import read_board, solve
from aiar_desktop.engine.cards import DRAW
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.rules import GOLF, TRI_PEAKS
from aiar_desktop.solver.choose import solver_for
from tests.support.boards import DATA, board, careless_game, exhaustive, moves, small_position

WRAPPING_GOLF = GOLF.with_variant("wrap")


def test_golf_turns_the_corner_only_in_its_variant():
    assert not solve(board("2C AD KH", "QS", rules=GOLF)).winnable
    assert solve(board("2C AD KH", "QS", rules=WRAPPING_GOLF)).moves == moves("KH AD 2C")


@pytest.mark.parametrize("rules", [GOLF, WRAPPING_GOLF, TRI_PEAKS], ids=["golf", "wrap", "peaks"])
def test_the_best_line_is_that_of_a_plain_search_and_ends_on_a_card(rules):
    verdicts = set()
    for seed in range(150):
        start = small_position(rules, Dice(seed), most=14)
        solver = solver_for(start)
        for position in (start, careless_game(start, seed, most=2).position):
            solution = solver.solve(position)
            end = position.replay(solution.moves)
            best = exhaustive(position)
            assert (solution.winnable, solution.score) == (end.is_won, end.score) == best
            assert solver.finds_win(position) == solution.winnable
            assert solution.moves[-1:] != (DRAW,)
            verdicts.add(solution.winnable)
    assert verdicts == {True, False}


def test_draws_that_gain_nothing_are_left_out():
    position = read_board((DATA / "boards" / "idle-draws.txt").read_text())
    assert solve(position).moves == moves("8D")
