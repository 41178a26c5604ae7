import pytest

from aiar_desktop import read_board, write_board
from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.cards import DECK, DRAW, move_from_text
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import IllegalMoveError
from aiar_desktop.games.heart.shape import COVERS
from aiar_desktop.solver.choose import solve
from tests.support.boards import card, moves
from tests.support.heart import TRAP, careless, heart, shuffle

BOARD = """\
Game: heart-to-heart
Talon: 7D TC AH
Waste: 2S 9H
3D 8D 5S KC
- 7H 9C - - -
- - - - -
- - - -
- - -
- -
-
"""


def test_a_deal_has_25_cards_in_the_heart_and_only_its_tip_is_free():
    deal = shuffle(0)
    assert (deal.cards_left, len(deal.stock), deal.pile) == (25, 27, ())
    assert deal.free == deal.heart[-1:]


def test_a_card_is_covered_by_those_half_a_width_away_in_the_next_row():
    assert COVERS[:4] == ((4, 5), (5, 6), (7, 8), (8, 9))
    assert COVERS[4:10] == ((10,), (10, 11), (11, 12), (12, 13), (13, 14), (14,))
    assert COVERS[22:] == ((24,), (24,), ())


@pytest.mark.parametrize(("one", "other"), [("7D", "7H"), ("7D", "7S")])
def test_a_pair_is_one_move_in_either_order(one, other):
    position = TRAP.drawn(2)
    pair, reverse = moves(f"{one}-{other} {other}-{one}")
    assert position.as_listed(reverse) == position.as_listed(pair) == pair
    assert position.play(pair) == position.play(reverse)
    assert position.moves_from(card(one))[card(other)] == pair
    assert position.moves_from(card(other))[card(one)] == pair


def test_a_draw_on_an_empty_stock_turns_the_pile_over_unshuffled():
    through = TRAP.replay([DRAW] * 2)
    assert (through.stock, through.pile) == ((), TRAP.stock)
    assert through.play(DRAW) == TRAP


def test_pairing_the_top_of_the_pile_frees_the_card_under_it():
    after = TRAP.replay(moves("draw draw 7S-7H"))
    assert after.is_legal(move_from_text("2C-2D"))


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("7C-7D", "7C is not free"),
        ("2C-2D", "2D is not free"),
        ("2C-7D", "not of one rank"),
        ("7D-7D", "two cards"),
        ("7D-f1", "two cards"),
        ("7D", "two cards"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(move, cause):
    position = TRAP.drawn(2)
    assert not position.is_legal(move_from_text(move))
    with pytest.raises(IllegalMoveError, match=cause):
        position.play(move_from_text(move))


def test_the_game_is_over_as_soon_as_no_pass_can_bring_a_pair():
    assert heart("7C 2C", stock="3D", pile="2D 4D").legal_moves == (DRAW,)
    stuck = heart("7C 2C", stock="3D", pile="5D 4D")
    assert stuck.is_dead_end
    with pytest.raises(IllegalMoveError, match="no pass"):
        stuck.play(DRAW)


def test_an_empty_heart_wins_whatever_is_left_to_draw():
    won = heart("7C 7D", stock="3D").replay(moves("7C-7D"))
    assert won.is_won
    assert (won.legal_moves, won.score) == ((), 25)


def test_there_is_no_draw_without_a_card():
    assert heart("7C 7D").legal_moves == tuple(moves("7C-7D"))


def test_coming_pairs_are_those_that_drawing_brings():
    for position in careless(shuffle(3)).positions[:-1:3]:
        first, passing = {}, position
        for draws in range(len(position.spares) + 1):
            for pair in set(passing.legal_moves) - {DRAW}:
                # Of one card's spares, only the first to come counts.
                partner = "spare" if pair.target in position.spares else pair.target
                first.setdefault((pair.card, partner), (draws, pair))
            passing = passing.play(DRAW)
        assert set(position.coming_pairs()) == set(first.values())


def test_every_card_lies_in_one_pile_throughout_a_game():
    game = careless(shuffle(3))
    for played in range(0, game.played + 1, 7):
        assert sorted(c for pile in game.at(played).piles for c in pile.cards) == sorted(DECK)
    assert Game.from_moves(TRAP, moves("7H-7D")).piles[-1].cards == tuple(moves("7D 7H"))


def test_a_disguise_keeps_the_verdict():
    for deal in map(shuffle, range(40)):
        other = deal.disguised(Dice(str(deal.heart)))
        assert other != deal
        assert sorted(other.cards) == sorted(DECK)
        assert solve(other).winnable == solve(deal).winnable


def test_board_text_is_read_and_written():
    position = read_board(BOARD)
    assert position == heart("3D 8D 5S KC - 7H 9C", stock="7D TC AH", pile="2S 9H")
    assert write_board(position) == BOARD
    assert all(read_board(write_board(p)) == p for p in careless(shuffle(3)).positions[::5])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Talon: 7D TC AH\n", "", "the stock is missing"),
        ("3D 8D", "- 8D", "7H still covers it"),
        ("5S KC", "5S", "row 1 of Heart to Heart has 4"),
        ("Waste", "Foundations", "Foundations"),
        (
            "AH",
            "AH AC 2C 3C 4C 5C 6C 7C 8C JC QC AS 3S 4S 6S 7S 8S 9S TS JS QS KS AD 2D",
            "most 27",
        ),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(BoardError, match=cause):
        read_board(BOARD.replace(old, new))
