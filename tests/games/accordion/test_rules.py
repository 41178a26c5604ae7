import pytest

from aiar_desktop.engine.board_text import BoardError, read_board, write_board
from aiar_desktop.engine.cards import DECK
from aiar_desktop.engine.deals import shuffled_deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import IllegalMoveError
from aiar_desktop.games.accordion.rules import ACCORDION
from tests.support.accordion import snake
from tests.support.boards import moves


def test_all_52_cards_lie_face_up_in_one_snake():
    piles = shuffled_deal(ACCORDION, 1).piles()
    assert sorted(pile.cards for pile in piles) == sorted((card,) for card in DECK)
    assert not any(pile.face_down for pile in piles)


def test_a_pile_moves_one_or_three_places_back_onto_its_suit_or_rank():
    assert snake("9D 9H KC 4C 9C").legal_moves == tuple(moves("9H-9D 4C-KC 9C-4C 9C-9H"))


def test_a_pile_moves_whole_and_the_gap_closes():
    game = Game.from_moves(snake("9H KS 2D 4C 9C 5S"), moves("9C-4C 9C-9H"))
    assert game.position == snake("9C KS 2D 5S")
    assert [" ".join(map(str, pile.cards)) for pile in game.piles] == ["9H 4C 9C", "KS", "2D", "5S"]


def test_one_pile_wins():
    won = snake("9H 9C").replay(moves("9C-9H"))
    assert (won.is_won, won.cards_left, won.score, won.legal_moves) == (True, 0, 51, ())
    assert snake("9H 8C").is_dead_end


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("9C-KC", "KC is not one or three places before 9C"),
        ("KC-4C", "4C is not one or three places before KC"),
        ("KC-9H", "KC shares neither suit nor rank with 9H"),
        ("9C-2C", "2C is not on top of a pile"),
        *((move, "two cards, such as 9C-4C") for move in ("9C", "draw", "9C-f1")),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(move, cause):
    position, [move] = snake("9H KC 4C 9C"), moves(move)
    assert not position.is_legal(move)
    with pytest.raises(IllegalMoveError, match=cause):
        position.play(move)


def test_a_disguise_has_other_cards_and_the_same_matches():
    def matches(position):
        tops = position.tops
        return [(one.rank == other.rank, one.suit == other.suit) for one in tops for other in tops]

    deal = shuffled_deal(ACCORDION, 1)
    disguised = deal.disguised(Dice(1))
    assert disguised != deal
    assert matches(disguised) == matches(deal)


def test_board_text_takes_any_number_of_lines():
    position = read_board("Game: accordion\n4H 9C\n\nKD\n10c 2S")
    assert position == snake("4H 9C KD TC 2S")
    assert write_board(position).splitlines() == ["Game: accordion", "4H 9C KD TC 2S"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no cards found"), ("4H 9C\n4H", "duplicate card 4H"), ("Talon: 4H\n9C", "no Talon")],
)
def test_bad_board_text_is_refused(text, cause):
    with pytest.raises(BoardError, match=cause):
        read_board(f"Game: accordion\n{text}")
