import pytest
from hypothesis import given, settings

from aiar_desktop import DRAW, deal, read_board, solve
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, BLACK_HOLE
from aiar_desktop.games.one_pile.solver.chain import memory, race, search
from aiar_desktop.solver.choose import solver_for
from tests.support.boards import ONE_PILE_GAMES, exhaustive, reference, small_positions

CHAIN_GAMES = (ALL_IN_A_ROW, BLACK_HOLE)


def check(position, solution, winnable, score):
    end = position.replay(solution.moves)
    assert solution.winnable == end.is_won == winnable
    if position.rules.scored:
        assert solution.score == end.score == score
        assert set(end.legal_moves) <= {DRAW}
        assert solution.moves[-1:] != (DRAW,)
    elif not winnable:
        assert solution.moves == ()


@pytest.mark.parametrize("game", ONE_PILE_GAMES)
def test_verdicts_agree_with_the_reference_and_lines_replay(game):
    for row in reference(game):
        position = read_board(row["board"])
        check(position, solve(position), row["winnable"], row.get("best_score"))


@settings(max_examples=900)
@given(small_positions())
def test_the_pruned_search_agrees_with_an_exhaustive_one(position):
    check(position, solve(position), *exhaustive(position))


@settings(max_examples=150)
@given(small_positions())
def test_a_solver_stays_right_while_it_is_kept_through_a_game(start):
    solver, dice = solver_for(start), Dice(start.cards_left)
    for _ in range(3):
        position = start
        while position.legal_moves:
            position = position.play(dice.choice(position.legal_moves))
            winnable, score = exhaustive(position)
            assert solver.finds_win(position) == winnable
            check(position, solver.solve(position), winnable, score)


@pytest.mark.parametrize("backwards", [False, True])
@settings(max_examples=300)
@given(small_positions(CHAIN_GAMES, most=20))
def test_either_end_agrees_with_scouts_that_stop_short_and_groups_that_split(backwards, position):
    turns = race._turns
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(race, "_turns", lambda *both: (both[backwards] for _ in turns(*both)))
        patch.setattr(race, "_HEAD_START", 0)
        patch.setattr(race, "_FIRST_SCOUTING", 2)
        patch.setattr(search, "_SLICE", 1)
        patch.setattr(search, "_FIRST_TABLES", 1)
        check(position, solve(position), *exhaustive(position))


@settings(max_examples=150)
@given(small_positions(CHAIN_GAMES))
def test_running_out_of_memory_never_changes_an_answer(position):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(race, "MOST_WORK", 60)
        patch.setattr(race, "_HEAD_START", 0)
        patch.setattr(memory, "MOST_REMEMBERED", 30)
        patch.setattr(search, "_SLICE", 1)
        check(position, solve(position), *exhaustive(position))


@pytest.mark.parametrize("game", RULES)
def test_a_cancelled_search_leaves_the_solver_sound(game):
    for number in range(1, 9):
        position = deal(game, number)
        solver, calls = solver_for(position), iter(range(1))
        with pytest.raises((StopIteration, RuntimeError)):
            solver.solve(position, lambda: (next(calls), next(calls)))  # noqa: B023
        assert solver.solve(position).winnable == solve(position).winnable
