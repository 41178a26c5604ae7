from dataclasses import replace

import numpy as np

from aiar_desktop import deal, move_from_text, odds
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.calculation.odds import CalculationEstimator
from aiar_desktop.games.calculation.odds.network import activations, chance
from builders.training import calculation as training
from tests.support.calculation import board, careless_game


def fresh_answer(position):
    """From an estimator that remembers nothing."""
    estimator, known = CalculationEstimator(position.rules), Seen.at(position)
    answer = estimator.odds(known)
    return answer, str(estimator.why_best(known, answer).text)


def reason(position):
    return fresh_answer(position)[1]


def test_any_order_of_the_hidden_cards_gives_the_same_answer():
    dice = Dice("peek")
    for position in careless_game(deal("calculation", 1), dice)[:30:3]:
        other = replace(position, stock=(position.stock[0], *dice.shuffled(position.stock[1:])))
        assert other != position
        assert fresh_answer(other) == fresh_answer(position)


def test_following_it_alone_wins_a_shuffle():
    position = deal("calculation", 1)
    while position.legal_moves:
        position = position.play(odds(position).best)
    assert position.is_won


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
        "Put the King of Spades on the empty waste pile 2, and keep it for foundation 1."
    )


def test_it_plays_the_waste_card_first_where_two_of_a_rank_fit():
    position = board("TS 7H KD KC", "JH QS KS KH", "9S JS / - / - / -")
    assert odds(position).best == move_from_text("JS-f1")
    assert reason(position).endswith("foundation 1: that uncovers the Nine of Spades.")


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
