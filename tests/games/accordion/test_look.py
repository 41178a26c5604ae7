from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QRectF

from aiar_desktop import deal, solve
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.accordion.rules import ACCORDION
from aiar_desktop.profile.settings import Speed
from aiar_desktop.ui.look import look_of
from tests.support.accordion import snake
from tests.support.boards import card, moves

LOOK = look_of(ACCORDION)
SHUFFLE = deal("accordion", 1)
WON = Game.from_moves(SHUFFLE, solve(SHUFFLE).moves)


@pytest.fixture
def player(launch):
    return launch(speed=Speed.OFF, newcomer=False, told="accordion")


def seen(tops):
    return Seen.of(Game((snake(tops),)))


@pytest.mark.parametrize("size", [(1280, 564), (640, 400), (780, 840), (700, 1500), (204, 110)])
def test_the_snake_fits_is_unbroken_and_keeps_still_until_it_is_one_short_row(size):
    dealt = None
    for played in range(0, WON.played, 5):
        layout = LOOK.lay_out(Seen.of(WON.at(played)), QRectF(10, 30, *size))
        rects = [layout.rect(pile, 0) for pile in layout.piles]
        dealt = dealt or rects
        if len(rects) > 7:
            assert rects == dealt[: len(rects)]
        elif rects != dealt[: len(rects)]:
            assert len({rect.y() for rect in rects}) == 1
            assert len({rect.y() for rect in dealt[: len(rects)]}) == 1
            assert rects[0].width() > dealt[0].width()
        assert all(layout.area.contains(layout.rect(pile)) for pile in layout.piles)
        assert not any(one.intersects(other) for one, other in combinations(rects, 2))
        for one, other in pairwise(rects):
            assert one.x() == other.x() or one.y() == other.y()
            assert (one.center() - other.center()).manhattanLength() < 2 * layout.card_width


def test_pointing_at_a_card_shows_the_two_places_that_it_could_reach():
    table = seen("2D 9H KS 4D 9C")
    assert LOOK.related(table, card("9C")) == moves("4D 9H")
    assert LOOK.related(table, card("2D")) == ()
    covered = Seen.of(Game.from_moves(snake("2D 9H 9C"), moves("9C-9H")))
    assert LOOK.related(covered, card("9H")) == moves("2D")


@pytest.mark.parametrize("keys", ["h", "Right Right h", "h Right Right h"])
def test_enter_makes_the_hinted_move_of_a_card_with_two_places(player, keys):
    player.deal(snake("9H 9S 4C 9C"))
    for key in keys.split():
        player.hint() if key == "h" else player.keys(key)
    move = player.state.advice.move
    assert len(player.position.moves_from(move.card)) == 2
    player.keys("Return")
    assert player.game.moves == (move,)


def test_speech_gives_a_piles_place_and_moves():
    table = seen("9H KS 4C 9C")
    assert LOOK.describe_pile(table, "c2") == "King of Spades, pile 2 of 4."
    assert LOOK.describe_pile(table, "c4") == (
        "Nine of Clubs, pile 4 of 4. It can cover the Four of Clubs or the Nine of Hearts."
    )
    assert LOOK.describe_table(table) == "4 piles left. 2 moves are possible."
    assert "first pile" in LOOK.describe_refusal(table, card("9H"))
    assert "matches no pile" in LOOK.describe_refusal(table, card("KS"))


def test_a_shuffle_is_won_by_clicks_and_drags(player):
    player.deal(SHUFFLE)
    for move in WON.moves[:10]:
        player.drag(move.card, player.spot(move.target))
    player.assert_table_is_right()
    player.play(WON.moves[10:])
    assert player.game.moves == WON.moves
    assert player.record.finished
