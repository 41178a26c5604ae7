"""Puts marks on the cards and the places that they are about."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from aiar_desktop.engine.cards import DRAW, Card, Move, Target, Transfer
from aiar_desktop.engine.position import STOCK
from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.art.furnishings import Furnishing
from aiar_desktop.ui.art.marks import Mark
from aiar_desktop.ui.games.layout import Layout
from aiar_desktop.ui.table.card_item import CardItem
from aiar_desktop.ui.table.furniture import Furniture
from aiar_desktop.ui.table.shown import ShownTable

Marks = dict[Move | Target, Mark]
"""A later mark hides an earlier one."""


@dataclass(frozen=True)
class _PlaceMark(Furnishing):
    mark: Mark
    as_target: bool
    on_cards = True

    def paint(self, painter: QPainter, deck: Deck) -> None:
        size = self.rect.adjusted(0, 0, 2 * deck.margin.x(), 2 * deck.margin.y()).size()
        painter.drawPixmap(self.rect.topLeft(), deck.mark(self.mark, self.as_target, size))


class Marker:
    def __init__(self, scene: QGraphicsScene, cards: Mapping[Card, CardItem]) -> None:
        self._cards = cards
        self._places = Furniture(scene)
        self.lit: dict[Target, tuple[Mark, bool]] = {}
        """The mark on each card and place, and whether it is there as a move's target."""

    def show(self, marks: Marks, table: ShownTable, layout: Layout, deck: Deck) -> None:
        self.lit = lit = dict(_spread(marks, table))
        for card, item in self._cards.items():
            item.show_mark(deck.mark(*lit[card]) if card in lit else None)
        room = -deck.margin.x()
        places = [
            _PlaceMark(rect.adjusted(-room, -room, room, room), *lit[name])
            for name, rect in layout.places.items()
            if name in lit
        ]
        self._places.show(places, deck)


def touched(move: Move | Target, table: ShownTable) -> Target:
    """The card or place that stands for a move."""
    if move is DRAW:
        return next(reversed(table.piles.get(STOCK, ())), STOCK)
    return move.card if isinstance(move, Transfer) else move


def _spread(marks: Marks, table: ShownTable) -> Iterator[tuple[Target, tuple[Mark, bool]]]:
    # A card with one move that wins and another that loses is a card that can win.
    ordered = sorted(marks.items(), key=lambda each: each[1] is not Mark.LOSES)
    for move, mark in ordered:
        if isinstance(move, Transfer):
            yield move.target, (mark, True)
        yield touched(move, table), (mark, False)
