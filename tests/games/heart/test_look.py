from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from aiar_desktop import deal, solve
from aiar_desktop.engine.cards import DRAW
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.heart.position import PLACE_NAMES
from aiar_desktop.games.heart.rules import HEART_TO_HEART
from aiar_desktop.games.heart.shape import COVERS
from aiar_desktop.profile.settings import Speed
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.table.layout import FAN
from tests.support.boards import card, moves
from tests.support.heart import TRAP, heart

LOOK = look_of(HEART_TO_HEART)
EASY = deal("heart-to-heart", 1, level="easy")


@pytest.fixture
def player(launch):
    return launch(speed=Speed.OFF, newcomer=False, told="heart-to-heart")


def seen(position, line=""):
    return Seen.of(Game.from_moves(position, moves(line)))


@pytest.mark.parametrize("size", [(1280, 564), (660, 500), (780, 840), (700, 1500), (204, 110)])
def test_the_table_fits_and_every_rank_shows(size):
    layout = LOOK.lay_out(seen(EASY, "draw"), QRectF(10, 30, *size))
    rects = {name: layout.rect(name) for name in (*PLACE_NAMES, "stock", "pile")}
    assert all(layout.area.contains(each.rect) for each in layout.furniture)
    for name, covers in zip(PLACE_NAMES, COVERS, strict=True):
        assert all(rects[name].intersects(rects[PLACE_NAMES[cover]]) for cover in covers)
    for under, over in combinations(rects.values(), 2):
        assert not over.intersects(QRectF(under.x(), under.y(), under.width(), FAN * under.width()))


def test_pointing_at_a_card_lights_its_rank_but_not_what_is_buried_in_the_pile():
    assert set(LOOK.related(seen(TRAP, "draw draw"), card("7C"))) == set(moves("7C 7D 7H 7S"))
    assert set(LOOK.related(seen(TRAP, "draw draw"), card("2C"))) == {card("2C")}


def test_speech_gives_a_cards_partners_its_rank_and_what_it_covers():
    table = seen(TRAP)
    assert LOOK.describe_pile(table, "h5") == (
        "Seven of Hearts. It pairs with the Seven of Diamonds. Seven of Diamonds: row 1. "
        "Seven of Clubs: row 1, under Seven of Hearts. Under it: Seven of Clubs."
    )
    assert LOOK.describe_table(table) == (
        "4 cards left. Free: Two of Clubs, Seven of Diamonds, Seven of Hearts. The pile is empty. "
        "1 pair can be made."
    )
    assert "turns the pile over" in LOOK.describe_table(seen(TRAP, "draw draw"))
    assert "no free partner" in LOOK.describe_refusal(table, card("2C"))
    assert "is covered" in LOOK.describe_refusal(table, card("7C"))


def test_a_deal_is_won_by_clicks_and_drags(player):
    line = solve(EASY).moves
    player.deal(EASY)
    for move in line[:20]:
        if move is DRAW:
            player.click(DRAW)
        else:
            player.drag(move.target, player.spot(move.card))
    player.assert_table_is_right()
    player.play(line[20:])
    assert player.game.moves == line
    assert player.record.finished


def test_a_card_with_two_partners_waits_for_one(player):
    player.deal(TRAP)
    player.keys("d", "d")
    player.click("7S")
    assert player.game.played == 2
    player.click("7H")
    assert player.game.moves[-1:] == tuple(moves("7H-7S"))


def test_a_dead_end_is_told_at_once_and_rewind_names_the_rank(player):
    player.deal(heart("7C - 7D - 7H", stock="7S 2D"))
    player.play(moves("draw 7D-7S"))
    assert player.message.startswith("No pass can bring another pair, with 2 cards left.")
    player.do(Do.REWIND)
    player.wait_until(lambda: "lies under the Seven of Hearts" in player.message)
    assert "the Sevens were paired wrongly" in player.message
    assert player.game.moves == (DRAW,)


def test_a_hint_names_the_card_to_draw_to(player):
    player.deal(heart("7C", stock="2D 3D 7S"))
    assert player.hint() is DRAW
    player.wait_until(lambda: "Draw 3 times, until you see the Seven of Spades" in player.message)
