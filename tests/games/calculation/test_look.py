from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from aiar_desktop import deal, move_from_text, solve
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.calculation.foundations import FOUNDATIONS, WASTES
from aiar_desktop.games.calculation.look import LOOK
from aiar_desktop.games.calculation.look.layout import TIGHTEST_FAN
from aiar_desktop.games.calculation.rules import CALCULATION
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.ui.art.marks import Highlight
from tests.support.boards import card
from tests.support.calculation import board

EASY = DealCode(CALCULATION, Level.EASY, 1)
ENDING = board("TS 7H KD KC", "JH QS KS KH", "9S JS / - / - / -")


def seen(position):
    return Seen.of(Game((position,)))


def test_a_deal_is_won_by_clicks(player):
    player.deal(EASY)
    player.win()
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


def test_a_digit_puts_the_chosen_card_on_that_waste_pile(player):
    player.deal(ENDING)
    player.keys("Right", "Return", "3", "q", "1")
    assert list(map(str, player.game.moves)) == ["JH-w3", "QS-w1"]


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


def test_pointing_at_a_card_shows_where_its_rank_is_wanted_soonest():
    assert LOOK.related(seen(ENDING), card("JS")) == {
        card("JS"): Highlight.SAME,
        "f1:11": Highlight.SAME,
        "f2:11": Highlight.NEIGHBOUR,
    }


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
