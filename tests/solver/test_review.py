from hypothesis import given, settings

from aiar_desktop.engine.game import Game
from aiar_desktop.games.one_pile.rules import GOLF
from aiar_desktop.solver.answers import Outlook
from aiar_desktop.solver.choose import solver_for
from aiar_desktop.solver.review import Merit, accuracy, judge, verdict_on
from tests.support.boards import board, careless_game, exhaustive, moves, small_positions


def reviewed(game):
    solver = solver_for(game.start)
    verdict = verdict_on(game, solver)
    made = zip(game.positions, (*game.moves, None), strict=True)
    return verdict, [judge(position, move, solver) for position, move in made]


@settings(max_examples=250)
@given(small_positions(most=12))
def test_a_review_agrees_with_an_exhaustive_search(start):
    game = careless_game(start)
    verdict, steps = reviewed(game)
    truth = [exhaustive(position) for position in game.positions]
    fatal = [n for n in range(1, len(truth)) if truth[n - 1][0] and not truth[n][0]]
    assert (verdict.outlook.value, verdict.fatal) == (truth[0][0], *(fatal or [None]))
    assert [number for number, step in enumerate(steps, 1) if step.merit is Merit.FATAL] == fatal
    for step, position in zip(steps, game.positions, strict=True):
        assert step.outlooks == {
            m: Outlook(exhaustive(position.play(m))[0]) for m in position.legal_moves
        }
    if start.rules.scored:
        assert sum(step.cost for step in steps[:-1]) == truth[0][1] - game.position.score


def test_each_kind_of_move_is_marked_and_those_after_the_fatal_one_are_not():
    start = board("9C 8D 7H 6S / 7C 6D / 5H", "4S")
    _, steps = reviewed(Game.from_moves(start, moves("5H 6S 7H 8D 9C")))
    assert [step.merit for step in steps] == [
        Merit.FORCED,
        Merit.SAFE,
        Merit.FORCED,
        Merit.FATAL,
        None,
        None,
    ]
    _, steps = reviewed(Game.from_moves(start, moves("5H 6S 7H 6D")))
    assert steps[3].merit is Merit.ONLY_WIN


def test_in_golf_a_needless_draw_costs_a_point():
    _, steps = reviewed(Game.from_moves(board("5H", "4S", "6D 9D", GOLF), moves("draw 5H")))
    assert [(step.merit, step.cost) for step in steps[:2]] == [(Merit.SAFE, 1), (Merit.ONLY_WIN, 0)]


def test_accuracy_counts_each_real_choice_once_and_those_taken_back_too():
    start = board("9C 8D 7H 6S / 7C 6D / 5H", "4S")
    solver, good, bad = solver_for(start), moves("5H 6S 7H 6D"), moves("5H 6S 7H 8D 9C")
    assert accuracy(start, [moves("5H 6S 7H")], solver) is None
    assert accuracy(start, [good], solver) == 1
    assert accuracy(start, [bad], solver) == 0
    assert accuracy(start, [good, bad, bad], solver) == 0.5
