from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRectF

from aiar_desktop import deal, move_from_text, solve
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.calculation.foundations import FOUNDATIONS, WASTES
from aiar_desktop.games.calculation.look import LOOK
from aiar_desktop.games.calculation.look.layout import TIGHTEST_FAN
from aiar_desktop.games.calculation.rules import CALCULATION
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from tests.support.boards import card, moves
from tests.support.calculation import board

EASY = DealCode(CALCULATION, Level.EASY, 1)
INSIDE = QPoint(10, -4)
ENDING = board("TS 7H KD KC", "JH QS KS KH", "9S JS / - / - / -")


def seen(position):
    return Seen.of(Game((position,)))


def test_a_deal_is_won_with_one_click_for_each_next_card(player):
    player.deal(EASY)
    line = solve(player.position).moves
    for move in line:
        if move.card in player.position.stock:
            player.click(player.scene.layout.places[move.target].bottomLeft().toPoint() + INSIDE)
        else:
            player.play([move])
    assert player.game.moves == line
    player.assert_table_is_right()
    assert player.record.finished


def test_a_deal_is_won_by_keys(player):
    player.deal(EASY)
    keyboard = player.play_screen.keyboard
    for move in solve(player.position).moves:
        for wanted in (move.card, move):
            if wanted == move.card or player.play_screen.hand.chosen:
                for _ in range(9):
                    player.keys("Right")
                    if keyboard.focused == wanted:
                        break
                player.keys("Return")
        assert player.game.moves[-1] == move
    assert player.position.is_won


def test_a_digit_puts_the_next_card_on_that_waste_pile_chosen_or_not(player):
    player.deal(ENDING)
    player.keys("3", "q", "1", "2")
    assert player.game.moves == moves("JH-w3 QS-w1 KS-w2")


@pytest.mark.parametrize(
    ("clicks", "made"),
    [
        ("f1", "JH-f1"),
        ("f2", ""),
        ("w2", "JH-w2"),
        ("9S", "JH-w1"),
        ("JS", "JS-f1"),
        ("w2 JH", "JH-w2 JH-f1"),
        ("JS w3 f2", "JS-f1 JH-w3 9S-f2"),
        ("JS w3 JH", "JS-f1 JH-w3 QS-w3"),
        ("w2 f1", "JH-w2"),
    ],
)
def test_a_click_places_the_next_card_unless_a_waste_card_is_plainly_meant(player, clicks, made):
    player.deal(ENDING)
    for spot in clicks.split():
        player.click(spot)
    assert player.game.moves == moves(made)


def test_a_card_dropped_on_the_ranks_to_come_goes_to_that_foundation(player):
    player.deal(ENDING)
    player.drag(card("JH"), player.scene.layout.places["f1:13"].center().toPoint())
    assert player.game.moves == (move_from_text("JH-f1"),)


def test_each_foundation_shows_its_ranks_to_come_in_order():
    layout = LOOK.lay_out(seen(ENDING), QRectF(0, 0, 1366, 560))
    chips = [each for each in layout.furniture if hasattr(each, "rank")]
    shown = [
        [
            chip.rank
            for chip in sorted(chips, key=lambda chip: chip.rect.x())
            if layout.places[name].contains(chip.rect)
        ]
        for name in FOUNDATIONS
    ]
    assert shown == [[11, 12, 13], [9, 11, 13], [], []]
    assert [chip.rank for chip in chips if chip.underlined] == [11, 11]


def test_pointing_at_a_card_shows_where_its_rank_is_wanted():
    assert LOOK.related(seen(ENDING), card("JS")) == ["f1:11", "f2:11"]


def test_speech_tells_what_lies_under_a_card_and_when_it_is_wanted():
    assert LOOK.describe_pile(seen(ENDING), "w1") == (
        "Jack of Spades, waste pile 1. Under it: Nine. Foundation 1 needs it now. "
        "Foundation 2 needs it after 1 card: Nine."
    )


@pytest.mark.parametrize("size", [(1366, 560), (660, 500), (780, 840), (620, 330)])
@pytest.mark.parametrize("lengths", [(5, 5, 5, 5), (18, 9, 0, 1), (24, 24, 0, 0), (0, 0, 0, 48)])
def test_every_card_of_a_long_waste_pile_shows_its_rank(size, lengths):
    start, area = deal("calculation", 1), QRectF(0, 0, *size)
    stock = iter(start.stock)
    wastes = tuple(tuple(next(stock) for _ in range(length)) for length in lengths)
    layout = LOOK.lay_out(seen(replace(start, stock=tuple(stock), wastes=wastes)), area)
    cards = [QRectF(corner, layout.card) for name in WASTES for corner in layout.piles[name]]
    assert all(map(area.contains, cards))
    for under, over in combinations(cards, 2):
        shows = over.top() - under.top() >= TIGHTEST_FAN * layout.card_width - 1e-6
        assert shows or not under.intersects(over)
    for one, other in combinations((*WASTES, *FOUNDATIONS), 2):
        assert not layout.places[one].intersects(layout.places[other])
