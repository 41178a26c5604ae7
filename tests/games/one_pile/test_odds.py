"""The odds of Golf and Tri Peaks: blind to the hidden cards, and exact in an ending."""

from dataclasses import replace
from functools import cache
from itertools import permutations

import numpy as np
import pytest

from aiar_desktop import DRAW, deal, odds, read_board, solve
from aiar_desktop.engine.cards import DECK
from aiar_desktop.engine.deals import shuffled_deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.seen import Seen
from aiar_desktop.files import resource
from aiar_desktop.games.one_pile.odds import trials
from aiar_desktop.games.one_pile.odds.features import facts_of
from aiar_desktop.games.one_pile.odds.states import Table
from aiar_desktop.games.one_pile.rules import GOLF, TRI_PEAKS
from aiar_desktop.odds.choose import estimator_for
from builders.training.self_play import play
from tests.support.boards import board, card, careless_game, reference, small_position

WAYS = [rules.wrapping(wraps) for rules in (GOLF, TRI_PEAKS) for wraps in (False, True)]
every_way = pytest.mark.parametrize("rules", WAYS, ids=lambda each: each.name + each.variant)


def with_hidden_cards(position, order):
    new = dict(zip(sorted(order), order, strict=True))
    columns = tuple(tuple(new.get(each, each) for each in cards) for cards in position.columns)
    return replace(position, columns=columns, stock=tuple(new[each] for each in position.stock))


@cache
def blind_values(worlds, move=None):
    """By the engine alone, over every order of the hidden cards that looks the same."""
    here = next(iter(worlds))
    if move is None:
        ends = [(here.score, here.is_won)]
        values = [blind_values(worlds, each) for each in here.legal_moves] or ends
        return tuple(map(max, zip(*values, strict=True)))
    alike = {}
    for world in worlds:
        after = world.play(move)
        alike.setdefault(Seen.at(after), set()).add(after)
    parts = [len(each) * np.array(blind_values(frozenset(each))) for each in alike.values()]
    return tuple(sum(parts) / len(worlds))


@every_way
def test_any_order_of_the_hidden_cards_gives_the_same_answer(rules):
    for seed in range(3):
        position = careless_game(shuffled_deal(rules, seed + 1), seed, 4 + 11 * seed).position
        order = Dice(seed).shuffled(sorted(Seen.at(position).unseen))
        other = with_hidden_cards(position, order)
        assert other != position
        assert Seen.at(other) == Seen.at(position)
        assert odds(other) == (found := odds(position))
        assert tuple(found.moves) == position.legal_moves


@every_way
def test_endings_are_exact(rules):
    small = (replace(small_position(rules, Dice(n), 6), rules=rules) for n in range(200))
    endings = [each for each in small if len(Seen.at(each).unseen) < 5 and each.legal_moves]
    assert len(endings) > 25
    for position in endings[:25]:
        orders = permutations(Seen.at(position).unseen)
        worlds = frozenset(with_hidden_cards(position, order) for order in orders)
        for move, prospect in odds(position).moves.items():
            assert prospect == pytest.approx(blind_values(worlds, move), abs=1e-4)


def test_golf_chooses_far_better_than_the_tips():
    """Too few positions to measure by: the benchmark does that."""
    ours, tips, errors = 0, 0, []
    for row in reference("golf-odds")[::12]:
        found, exact = odds(read_board(row["board"])), row["moves"]
        best = max(each["score"] for each in exact.values())
        ours += best - exact[str(found.best)]["score"]
        tips += best - exact[row["tips_move"]]["score"]
        errors += [np.subtract(p, [*exact[str(m)].values()]) for m, p in found.moves.items()]
    assert ours < tips / 4
    assert (np.abs(errors).mean(axis=0) < (0.45, 0.03)).all()


def test_golf_does_not_promise_too_much_at_the_deal():
    """The exact scores are from `tests.benchmarks.odds_exact`, which takes a minute for each."""
    exact = {(WAYS[0], 1001): 32.95, (WAYS[0], 1002): 31.19, (WAYS[1], 1003): 36.32}
    said = [max(odds(shuffled_deal(*each)).moves.values()).score for each in exact]
    assert -0.5 < np.mean(said) - np.mean([*exact.values()]) < 0.2


def test_columns_that_lock_one_another_are_seen_through():
    """Every Queen lies under a King, so no card of those four columns can ever be played."""
    locked = "2C 3C 4C QC KC / 2D 3D 4D QD KD / 2H 3H 4H QH KH / 2S 3S 4S QS KS"
    found = odds(board(f"{locked} / 7C", "AC", "5C 5D 6C 6D 8C 8D 9C 9D TC TD JC JD", GOLF))
    assert found.moves[DRAW] == pytest.approx((15, 0), abs=0.01)


@pytest.mark.parametrize("rules", WAYS[:2], ids=["usual", "wrap"])
def test_a_trial_scores_as_the_solver_does(rules):
    for number in range(1, 9):
        position = careless_game(shuffled_deal(rules, number), most=12).position
        heights, orders = [*map(len, position.columns)], [position.stock]
        scores = trials._scores(Seen.at(position), heights, orders, lambda: None)
        assert scores == [solve(position.play(DRAW)).score]


def test_king_and_ace_join_only_where_the_rules_say_so():
    usual = board("AS / 5H", "9C", "KD 6C", GOLF)
    assert odds(usual).moves[DRAW] == (34, 0)
    assert odds(replace(usual, rules=GOLF.wrapping(True))).moves[DRAW] == (35, 1)


def test_a_table_of_endless_runs_is_answered():
    by_rank = sorted(DECK, key=lambda each: -each.rank)
    cards = [by_rank[7 * level + column] for column in range(7) for level in range(5)]
    position = GOLF.lay_out([*cards, *by_rank[35:]])
    assert max(odds(position).moves.values()).score > 35


def test_two_moves_can_be_as_good():
    found = odds(board("KD 5S / KC 5H", "4C", "9H", GOLF))
    assert {found.best, *found.as_good} == {card("5S"), card("5H")}


def test_the_search_often_lets_the_window_have_its_turn():
    calls = []
    estimator_for(GOLF).odds(Seen.at(deal("golf", 1)), lambda: calls.append(1))
    assert len(calls) > 50


@every_way
def test_self_play_bears_out_the_shipped_weights(rules):
    network = estimator_for(rules)._network
    met, better, own = play(network, 8, np.random.default_rng(0))
    facts = facts_of(Table(rules), met)
    assert 0 <= facts.numbers.min() <= facts.numbers.max() < facts.size == len(network.weights[0])
    assert np.abs(better - own)[:, 0].mean() < 0.8


def test_the_weights_are_under_two_megabytes():
    assert 0 < sum(file.stat().st_size for file in resource("odds").iterdir()) < 2_000_000
