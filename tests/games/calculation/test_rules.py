import pytest

from aiar_desktop import (
    DRAW,
    BoardError,
    IllegalMoveError,
    deal,
    move_from_text,
    read_board,
    write_board,
)
from aiar_desktop.engine.cards import DECK, RANK_LETTERS
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.seen import Seen
from tests.support.calculation import board, careless_game

ENDING = {"foundations": "JS 9H TD KC", "stock": "JH KS KH", "wastes": "KD QS / - / - / -"}


def line(text):
    return map(move_from_text, text.split())


def test_the_foundations_count_in_ones_twos_threes_and_fours_round_to_their_kings():
    start = deal("calculation", 1)
    assert [card.rank for card in start.foundations] == [1, 2, 3, 4]
    assert ["".join(map(RANK_LETTERS.get, ranks)) for ranks in start.to_come] == [
        "23456789TJQK",
        "468TQA3579JK",
        "69Q258JA47TK",
        "8Q37J26TA59K",
    ]
    assert sorted(start.cards) == sorted(DECK)
    assert (start.cards_left, start.score) == (48, 4)


def test_the_next_card_goes_anywhere_and_a_waste_card_only_to_a_foundation():
    moves = " ".join(map(str, board(**ENDING).legal_moves))
    assert moves == "JH-f2 QS-f1 JH-w1 JH-w2 JH-w3 JH-w4"


def test_all_52_cards_on_the_foundations_win():
    end = board(**ENDING).replay(line("JH-f2 QS-f1 KS-f3 KD-f1 KH-f2"))
    assert (end.is_won, end.score, end.legal_moves) == (True, 52, ())


def test_there_is_one_pass():
    end = board(**ENDING).replay(line("JH-w2 KS-w1 KH-w2 KS-f3"))
    end = end.replay(line("QS-f1 KD-f1"))
    assert (end.is_dead_end, end.score) == (True, 50)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("QS-w2", "only for a foundation"),
        ("KD-f3", "neither the face-up card"),
        ("KS-f3", "neither the face-up card"),
        ("JH-f1", "does not fit on JS"),
        ("JH-f4", "does not fit on KC"),
        ("JH-w5", "written like"),
        ("JH-QS", "written like"),
        ("JH", "written like"),
        (str(DRAW), "written like"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        board(**ENDING).play(move_from_text(move))


def test_only_the_next_card_of_the_stock_is_seen():
    start = deal("calculation", 1)
    assert set(Seen.of(Game((start,))).face_up) == {*start.foundations, start.stock[0]}


def test_every_position_survives_board_text():
    for position in careless_game(deal("calculation", 2), Dice("text")):
        assert read_board(write_board(position).strip()) == position


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"foundations": "JS 9H TD"}, "line 3: write the top card of each of the four"),
        ({"wastes": "KD QS / -"}, "line 5: write one line for each of the four"),
        ({"wastes": "KD / - / - / - / QS"}, "line 8: write one line for each of the four"),
        ({"stock": "JH KS"}, "Kings: the foundations still need 3, but .* hold 2"),
        ({"stock": "JH KS KH 2C"}, "Twos: the foundations still need 0, but .* hold 1"),
    ],
)
def test_a_board_that_cannot_arise_is_refused(change, cause):
    with pytest.raises(BoardError, match=cause):
        board(**ENDING | change)


def test_a_disguise_changes_only_the_suits():
    start = deal("calculation", 3)
    other = start.disguised(Dice("disguise"))
    assert other != start
    assert sorted(other.cards) == sorted(DECK)
    assert [card.rank for card in other.cards] == [card.rank for card in start.cards]
