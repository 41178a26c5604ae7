"""Moves that take a card to one of several targets, as Accordion's do."""

import pytest
from PySide6.QtCore import QPoint

from aiar_desktop import deal, read_board
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.seen import Seen
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.table.shown import ShownTable
from tests.support.boards import card, moves

SNAKE = read_board("Game: accordion\n9H KS 4C 9C 2D KD")
"""The 9C has two moves, the KD one, and the others none."""


@pytest.fixture
def player(player):
    player.deal(SNAKE)
    player.assert_table_is_right()
    return player


def lit(player):
    return {str(each): how.highlight for each, how in player.scene.highlighter.lit.items()}


def test_the_cards_are_dealt_into_the_room_that_a_game_without_a_tracker_has(player):
    roomy = player.scene.layout.area
    player.deal(deal("golf", 1))
    assert player.scene.layout.area != roomy
    player.deal(deal("accordion", 1))
    assert (player.scene.layout.area, player.scene.settled) == (roomy, False)


def test_one_click_makes_a_cards_only_move(player):
    player.click("KD")
    assert player.game.moves == moves("KD-2D")


def test_a_chosen_card_lights_its_targets_and_goes_to_the_one_clicked_at_once(player):
    player.click("9C")
    assert lit(player) == {"9C": Highlight.FITS, "9H": Highlight.FITS, "4C": Highlight.FITS}
    assert player.heard[-1] == "Nine of Clubs chosen. It has 2 moves."
    player.click("4C", after=0.05)
    assert (player.game.moves, lit(player)) == (moves("9C-4C"), {})


@pytest.mark.parametrize("way", ["again", "felt", "Esc"])
def test_a_chosen_card_can_be_put_down(player, way):
    player.click("9C")
    player.keys(way) if way == "Esc" else player.click("9C" if way == "again" else QPoint(2, 2))
    assert (player.game.moves, lit(player)) == ((), {})


def test_a_change_of_mind_chooses_the_other_card_and_moves_nothing(player):
    player.click("9C")
    player.click("KD")
    assert (player.game.moves, lit(player)) == (
        (),
        {"KD": Highlight.FITS, "2D": Highlight.FITS},
    )


@pytest.mark.parametrize("dragged", [False, True])
def test_a_wrong_target_shakes_the_card(player, dragged):
    if dragged:
        player.drag("9C", player.spot("KS"))
    else:
        player.click("9C")
        player.click("KS")
    assert player.scene.cards[card("9C")].moving
    assert (player.game.moves, player.heard[-1]) == ((), "The Nine of Clubs cannot go there.")
    player.assert_table_is_right()


@pytest.mark.parametrize("target", ["9H", "4C"])
def test_a_held_card_lights_its_targets_and_may_be_dropped_on_either(player, target):
    player.pick_up("9C", player.spot(target))
    assert lit(player) == {"9H": Highlight.FITS, "4C": Highlight.FITS}
    player.let_go(player.spot(target))
    assert player.game.moves == moves(f"9C-{target}")
    player.assert_table_is_right()


def test_a_pile_is_dragged_whole(player):
    player.click("KD")
    player.assert_table_is_right()
    player.pick_up("KD", QPoint(200, 5))
    top, under = (player.scene.cards[each] for each in moves("KD 2D"))
    assert top.pos() - top.place.rect.topLeft() == under.pos() - under.place.rect.topLeft()
    assert top.zValue() > under.zValue() > 1000
    player.let_go(QPoint(200, 5))
    player.assert_table_is_right()


def test_the_keys_choose_a_card_and_then_its_target(player):
    player.play_screen.keyboard.focus_on(card("9C"))
    player.keys("Right", "Return")
    assert player.heard[-1].startswith("Nine of Clubs chosen. It has 2 moves. Nine of Clubs onto")
    first = player.play_screen.keyboard.focused
    player.keys("Left")
    second = player.play_screen.keyboard.focused
    assert {first, second} == set(moves("9C-9H 9C-4C"))
    assert player.scene.focus_ring.pos() == player.scene.rect_of(second.target).topLeft()
    player.keys("Space")
    assert player.game.moves == (second,)


def test_a_rank_key_names_the_target_of_a_chosen_card(player):
    player.click("9C")
    player.keys("4")
    assert player.game.moves == moves("9C-4C")


@pytest.mark.parametrize(
    ("marked", "shown"),
    [
        ({"9C-4C": Highlight.HINT}, {"9C": Highlight.HINT, "4C": Highlight.HINT}),
        (
            dict.fromkeys(["9C-4C", "9C-9H", "KD-2D"], Highlight.HINT),
            {"9C": Highlight.HINT, "KD": Highlight.HINT},
        ),
        (
            {"9C-9H": Highlight.HINT, "9C-4C": Highlight.LOSES, "KD-2D": Highlight.HINT},
            {
                "9C": Highlight.HINT,
                "9H": Highlight.HINT,
                "4C": Highlight.LOSES,
                "KD": Highlight.HINT,
            },
        ),
    ],
)
def test_a_marked_move_shows_its_target_wherever_that_tells_something(player, marked, shown):
    game, marks = Game((SNAKE,)), {moves(text)[0]: mark for text, mark in marked.items()}
    player.scene.show(ShownTable.of(game, Seen.of(game), marks, False), player.state.settings)
    assert lit(player) == shown
