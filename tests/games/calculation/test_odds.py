from dataclasses import replace
from functools import cache
from itertools import combinations, count, islice
from statistics import fmean

import numpy as np
import pytest

from aiar_desktop import deal, move_from_text, odds
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.calculation.odds import CalculationEstimator, best_move
from aiar_desktop.games.calculation.odds.network import activations, chance
from aiar_desktop.games.calculation.rules import CALCULATION
from aiar_desktop.games.calculation.solver.slots import ranks_of
from aiar_desktop.odds.answers import Odds, Prospect
from aiar_desktop.odds.choose import estimate_on
from aiar_desktop.odds.review import Moment, account_of
from builders.training import calculation as training
from tests.support.calculation import board, careless_game, ending


def fresh_answer(position):
    """From an estimator that remembers nothing."""
    estimator, known = CalculationEstimator(position.rules), Seen.at(position)
    answer = estimator.odds(known)
    return answer, str(estimator.why_best(known, answer).text)


def reason(position):
    return fresh_answer(position)[1]


def test_any_order_of_the_hidden_cards_gives_the_same_answer():
    dice = Dice("peek")
    for position in careless_game(deal("calculation", 1), dice)[:30:6]:
        other = replace(position, stock=(position.stock[0], *dice.shuffled(position.stock[1:])))
        assert other != position
        assert fresh_answer(other) == fresh_answer(position)


def test_following_it_alone_wins_a_shuffle_with_no_idle_move():
    """Planning afresh once had it keep a card off a foundation here, and then play it there."""
    position, passed_over = deal("calculation", 6), []
    while position.legal_moves:
        move = best_move(Seen.at(position)).move
        assert move not in passed_over
        passed_over = [each for each in position.legal_moves if each.card == move.card]
        position = position.play(move)
    assert position.is_won


def changed(items, at, item):
    return tuple(sorted((*items[:at], item, *items[at + 1 :])))


@cache
def true_chance(to_come, piles, face_up, unseen):
    """By trying every move and every card that could be turned. All are ranks."""
    if unseen and not face_up:
        draws = [(unseen[at : at + 1], unseen[:at] + unseen[at + 1 :]) for at in range(len(unseen))]
        return fmean(true_chance(to_come, piles, *draw) for draw in draws)
    tables = []
    for at, ranks in enumerate(to_come):
        built = changed(to_come, at, ranks[1:])
        if face_up and ranks[:1] == face_up:
            tables.append((built, piles, ()))
        for pile, cards in enumerate(piles):
            if cards and ranks[:1] == cards[-1:]:
                tables.append((built, changed(piles, pile, cards[:-1]), face_up))
    if face_up:
        tables += [(to_come, changed(piles, at, p + face_up), ()) for at, p in enumerate(piles)]
    best = float(not any(to_come))
    for table in tables:
        best = best if best == 1 else max(best, true_chance(*table, unseen))
    return best


def true_chance_after(position, move):
    after, ranks = position.play(move), [card.rank for card in position.stock]
    face_up = tuple(ranks[:1]) if after.stock == position.stock else ()
    return true_chance(after.to_come, ranks_of(after.wastes), face_up, tuple(sorted(ranks[1:])))


def test_the_chances_of_an_ending_match_an_exhaustive_search():
    dice, uncertain = Dice("exact"), 0
    endings = (ending(dice, 11) for _ in count())
    tight = (each for each in endings if 2 < len(each.stock) <= 5 and all(each.wastes))
    for position in islice(tight, 130):
        answer = odds(position)
        truth = {move: true_chance_after(position, move) for move in position.legal_moves}
        assert {move: each.clear for move, each in answer.moves.items()} == pytest.approx(truth)
        assert truth[answer.best] == pytest.approx(max(truth.values()))
        uncertain += any(0 < each < 1 for each in truth.values())
    assert uncertain > 2


def test_an_ending_that_wins_one_time_in_three():
    wastes = "7H 7D 8S TD QH 8H 2S / QD JS KD TC TH KS AD 3D / KH KC 6C AS 4C AH JD / JC 5C 5S 5D"
    answer, text = fresh_answer(board("7S TS 9C 2D", "9S QC 9H 9D", wastes))
    assert [each.clear for each in answer.moves.values()] == [0, 1 / 3, 0, 0]
    assert text.startswith("Put the Nine of Spades on waste pile 2. ")


def test_a_review_tells_a_choice_that_lost_from_the_cards():
    game = Game.from_moves(board("TS KH KD KC", "KS JS", "QS / - / - / -"))
    for move in ("KS-w1", "JS-f1"):
        game = game.play(move_from_text(move))
    account = account_of(game, [estimate_on(Seen.at(each)) for each in game.positions])
    assert account.expected == (1, 0, 0)
    assert account.moments == [Moment(0, is_luck=False, before=1, after=0)]


def test_a_review_tells_a_card_that_lost_from_the_choices():
    wastes = "7H 7D 8S TD QH 8H 2S / QD JS KD TC TH KS AD 3D / KH KC 6C AS 4C AH JD / JC 5C 5S 5D"
    ends = set()
    for stock in ("9S QC 9H 9D", "9S 9H QC 9D"):
        game = Game.from_moves(board("7S TS 9C 2D", stock, wastes), [move_from_text("9S-w2")])
        account = account_of(game, [estimate_on(Seen.at(each)) for each in game.positions])
        [moment] = account.moments
        assert (moment.is_luck, moment.before) == (True, 1 / 3)
        ends.add(moment.after)
    assert ends == {0, 1}


def test_no_reason_holds_of_the_next_best_move_too():
    """Each position's moves are tried against one another, both ways round."""
    estimator, given = CalculationEstimator(CALCULATION), 0

    def kind_of_reason(position, move, other):
        answer = Odds(move, dict.fromkeys((move, other), Prospect(clear=0.5)))
        reason = estimator.why_best(Seen.at(position), answer).text.values.get("reason")
        return reason and reason.template

    for position in careless_game(deal("calculation", 2), Dice("reasons"))[:-1]:
        for one, other in combinations(position.legal_moves, 2):
            if kind := kind_of_reason(position, one, other):
                given += 1
                assert kind != kind_of_reason(position, other, one)
    assert given > 50


def test_it_plays_a_lost_game_to_its_end_and_gives_no_hope():
    position = careless_game(deal("calculation", 1), Dice("lost"))[45]
    while position.legal_moves:
        answer = odds(position)
        assert answer.moves.keys() == set(position.legal_moves)
        assert answer.moves[answer.best] == (None, 0)
        assert f"{answer.best.target[1]}" in reason(position)
        position = position.play(answer.best)


def test_it_keeps_a_king_off_the_card_that_it_must_wait_for():
    position = board("TS KH KD KC", "KS JS", "QS / - / - / -")
    answer = odds(position)
    assert {answer.best, *answer.as_good} == {move_from_text(f"KS-w{n}") for n in (2, 3, 4)}
    assert reason(position) == (
        "Put the King of Spades on waste pile 2. "
        "On pile 1 it would cover the Queen of Spades, which no foundation needs after it."
    )


def test_it_plays_the_waste_card_first_where_two_of_a_rank_fit():
    position = board("TS 7H KD KC", "JH QS KS KH", "9S JS / - / - / -")
    assert odds(position).best == move_from_text("JS-f1")
    assert reason(position).endswith("foundation 1. Then the Nine of Spades fits too.")


def test_the_learner_tells_the_better_plans_of_self_play_from_the_worse():
    luck = np.random.default_rng(1)
    learner = training.Learner(luck)
    inputs, targets, _ = training.self_play(learner.weights, luck, consolation=1)
    inputs, targets = inputs[::200], (targets[::200] > np.median(targets)).astype(np.float32)

    def error():
        return np.abs(chance(activations(learner.weights, inputs)[-1][:, 0]) - targets).mean()

    before = error()
    for _ in range(100):
        learner.learn(inputs, targets, training.RATE)
    assert error() < before / 2
