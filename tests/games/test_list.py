import pytest

from aiar_desktop import Solution
from aiar_desktop.engine.board_text.formats import BoardFormat
from aiar_desktop.engine.rules import load
from aiar_desktop.games import RULES
from aiar_desktop.odds.answers import Estimator
from aiar_desktop.solver.answers import Outlook, Solver
from aiar_desktop.solver.coach import Coach
from aiar_desktop.ui.look import Look


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_every_part_that_a_game_names_is_there(rules):
    parts = rules.parts
    assert issubclass(load(parts.solver), Solver)
    assert issubclass(load(parts.coach), Coach)
    assert isinstance(load(parts.look), Look)
    assert isinstance(load(parts.board_format), BoardFormat)
    assert bool(parts.odds) == rules.hides_cards
    assert not parts.odds or issubclass(load(parts.odds), Estimator)
    assert all(callable(load(part)) for part in (parts.grader, parts.puzzles) if part)


@pytest.mark.parametrize("outlook", Outlook)
def test_no_outlook_can_be_read_as_true_or_false(outlook):
    with pytest.raises(TypeError, match="not known is not lost"):
        bool(outlook)


def test_the_library_still_gives_none_where_the_solver_gives_up():
    assert [Solution(each, ()).winnable for each in Outlook] == [True, False, None]
