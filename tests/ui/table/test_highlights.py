"""Highlights, numbers and arrows."""

from itertools import combinations

import pytest
from PySide6.QtGui import QImage, QPainter

from aiar_desktop import deal
from aiar_desktop.engine.seen import Seen
from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.art.highlights import MEANINGS, Highlight, Lit
from aiar_desktop.ui.table.shown import ShownTable
from tests.support.accordion import snake
from tests.support.boards import board, card, moves

RUN = board("8D 7H 6S / KD / 7C", "5S")


def greys(deck, lit):
    """A card with its highlight, as seen without colour."""
    highlight = deck.highlight(lit or Lit(Highlight.FITS))
    image = QImage(highlight.size(), QImage.Format.Format_RGB32)
    image.fill("black")
    with QPainter(image) as painter:
        painter.drawPixmap(-deck.margin, deck.face(card("7S")))
        if lit:
            painter.drawPixmap(0, 0, highlight)
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    return bytes(grey.constBits())


def difference(one, other):
    """How many pixels plainly differ."""
    return sum(abs(a - b) > 48 for a, b in zip(one, other, strict=True))


def show(player, highlights, steps=""):
    table = ShownTable.of(player.game, Seen.of(player.game), highlights, False, moves(steps))
    player.scene.show(table, player.controller.settings)
    return player.scene.highlighter


@pytest.mark.parametrize("high_contrast", [False, True])
def test_four_kinds_differ_without_colour_and_the_hint_is_loudest(qapp, high_contrast):
    assert len(Highlight) == len(MEANINGS) == 4
    deck = Deck(100, high_contrast=high_contrast)
    plain, lit = greys(deck, None), {kind: greys(deck, Lit(kind)) for kind in Highlight}
    for one, other in combinations((plain, *lit.values()), 2):
        assert difference(one, other) > 400
    assert max(lit, key=lambda kind: difference(plain, lit[kind])) is Highlight.HINT


def test_a_hinted_run_is_numbered_in_gold_and_only_its_first_card_has_an_arrow(player):
    player.deal(RUN)
    shown = show(player, {card("6S"): Highlight.HINT}, "6S 7H 8D")
    assert shown.lit == {
        each: Lit(Highlight.HINT, steps=(number,))
        for number, each in enumerate(moves("6S 7H 8D"), 1)
    }
    [arrow] = shown.arrows
    assert player.scene.rect_of(card("6S")).contains(arrow.line.p1())
    assert player.scene.rect_of("pile").contains(arrow.line.p2())


def test_supposed_moves_are_numbered_and_not_advised(player):
    player.deal(RUN)
    shown = show(player, {card("KD"): Highlight.REASON}, "6S 7C")
    assert shown.lit == {
        card("KD"): Lit(Highlight.REASON),
        card("6S"): Lit(Highlight.REASON, steps=(1,)),
        card("7C"): Lit(Highlight.REASON, steps=(2,)),
    }
    assert not shown.arrows


def test_no_number_gives_away_a_card_in_the_stock(player):
    player.deal(start := deal("golf", 1))
    shown = show(player, {}, f"draw {start.stock[0]} {start.free_cards[0]}")
    assert [lit.steps for lit in shown.lit.values()] == [(1,)]
    assert not player.scene.cards[start.stock[0]].face_up


@pytest.mark.parametrize("kind", [Highlight.HINT, Highlight.LOSES, Highlight.REASON])
def test_a_move_from_card_to_card_is_an_arrow_with_a_badge_at_its_start_alone(player, kind):
    player.deal(snake("9H KS 4C 9C"))
    supposed = kind is Highlight.REASON
    shown = show(player, {}, "9C-9H") if supposed else show(player, {moves("9C-9H")[0]: kind})
    [arrow] = shown.arrows
    assert arrow.highlight is kind
    assert player.scene.rect_of(card("9C")).contains(arrow.line.p1())
    assert player.scene.rect_of(card("9H")).contains(arrow.line.p2())
    assert [each for each, lit in shown.lit.items() if not lit.as_target] == [card("9C")]


@pytest.mark.parametrize("game", ["all-in-a-row", "accordion", "calculation", "heart-to-heart"])
def test_resting_the_pointer_makes_no_card_look_playable(player, game):
    player.deal(deal(game, 1, level="easy"))
    kinds = set()
    for each in player.scene.table.seen.face_up:
        player.scene.point_at(each)
        assert len(player.scene.highlights) <= 4
        kinds |= {*player.scene.highlights.values()}
    assert kinds == {Highlight.REASON}
