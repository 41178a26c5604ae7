from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from aiar_desktop import deal, solve
from aiar_desktop.engine.cards import DRAW
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.heart.position import PLACE_NAMES, SPARES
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


@pytest.mark.parametrize(
    "size", [(1280, 564), (1000, 500), (660, 500), (780, 840), (700, 1500), (204, 110)]
)
def test_the_table_fits_and_every_rank_shows(size):
    layout = LOOK.lay_out(seen(EASY, "draw"), QRectF(10, 30, *size))
    rects = {name: layout.rect(name) for name in (*PLACE_NAMES, "stock", "pile")}
    assert all(layout.area.contains(each.rect) for each in layout.furniture)
    for name, covers in zip(PLACE_NAMES, COVERS, strict=True):
        assert all(rects[name].intersects(rects[PLACE_NAMES[cover]]) for cover in covers)
    for chip in SPARES.values():
        assert not any(layout.places[chip].intersects(rect) for rect in rects.values())
    for under, over in combinations(rects.values(), 2):
        assert not over.intersects(QRectF(under.x(), under.y(), under.width(), FAN * under.width()))


def test_the_table_shows_each_ranks_spares_and_where_they_are_too_few():
    layout = LOOK.lay_out(seen(TRAP, "draw"), QRectF(0, 0, 1366, 560))
    chips = [each for each in layout.furniture if hasattr(each, "too_few")]
    assert {chip.rank: chip.count for chip in chips} == dict.fromkeys(SPARES, 0) | {2: 1, 7: 1}
    assert [chip.rank for chip in chips if chip.too_few] == [7]


def test_pointing_at_a_card_shows_its_rank_in_the_heart_and_among_the_spares():
    assert set(LOOK.related(seen(TRAP), card("7C"))) == {*moves("7C 7D 7H"), SPARES[7]}


def test_speech_gives_a_cards_partners_its_rank_and_what_it_covers():
    table = seen(TRAP)
    assert LOOK.describe_pile(table, "h5") == (
        "Seven of Hearts. It pairs with the Seven of Diamonds. 1 spare is left. "
        "Seven of Diamonds: row 1. "
        "Seven of Clubs: row 1, under Seven of Hearts. Under it: Seven of Clubs."
    )
    assert LOOK.describe_table(table) == (
        "4 cards left. Free: Two of Clubs, Seven of Diamonds, Seven of Hearts. The pile is empty. "
        "4 pairs can be made."
    )
    assert "turns the pile over" in LOOK.describe_table(seen(TRAP, "draw draw"))
    assert "no free partner" in LOOK.describe_refusal(seen(heart("2C 7C", "7S")), card("2C"))
    assert "is covered" in LOOK.describe_refusal(table, card("7C"))


def test_a_deal_is_won_by_turning_the_stock_and_dragging(player):
    line = solve(EASY).moves
    player.deal(EASY)
    for move in line:
        if move is DRAW:
            player.click(DRAW)
        else:
            player.drag(move.target, player.spot(move.card))
    player.assert_table_is_right()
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
    player.think()
    assert "the Sevens were paired wrongly" in player.message
    player.do(Do.NEXT_PAGE)
    assert "lies under the Seven of Hearts" in player.message
    assert player.position.heart == player.game.start.heart


FAR = heart("7C 9C KC", stock="2D 3D 7S 9D 7H KD")


@pytest.mark.parametrize("way", ["card", "spare", "drag", "key"])
def test_one_click_or_key_runs_through_the_stock_and_pairs(player, way):
    player.deal(FAR)
    if way == "drag":
        player.drag("7C", player.spot(SPARES[7]))
    elif way == "key":
        player.keys("7")
    else:
        player.click("7C" if way == "card" else SPARES[7])
    assert player.game.moves == moves("draw draw draw 7C-7S")
    player.assert_table_is_right()


def test_a_run_through_the_stock_is_one_step_for_undo_and_redo_after_reopening_too(player, launch):
    player.deal(FAR)
    player.play(moves("9C 7C"))
    line = moves("draw draw draw draw 9C-9D 7C-7S")
    assert player.game.moves == line
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert player.game.played == 0
    player.keys("Ctrl+Shift+Z")
    assert player.game.moves == line[:5]
    player = launch()
    player.keys("Ctrl+Z")
    assert player.game.played == 0
    player.keys("Ctrl+Shift+Z")
    assert player.game.moves == line[:5]


def test_draws_made_by_hand_are_undone_one_at_a_time(player):
    player.deal(FAR)
    player.play(moves("draw draw KC"))
    for played in (2, 1, 0):
        player.keys("Ctrl+Z")
        assert player.game.played == played


@pytest.mark.parametrize(("partner", "made"), [("7D", "7D-7H"), (SPARES[7], "draw draw 7H-7S")])
def test_the_player_chooses_between_a_free_card_and_a_spare(player, partner, made):
    player.deal(TRAP)
    player.click("7H")
    assert player.game.played == 0
    assert set(player.scene.highlighter.lit) == {card("7H"), card("7D"), SPARES[7]}
    player.click(partner)
    assert player.game.moves == moves(made)


def test_no_quick_click_on_the_stock_is_lost(player):
    player.deal(EASY)
    for _ in range(16):
        player.click(DRAW, after=0.15)
    assert player.game.moves == (DRAW,) * 16


def test_a_whole_game_takes_one_hint_and_one_enter_for_each_pair(player):
    player.deal(EASY)
    pairs = 0
    while not player.position.is_won:
        player.hint()
        assert player.message.startswith("Pair the")
        assert "Draw" not in player.message
        player.keys("Return")
        pairs += 1
        assert sum(move is not DRAW for move in player.game.moves) == pairs
    assert player.game.moves == solve(EASY).moves
    assert player.record.hints == pairs
