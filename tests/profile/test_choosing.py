from functools import partial
from itertools import count

import pytest

from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, BLACK_HOLE
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.ladder import Climb
from aiar_desktop.levels.level import Level
from aiar_desktop.profile import choosing
from tests.support.records import best_game, record

_KINDS = {"W": {}, "L": {"won": False}, "H": {"hints": 1}, "R": {"repeat": True}}
_CLOCK = count(1_000_000)


def play(archive, results, **fields):
    """A win, a loss, a win with a hint, or a win of a deal that was played before."""
    for letter in results:
        now = next(_CLOCK)
        archive.save(last := record(**_KINDS[letter], started=now, ended=now, **fields))
    return archive.games_file.read(partial(choosing.climb_of, record=last))


def next_step(archive, rules=ALL_IN_A_ROW, level=Level.EASY):
    return choosing.fresh_code(archive, rules, level).step


@pytest.mark.parametrize(
    ("results", "step"),
    [
        ("W", 2),
        ("WWWWWW", 5),
        ("LLL", 1),
        ("WWWL", 4),
        ("WWWLL", 3),
        ("WWLWL", 3),
        ("WLWWL", 4),
        ("WHR", 2),
        ("WWLHL", 2),
    ],
)
def test_a_win_without_hints_leads_up_and_two_losses_lead_down(archive, results, step):
    assert next_step(archive) == 1
    assert play(archive, results).after == next_step(archive) == step


def test_each_level_of_each_game_has_its_own_step(archive):
    play(archive, "WW")
    assert next_step(archive, level=Level.MEDIUM) == next_step(archive, BLACK_HOLE) == 1
    assert next_step(archive, level=Level.RANDOM) is None
    assert play(archive, "L", level=Level.RANDOM) is None


def test_a_win_that_ends_on_the_top_step_invites_to_the_next_level_and_moves_nobody(archive):
    assert play(archive, "WWW") == Climb(Level.EASY, 3, 4, won=True)
    invitations = [play(archive, letter).next_level for letter in "WHLW"]
    assert invitations == [Level.MEDIUM, None, None, Level.MEDIUM]
    assert choosing.fresh_code(archive, ALL_IN_A_ROW, Level.EASY).level is Level.EASY
    assert Climb(Level.HARD, 5, 5, won=True).next_level is None


def test_a_game_that_is_about_to_be_given_up_counts_as_lost(archive):
    play(archive, "WWL")
    code = DealCode(ALL_IN_A_ROW, Level.EASY, 2)
    dealt = choosing.new_game(archive, code)
    archive.save(dealt)
    assert next_step(archive) == 3
    archive.save(dealt.moved(best_game(code).at(1), took_back=False))
    assert next_step(archive) == 2


def test_the_steps_over_time_are_those_after_each_game_that_counts(archive):
    play(archive, "WHWLL")
    read = partial(choosing.steps_over_time, rules=ALL_IN_A_ROW, level=Level.EASY)
    times, steps = zip(*archive.games_file.read(read), strict=True)
    assert (list(times), steps) == (sorted(set(times)), (2, 3, 3, 2))
