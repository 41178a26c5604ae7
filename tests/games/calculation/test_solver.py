from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import count
from math import inf

import pytest

from aiar_desktop import deal, solve
from aiar_desktop.checkpoint import carry_on
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.calculation import solver as calculation_solver
from aiar_desktop.games.calculation.rules import CALCULATION
from aiar_desktop.games.calculation.solver import EXACT_CARDS
from aiar_desktop.games.calculation.solver.backward import search_backward
from aiar_desktop.games.calculation.solver.exact import ExactSearch
from aiar_desktop.solver.answers import Outlook
from aiar_desktop.solver.choose import coach_for, solver_for
from aiar_desktop.solver.review import judge
from tests.support.calculation import board, careless_game, ending

COACH = coach_for(CALCULATION)
UNDECIDED = careless_game(deal("calculation", 10), Dice("careless", 10))[26]
"""It can be won, but the backward beam does not find how."""


def wins_exactly(position):
    search = ExactSearch(position)
    search.leave_at_most(0)
    return search.run(inf, carry_on) and position.replay(search.moves()).is_won


@cache
def best_score(position):
    """By the engine's moves alone."""
    best = position.score
    for move in position.legal_moves:
        after = position.play(move)
        best = max(best, best_score(replace(after, wastes=tuple(sorted(after.wastes)))))
        if best == 52:
            break
    return best


def test_verdicts_and_scores_match_an_exhaustive_search():
    dice, verdicts = Dice("endings"), Counter()
    for _ in range(150):
        position = ending(dice, 9)
        solution, best = solve(position), best_score(position)
        end = position.replay(solution.moves)
        assert (solution.winnable, solution.score) == (best == 52, best), position
        assert (end.score, end.legal_moves) == (best, ())
        assert wins_exactly(position) == (best == 52)
        assert not (solution.winnable and COACH.plain_reason(position))
        verdicts[solution.winnable] += 1
    assert min(verdicts[True], verdicts[False]) > 15


def test_the_exact_search_alone_finds_whatever_the_backward_beam_does():
    dice, wins = Dice("twenty"), 0
    for _ in range(100):
        position = ending(dice, EXACT_CARDS)
        if search_backward(position, 32, carry_on):
            wins += 1
            assert wins_exactly(position)
    assert wins > 10


def test_kings_that_come_too_early_are_proved_to_lose():
    stock = "3C 6C KC JD KD 5D 2C KH KS 4C 9D TC QC JH TD 7C"
    position = board("AS 9H TS 6H", stock, "5C / AC / 9C / 8C")
    assert solver_for(position).outlook(position) is Outlook.LOST


def test_a_win_that_only_the_exact_search_finds():
    stock = "JD 7H 9D 6C 8S QC JS AD 9C 5D TD 3S KS 6H 2D KD KH 9S 3H QS QH 2S 5H AS JC"
    wastes = "4H 8C QD 5C 7D / 8D 3C 4C 2C AH / TH 9H TS 6D JH TC 7S 5S 7C / KC"
    position = board("AC 4D 6S 8H", stock, wastes)
    solution = solve(position)
    assert solution.score == position.replay(solution.moves).score == 52


def test_the_best_score_of_a_lost_game_is_found_and_proved():
    position = careless_game(deal("calculation", 6), Dice("careless", 6))[42]
    solution = solve(position)
    assert solution.score == position.replay(solution.moves).score == 49


@pytest.mark.parametrize("number", range(1, 6))
def test_following_hints_alone_wins(number):
    position = deal("calculation", number)
    solver = solver_for(position)
    while position.legal_moves:
        position = position.play(solver.solve(position).moves[0])
    assert position.is_won


def test_hints_in_a_lost_game_reach_the_score_of_their_line():
    start = deal("calculation", 1)
    solver, position = solver_for(start), careless_game(start, Dice("lost"))[45]
    first = solver.solve(position)
    promised = position.replay(first.moves).score
    while position.legal_moves:
        position = position.play(solver.solve(position).moves[0])
    assert first.outlook is Outlook.LOST
    assert position.score == promised


@pytest.fixture
def small_budgets(monkeypatch):
    for name in ("_GLANCING", "_SOLVING", "_SCORING"):
        monkeypatch.setattr(calculation_solver, name, 5)


@pytest.mark.usefixtures("small_budgets")
def test_a_search_that_runs_out_says_so_and_is_not_repeated():
    position, calls = UNDECIDED, []
    solver = solver_for(position)
    assert solver.outlook(position) is Outlook.NOT_KNOWN
    assert solver.outlook(position, lambda: calls.append(1)) is Outlook.NOT_KNOWN
    assert not calls
    solution = solver.solve(position)
    assert solution.score is None
    other = next(move for move in position.legal_moves if move != solution.moves[0])
    assert judge(position, other, solver).cost is None


@pytest.mark.usefixtures("small_budgets")
def test_thinking_on_decides_it_however_often_it_is_stopped():
    solver, calls, stops = solver_for(UNDECIDED), count(1), 0
    assert solver.outlook(UNDECIDED) is Outlook.NOT_KNOWN

    def stop_now_and_then():
        if not next(calls) % 200:
            raise InterruptedError

    while solver.outlook(UNDECIDED) is Outlook.NOT_KNOWN and stops < 100:
        try:
            solver.think_on(UNDECIDED, stop_now_and_then)
        except InterruptedError:
            stops += 1
    assert stops
    assert UNDECIDED.replay(solver.solve(UNDECIDED).moves).is_won


def test_a_cancelled_search_leaves_no_wrong_answer():
    def cancel():
        raise InterruptedError

    start = deal("calculation", 1)
    solver = solver_for(start)
    with pytest.raises(InterruptedError):
        solver.solve(start, cancel)
    assert solver.solve(start) == solve(start)


def test_every_dead_end_has_a_plain_reason_and_no_winning_line_has():
    for number in range(1, 6):
        position = deal("calculation", number)
        assert COACH.plain_reason(careless_game(position, Dice(number))[-1])
        for move in solve(position).moves:
            position = position.play(move)
            assert COACH.plain_reason(position) is None


def steps_of(position):
    steps = COACH.plain_reason(position).steps
    return [(str(step.text), " ".join(map(str, step.cards))) for step in steps]


def test_one_card_that_blocks_is_named_with_what_it_lies_on():
    text = "The King of Spades must wait for one of the Queens. It lies on all that are left."
    assert steps_of(board("JS KH KD KC", wastes="QS KS / - / - / -")) == [(text, "KS QS")]


def test_cards_that_block_one_another_are_explained_one_at_a_time():
    steps = steps_of(board("JD 7H 7D KH", "KS", "QH JH / TH 9C KD / KC / -"))
    assert [cards for _, cards in steps] == ["JH 9C KD", "KD QH TH 9C JH", "JH KD"]
    assert steps[0][0] == (
        "The Jack of Hearts must wait for one of the Nines. "
        "None can be had until the King of Diamonds moves."
    )


def test_a_pile_out_of_order_is_counted_one_foundation_at_a_time():
    assert steps_of(board("KD 9C 4D 9D", wastes="- / KS / - / TS JS 7C KC KH")) == [
        ("These 4 cards must leave their pile from the top down.", "KH KC JS TS"),
        *((f"In that order, foundation {n} can take only 1 of them.", "KH") for n in (2, 3, 4)),
        ("That makes room for only 3 of the 4.", "KH KC JS TS"),
    ]


@pytest.mark.parametrize(
    ("stock", "wastes", "reasons"),
    [
        ("QS 8S", "KS / 9S / TS / JS", ["Foundation 1 needs it just before the King of Spades."]),
        ("QS 8S 9S TS JS KS", "- / - / - / -", []),
    ],
)
def test_a_hint_gives_a_reason_only_if_no_other_move_has_it(stock, wastes, reasons):
    position = board("7S KH KD KC", stock, wastes)
    remarks = COACH.why_good(position, solve(position), solver_for(position))
    assert [str(each.text) for each in remarks] == reasons
