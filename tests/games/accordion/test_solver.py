from collections import Counter
from datetime import date

import pytest

from aiar_desktop.daily import days
from aiar_desktop.engine.deals import shuffled_deal
from aiar_desktop.games.accordion import solver as accordion_solver
from aiar_desktop.games.accordion.position import match
from aiar_desktop.games.accordion.rules import ACCORDION
from aiar_desktop.solver.answers import Outlook, Solution
from aiar_desktop.solver.choose import coach_for, solve, solver_for
from tests.support.accordion import fewest_piles, short_snakes, snake, spoilt

COACH = coach_for(ACCORDION)
SHORT = list(short_snakes(600))
LOST = [position for position in SHORT if fewest_piles(position) > 1]


@pytest.fixture
def no_budget(monkeypatch):
    monkeypatch.setattr(accordion_solver, "SOLVING_BUDGET", 0)
    monkeypatch.setattr(accordion_solver, "GLANCING_BUDGET", 0)


def test_verdicts_agree_with_a_plain_search_whatever_the_solver_remembers():
    assert 100 < len(LOST) < 500
    solver = solver_for(SHORT[0])
    for position in SHORT:
        solution = solver.solve(position)
        assert solution.winnable is (fewest_piles(position) == 1) is solve(position).winnable
        assert position.replay(solution.moves).is_won is solution.winnable


def test_18_piles_are_decided_without_a_budget(no_budget):
    positions = [spoilt(number, 18) for number in range(12)]
    verdicts = [solver_for(position).finds_win(position) for position in positions]
    assert verdicts == [fewest_piles(position) == 1 for position in positions]


def test_a_longer_snake_is_not_known_once_the_budget_is_spent(no_budget):
    assert solve(shuffled_deal(ACCORDION, 1)) == Solution(Outlook.NOT_KNOWN, ())


def test_thinking_on_decides_it_and_the_solver_remembers(no_budget):
    solver = solver_for(start := shuffled_deal(ACCORDION, 1))
    assert start.replay(solver.think_on(start).moves).is_won
    assert solver.finds_win(start)


def test_shuffles_are_won():
    for number in range(1, 21):
        deal = shuffled_deal(ACCORDION, number)
        assert deal.replay(solve(deal).moves).is_won


def test_hints_alone_win_and_need_no_second_search():
    position = shuffled_deal(ACCORDION, 1)
    solver = solver_for(position)
    solver.solve(position)
    while not position.is_won:
        position = position.play(solver.solve(position, checkpoint=pytest.fail).moves[0])


def test_a_search_that_is_cancelled_can_be_asked_again():
    def cancel():
        raise InterruptedError

    deal = shuffled_deal(ACCORDION, 2)
    solver = solver_for(deal)
    with pytest.raises(InterruptedError):
        solver.solve(deal, cancel)
    assert solver.solve(deal) == solve(deal)


def test_the_daily_deal_does_not_rest_on_the_solvers_strength(request, monkeypatch):
    def daily():
        monkeypatch.setattr(days, "_kept_deals", {})
        return days.daily_deal(ACCORDION, date(2027, 1, 1))

    deal = daily()
    assert deal.tops[:6] == snake("JS KS KC JD 4S 2H").tops
    request.getfixturevalue("no_budget")
    assert daily() == deal


@pytest.mark.parametrize(
    ("tops", "reason"),
    [
        ("2C 3C 9H 4C", "The Nine of Hearts shares neither suit nor rank with any other top card."),
        ("2C 3C 4D 4C 9H 8H", "No top card of Hearts shares a rank with another suit."),
        ("2C 2D 9H 9S", "No top card of Clubs or Diamonds shares a rank with the other two suits."),
        ("2C 3C 2H", "Suppose the Three of Clubs covers the Two of Clubs. Then no pile can move."),
    ],
)
def test_a_loss_is_put_in_words(tops, reason):
    assert str(COACH.plain_reason(snake(tops)).steps[0].text) == reason


def test_a_plain_reason_is_a_proof_and_every_dead_end_has_one():
    for position in SHORT:
        if COACH.plain_reason(position):
            assert fewest_piles(position) > 1
        else:
            assert not position.is_dead_end


def test_the_cards_of_a_reason_are_as_it_says():
    kinds = set()
    for position in LOST:
        if reason := COACH.plain_reason(position):
            kinds.add(reason.kind)
            for step in reason.steps:
                assert set(step.cards) <= set(position.replay(step.supposed).tops)
            if reason.kind != "no-good-move":
                others = set(position.tops) - set(reason.cards)
                assert others
                assert not any(match(card, other) for card in reason.cards for other in others)
    assert kinds == {"lone-card", "split-suits", "no-good-move"}


def test_the_furthest_line_is_the_longest():
    for position in LOST:
        furthest = COACH.furthest(position, solver_for(position))
        end = position.replay(furthest.moves)
        assert furthest.proved
        assert len(end.tops) == fewest_piles(position)
        assert len(furthest.stuck) == end.cards_left


def test_what_is_said_of_a_hint_is_true():
    said = Counter()
    for position in [*SHORT, shuffled_deal(ACCORDION, 1)]:
        solver = solver_for(position)
        solution = solver.solve(position)
        for text, cards, *_ in COACH.why_good(position, solution, solver):
            after = position.play(solution.moves[0])
            said[text.template] += 1
            if "only move that wins" in text.template:
                ends = [fewest_piles(position.play(move)) for move in position.legal_moves]
                assert ends.count(1) == 1
            elif "only move" in text.template:
                assert len(position.legal_moves) == 1
            elif "within reach" in text.template:
                assert after.is_legal(cards)
                assert not position.is_legal(cards)
            elif "no match" in text.template:
                covered, lone = cards
                assert [top for top in position.tops if top != lone and match(top, lone)] == [
                    covered
                ]
            else:
                assert cards in solution.moves[1:]
                assert solution.moves[0].card in cards
    assert len(said) == 5
