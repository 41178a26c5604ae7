"""Board text that has lost the blank lines at its end. `board_key` is what releases printed."""

from contextlib import suppress
from dataclasses import replace
from functools import cache

import pytest

from aiar_desktop import BoardError, deal, read_board, solve, write_board
from aiar_desktop.engine.board_text import board_key
from aiar_desktop.engine.cards import DECK
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.board_text.columns import longer_games
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, BLACK_HOLE, GOLF
from aiar_desktop.puzzles.catalogue import puzzle
from tests.support.boards import DATA, board, careless_game


def test_every_puzzle_survives_trimming_and_its_older_text_is_never_misread():
    for position in (puzzle(number).position for number in range(1, 1001)):
        assert read_board(write_board(position).strip()) == position
        older = board_key(position).strip()
        if position.columns[-1]:
            assert read_board(older) == position
        else:
            with suppress(BoardError):
                assert read_board(older) == position


def test_a_trimmed_puzzle_with_seven_columns_of_cards_is_not_golf():
    position = read_board((DATA / "boards" / "puzzle-trimmed.txt").read_text())
    assert (position.rules, solve(position).winnable) == (ALL_IN_A_ROW, True)
    assert position.cards_left == 11


def test_seven_lines_that_either_game_could_have_left_are_refused():
    text = "Foundations: 4H\n7S 6D\n\n\n\n\n\n5C"
    with pytest.raises(BoardError, match=r"could be All in a Row or .*'Game: all-in-a-row'"):
        read_board(text)
    assert read_board(f"Game: golf\n{text}").rules == read_board(f"Talon:\n{text}").rules == GOLF
    assert read_board(f"Game: all-in-a-row\n{text}") == board("7S 6D / / / / / / 5C", "4H")


def test_a_forgotten_column_is_not_taken_for_a_trimmed_one():
    position = board("2C 2D 2H / 9C 9D", "5S")
    with pytest.raises(BoardError, match="wrong number of columns"):
        read_board(board_key(position).strip())


def test_only_a_blank_last_line_is_followed_by_the_games_name():
    assert write_board(deal("golf", 1)) == board_key(deal("golf", 1))
    ending = board("7H", "8S")
    assert write_board(ending) == "Foundations: 8S\n7H\n" + "\n" * 12 + "Game: all-in-a-row\n"
    assert board_key(ending) == "Foundations: 8S\n7H\n" + "\n" * 12


@pytest.mark.parametrize("rules", [ALL_IN_A_ROW, BLACK_HOLE], ids=lambda rules: rules.name)
def test_a_pile_is_taken_for_a_chain_just_when_some_order_of_it_is_one(rules):
    @cache
    def is_chain(top, under):
        if not under:
            return not rules.fixed_starter or top == rules.fixed_starter.rank
        return any(
            is_chain(rank, under[:at] + under[at + 1 :])
            for at, rank in enumerate(under)
            if rules.fits(rank, top)
        )

    found = set()
    for seed in range(1, 300):
        game = careless_game(deal(rules.name, seed), seed, most=14)
        top, dice = game.position.top, Dice(seed)
        table = [*game.position.table_cards]
        if seed % 2:
            table.remove(dice.choice(table))
        under = tuple(sorted(card.rank for card in DECK if card not in (*table, top)))
        tall = replace(rules, column_height=len(DECK))
        found.add(expected := is_chain(top.rank, under))
        assert bool(longer_games([tall], [table], top)) == expected
    assert found == {True, False}


def test_a_blank_line_too_many_does_not_turn_black_hole_into_all_in_a_row():
    columns = "2C / / 3C / / 4C / / 5C / / 6C / 7C / 8C / 9C / TC / JC / QC / KC / AC"
    position = board(columns, "2S", rules=BLACK_HOLE)
    assert read_board(write_board(position) + "\n") == position


def test_a_stray_blank_line_does_not_turn_all_in_a_row_into_black_hole():
    for position in (puzzle(number).position for number in range(1, 101)):
        with suppress(BoardError):
            assert read_board(board_key(position).replace("\n", "\n\n", 2)).rules == ALL_IN_A_ROW
