from dataclasses import replace

import pytest

from aiar_desktop import deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.games import ALL_IN_A_ROW, BLACK_HOLE
from aiar_desktop.levels import easy
from aiar_desktop.levels.drafts import first_draft
from aiar_desktop.levels.grade import grade
from aiar_desktop.levels.planner import planner_win_rate
from aiar_desktop.levels.players import MODEL, PLAYERS, win_rate
from aiar_desktop.levels.sketch import Sketch
from aiar_desktop.solver.analysis.lookahead import longest_run
from tests.support.boards import board, careless_game


def test_a_losing_move_is_a_trap_only_if_three_more_can_follow():
    assert grade(board("9C 8D 7H 6S / 5D 4H", "5S")).traps == 1
    assert grade(board("8D 7H 6S / 5D 4H", "5S")).traps == 0
    assert grade(board("KD", "5S")) is None


def test_the_model_player_sees_a_dead_end_within_three_cards_and_no_further():
    assert win_rate(MODEL, board("8D 7H 6S / 5D 4H", "5S"), 50, Dice(1)) == 1
    assert win_rate(MODEL, board("9C 8D 7H 6S / 5D 4H", "5S"), 50, Dice(1)) < 0.2


@pytest.mark.parametrize("game", ["all-in-a-row", "golf", "black-hole"])
def test_simulated_players_are_offered_the_engines_moves_whatever_the_stock(game):
    start = deal(game, 2)
    sketch, cards = Sketch(replace(start, stock=start.stock[::-1])), start.table_cards
    for position in careless_game(start).positions[1:]:
        table = sum(1 << at for at, card in enumerate(cards) if card in position.table_cards)
        options = sketch.options(table, position.top.rank - 1, 3)
        offered = {cards[(table ^ option.table).bit_length() - 1]: option.run for option in options}
        assert set(offered) == set(position.legal_moves) & set(cards)
        for card, run in offered.items() if len(offered) > 1 and position.cards_left > 4 else ():
            assert run == longest_run(replace(position, stock=()).play(card), 3)


def test_every_player_wins_where_no_move_is_wrong_and_none_where_all_are():
    for position, rate in ((board("7H 6S", "5S"), 1), (board("9H 6S", "5S"), 0)):
        assert {win_rate(player, position, 3, Dice(1)) for player in PLAYERS.values()} == {rate}
        assert planner_win_rate(position, 3, Dice(1)) == rate


@pytest.mark.parametrize("rules", [ALL_IN_A_ROW, BLACK_HOLE])
def test_a_draft_can_be_won_along_its_chain_however_it_is_altered(rules):
    dice = Dice(rules.name)
    draft = first_draft(rules, dice, 5)
    for _ in range(150):
        draft = draft.with_chain_rerouted(dice) or draft.with_cards_swapped([], dice)
        start = draft.deal()
        turns = [turn for column in draft.columns for turn in column]
        assert start.replay(
            card for _, card in sorted(zip(turns, start.table_cards, strict=True))
        ).is_won


def test_even_brief_annealing_gives_fewer_traps_than_any_hard_deal(monkeypatch):
    monkeypatch.setattr(easy, "_STEPS", 4000)
    assert grade(easy.easy_chain(ALL_IN_A_ROW, Dice(1)), 4).traps < 25
