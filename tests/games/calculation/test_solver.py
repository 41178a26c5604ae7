from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from aiar_desktop import deal, solve
from aiar_desktop.engine.cards import KING
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.calculation.rules import CALCULATION
from aiar_desktop.games.calculation.solver import EXACT_CARDS
from aiar_desktop.games.calculation.solver.forward import search_forward
from aiar_desktop.games.calculation.solver.scoring import lacks_room
from aiar_desktop.solver.answers import Outlook
from aiar_desktop.solver.choose import coach_for, solver_for
from aiar_desktop.solver.review import judge
from tests.support.calculation import board, careless_game, ending

COACH = coach_for(CALCULATION)
UNDECIDED = {
    "foundations": "AS 2D 9S QS",
    "stock": "JS JH 2C KD 6H AH QC 7S 4D QH 3D KC 2H 7C 5D TS 6C 4S 9D 4C KH KS 3H 7H 2S 7D 5H 5C "
    "8D 3S JC 5S QD 6D",
    "wastes": "9C AD 8C 8H / JD TH AC / TD TC / 9H",
}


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
        assert (search_forward(position, set(), lambda: None) is not None) == (best == 52)
        assert not (solution.winnable and COACH.plain_reason(position))
        assert not (best == 52 and lacks_room(position, {KING}, 1000, lambda: None))
        verdicts[solution.winnable] += 1
    assert min(verdicts[True], verdicts[False]) > 15


def test_an_ending_of_20_cards_gets_the_verdict_of_the_forward_search_alone():
    dice = Dice("twenty")
    for _ in range(60):
        position = ending(dice, EXACT_CARDS)
        verdict = solver_for(position).finds_win(position)
        assert verdict == (search_forward(position, set(), lambda: None) is not None)


def test_kings_that_come_too_early_are_found_without_placing_every_other_card():
    stock = "3C 6C KC JD KD 5D 2C KH KS 4C 9D TC QC JH TD 7C"
    position = board("AS 9H TS 6H", stock, "5C / AC / 9C / 8C")
    assert lacks_room(position, {KING}, 2000, lambda: None)
    assert solver_for(position).outlook(position) is Outlook.LOST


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
    assert (first.winnable, position.score) == (False, promised)


def test_a_search_that_runs_out_says_so_and_is_not_repeated():
    position, calls = board(**UNDECIDED), []
    solver = solver_for(deal("calculation", 1))
    assert solver.outlook(position) is Outlook.NOT_KNOWN
    assert solver.outlook(position, lambda: calls.append(1)) is Outlook.NOT_KNOWN
    assert not calls
    assert solver.solve(position).score is None


def test_a_move_has_no_cost_where_the_best_score_is_not_known():
    position = board(**UNDECIDED)
    solver = solver_for(deal("calculation", 1))
    best = solver.solve(position).moves[0]
    other = next(move for move in position.legal_moves if move != best)
    assert judge(position, other, solver).cost is None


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
        assert COACH.plain_reason(careless_game(position, Dice(number))[-1]).checkable
        for move in solve(position).moves:
            position = position.play(move)
            assert COACH.plain_reason(position) is None


def steps_of(position):
    steps = COACH.why_lost(position).steps
    return [(str(step.text), " ".join(map(str, step.cards))) for step in steps]


def test_one_card_that_blocks_is_named_with_what_it_lies_on():
    assert steps_of(board("JS KH KD KC", wastes="QS KS / - / - / -")) == [
        (
            "No foundation can take the King of Spades before one of the Queens, and it lies on "
            "all that are left.",
            "KS QS",
        )
    ]


def test_cards_that_block_one_another_are_explained_one_at_a_time():
    steps = steps_of(board("JD 7H 7D KH", "KS", "QH JH / TH 9C KD / KC / -"))
    assert [cards for _, cards in steps] == ["JH KD", "JH 9C KD", "KD QH TH 9C JH"]
    assert steps[1][0] == (
        "No foundation can take the Jack of Hearts before one of the Nines. To play any of those, "
        "you would have to move the King of Diamonds."
    )


def test_a_pile_out_of_order_is_explained_by_counting():
    order, count = steps_of(board("KD 9C 4D 9D", wastes="- / KS / - / TS JS 7C KC KH"))
    assert order[0].endswith("King of Hearts, King of Clubs, Jack of Spades, Ten of Spades.")
    assert count[0].endswith("at most 0 + 1 + 1 + 1 of them: 3 of 4.")


def test_a_tangle_of_several_piles_names_only_the_cards_in_it():
    position = board("KS KD TC 6D", wastes="- / 9D KC 5H / TS KH / AD")
    assert COACH.plain_reason(position) is None
    assert [cards for _, cards in steps_of(position)] == ["KC 9D KH TS"]


def test_a_hint_says_where_a_waste_card_will_go():
    position = board("JS KH KD KC", "KS QS")
    [remark] = COACH.why_good(position, solve(position), solver_for(position))
    assert str(remark.text) == "The King of Spades will go to foundation 1."
