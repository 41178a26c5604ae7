import pytest

from aiar_desktop import DRAW, IllegalMoveError
from aiar_desktop.engine.cards import NotationError, move_from_text
from aiar_desktop.engine.game import Game
from aiar_desktop.games.one_pile.rank_counts import rank_counts
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, BLACK_HOLE, GOLF
from aiar_desktop.games.one_pile.view import PileView
from tests.support.boards import board, card, moves


def test_any_free_card_opens_the_row():
    assert board("7H 6S / KD").legal_moves == moves("6S KD")


def test_a_card_fits_one_rank_away_in_any_suit():
    assert board("6S / 7H / 8D / 9C / 8C 2D", top="7S").legal_moves == moves("6S 8D")


@pytest.mark.parametrize(
    ("rules", "fits"), [(ALL_IN_A_ROW, True), (BLACK_HOLE, True), (GOLF, False)]
)
@pytest.mark.parametrize(("top", "free"), [("KS", "AH"), ("AS", "KH")])
def test_king_and_ace_are_neighbours_except_in_golf(rules, fits, top, free):
    position = board(free, top, rules=rules)
    assert position.is_legal(card(free)) == fits
    assert position.is_dead_end != fits


def test_in_golf_a_queen_goes_on_a_king_and_a_draw_is_allowed_while_it_fits():
    assert board("QH", "KS", "5D", GOLF).legal_moves == (card("QH"), DRAW)


def test_golf_is_over_only_when_the_stock_is_empty():
    position = board("9H", "KS", "5D", GOLF)
    assert not position.is_dead_end
    assert position.play(DRAW).top == card("5D")
    assert position.play(DRAW).is_dead_end


def test_the_stock_scores_only_on_a_win():
    position = board("QH", "KS", "5D 6D", GOLF)
    assert position.score == 34
    assert position.play(card("QH")).score == 37
    assert position.play(card("QH")).legal_moves == ()


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("7H", "is covered"),
        ("KD", "does not fit on 8S"),
        ("2C", "not in a column"),
        ("draw", "no card to draw"),
    ],
)
def test_an_illegal_move_names_its_cause(move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        board("7H 6S / KD", "8S").play(move_from_text(move))


def test_a_malformed_move_is_a_different_error():
    with pytest.raises(NotationError):
        move_from_text("1S")


def test_undo_keeps_a_redo_tail_until_another_move_is_made():
    game = Game.from_moves(board("8D 7H 6S / 7C"), moves("6S 7H 8D")).undo().undo()
    assert (game.moves, game.redo_moves) == (moves("6S"), moves("7H 8D"))
    assert game.play(card("7H")).redo_moves == moves("8D")
    assert not game.play(card("7C")).can_redo
    assert game.redo().piles[-1].cards == moves("6S 7H")


def test_restart_can_be_taken_back():
    game = Game.from_moves(board("8D 7H 6S / 7C"), moves("6S 7H"))
    assert game.restart().position == game.start
    assert game.restart().restart().undo() == game
    assert game.restart().play(card("7C")).undo().undo().played == 0


def test_the_tracker_warns_when_a_rank_has_no_neighbour_to_spare():
    counts = rank_counts(PileView.of(Game.from_moves(board("8D 7H / 6S / 6C / 5C", "4H"))))
    by_rank = {count.rank: count[1:] for count in counts}
    assert by_rank[8] == (1, 0, False, True)
    assert by_rank[5] == (1, 0, True, False)
    assert by_rank[9] == (0, 0, False, False)


def test_the_tracker_cannot_tell_one_stock_from_another():
    one, other = (board("8D / KH", "4H", stock, GOLF) for stock in ("7S 9S", "2S 2D"))
    assert rank_counts(PileView.of(Game.from_moves(one))) == rank_counts(
        PileView.of(Game.from_moves(other))
    )
