from dataclasses import replace

import pytest

from aiar_desktop import deal, solve
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.traps import grade
from aiar_desktop.solver.lookahead import longest_run
from builders.one_pile import counting, players
from builders.one_pile.bit_table import BitTable
from builders.one_pile.judging import clears
from builders.one_pile.planner import planner_win_rate
from builders.one_pile.players import LOOKING_PLAYERS, LOOSE, MODEL, TIPS, win_rate
from tests.support.boards import board, careless_game


def test_a_losing_move_is_a_trap_only_if_three_more_can_follow():
    assert grade(board("9C 8D 7H 6S / 5D 4H", "5S")).traps == 1
    assert grade(board("8D 7H 6S / 5D 4H", "5S")).traps == 0
    assert grade(board("KD", "5S")) is None


def test_the_model_player_sees_a_dead_end_within_three_cards_and_no_further():
    assert win_rate(MODEL, board("8D 7H 6S / 5D 4H", "5S"), 50, Dice(1)) == 1
    assert win_rate(MODEL, board("9C 8D 7H 6S / 5D 4H", "5S"), 50, Dice(1)) < 0.2


@pytest.mark.parametrize("game", ["all-in-a-row", "golf", "black-hole", "tri-peaks"])
def test_simulated_players_are_offered_the_engines_moves_whatever_the_stock(game):
    start = deal(game, 2)
    bits, cards = BitTable(replace(start, stock=start.stock[::-1])), start.table_cards
    for position in careless_game(start).positions[1:]:
        table = sum(1 << at for at, card in enumerate(cards) if card in position.table_cards)
        options = bits.options(table, position.top.rank - 1, 3)
        offered = {option.card: option.run for option in options}
        assert set(offered) == set(position.legal_moves) & set(cards)
        for card, run in offered.items() if len(offered) > 1 and position.cards_left > 4 else ():
            if not start.rules.hides_covered:
                assert run == longest_run(replace(position, stock=()).play(card), 3)


def test_every_player_wins_where_no_move_is_wrong_and_none_where_all_are():
    for position, rate in ((board("7H 6S", "5S"), 1), (board("9H 6S", "5S"), 0)):
        every = (*LOOKING_PLAYERS.values(), LOOSE, TIPS)
        assert {win_rate(player, position, 3, Dice(1)) for player in every} == {rate}
        assert planner_win_rate(position, 3, Dice(1)) == rate


def test_openings_and_forgiven_detours_are_counted():
    opening = grade(board("5H / 6S / 7C"))
    assert (opening.openings, opening.dead_openings, opening.forgiven) == (2, 0, 1)
    assert grade(board("8H 7C 6S / 9D")).dead_openings == 1
    # On the Five both Sixes win. On the first Seven the other Six wins, and the Eight does not.
    assert 0 < grade(board("9C 8D 7H 6S / 7C 6D / 5H", "4S")).forgiven < 1
    assert grade(board("8D 7H 6S / 5D 4H", "5S")).forgiven == 0


def test_the_undoing_player_gets_out_of_a_trap_while_its_take_backs_last(monkeypatch):
    trap = board("9C 8D 7H 6S / 5D 4H", "5S")
    assert win_rate(LOOSE, trap, 40, Dice(1)) == 1
    monkeypatch.setattr(players, "TAKE_BACKS", 3)
    assert win_rate(LOOSE, trap, 40, Dice(1)) < 0.6


def test_no_simulated_player_sees_a_card_that_lies_face_down():
    for number in range(1, 30):
        start = deal("tri-peaks", number)
        swapped = replace(start, columns=(*start.columns[17::-1], *start.columns[18:]))
        offers = [bits.options(bits.table, bits.top, 3) for bits in map(BitTable, (start, swapped))]
        assert offers[0] == offers[1]


def test_a_player_who_counts_shuns_a_move_that_strands_a_rank():
    trap = board("TS 9C 8D 7H 6S / 5D 4H", "5S")
    blind = counting.CountingPlayer(sight=2, tries=1, counts=False)
    assert blind.win_rate(trap, 50, Dice(1)) < 0.2
    assert blind._replace(counts=True).win_rate(trap, 50, Dice(1)) == 1
    assert counting.STRONG.win_rate(board("9H 6S", "5S"), 5, Dice(1)) == 0


@pytest.mark.parametrize("game", ["golf", "tri-peaks"])
def test_the_judging_player_wins_only_what_can_be_won(game):
    deals = [deal(game, number) for number in range(1, 61)]
    won = [each for each, rate in zip(deals, clears(deals, 2, Dice(1)), strict=True) if rate]
    assert len(won) >= 5
    assert all(solve(each).winnable for each in won)
