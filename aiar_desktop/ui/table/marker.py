"""Puts marks on the cards and the places that they are about."""

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from aiar_desktop.engine.cards import DRAW, Card, Move, Target, Transfer
from aiar_desktop.engine.position import STOCK
from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.art.furnishings import Furnishing
from aiar_desktop.ui.art.marks import Highlight
from aiar_desktop.ui.table.card_item import CardItem
from aiar_desktop.ui.table.furniture import Furniture
from aiar_desktop.ui.table.layout import Layout
from aiar_desktop.ui.table.shown import ShownTable

Marks = dict[Move | Target, Highlight]
"""A later mark hides an earlier one."""


@dataclass(frozen=True)
class _PlaceMark(Furnishing):
    """A ring round a place, rather than round a card."""

    mark: Highlight
    as_target: bool
    on_cards = True

    def paint(self, painter: QPainter, deck: Deck) -> None:
        size = self.rect.adjusted(0, 0, 2 * deck.margin.x(), 2 * deck.margin.y()).size()
        painter.drawPixmap(self.rect.topLeft(), deck.mark(self.mark, self.as_target, size))


class Marker:
    def __init__(self, scene: QGraphicsScene, cards: Mapping[Card, CardItem]) -> None:
        self._cards = cards
        self._places = Furniture(scene)
        self.lit: dict[Target, tuple[Highlight, bool]] = {}
        """The mark on each card and place, and whether it is there as a move's target."""

    def show(self, marks: Marks, table: ShownTable, layout: Layout, deck: Deck) -> None:
        self.lit = lit = _spread(marks, table)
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


def _spread(marks: Marks, table: ShownTable) -> dict[Target, tuple[Highlight, bool]]:
    """A card's own mark hides that of a move onto it."""
    # A card with one move that wins and another that loses is a card that can win.
    ordered = sorted(marks.items(), key=lambda each: each[1] is not Highlight.LOSES)
    own: dict[Target, tuple[Highlight, bool]] = {}
    targets = {}
    for move, mark in ordered:
        own[touched(move, table)] = (mark, False)
        if isinstance(move, Transfer) and _shows_its_target(move, marks):
            targets[move.target] = (mark, True)
        elif isinstance(move, Transfer):  # it may be made from either of its cards
            movers = (c for c, moves in table.seen.moves_from.items() if move in moves.values())
            own |= dict.fromkeys(movers, (mark, False))
    return targets | own


def _shows_its_target(move: Transfer, marks: Marks) -> bool:
    """Where many moves are judged, a tick on a card must mean that it is a good one to move."""
    transfers = {each: mark for each, mark in marks.items() if isinstance(each, Transfer)}
    alike = sum(mark is marks[move] for mark in transfers.values())
    differs = any(each.card == move.card and m is not marks[move] for each, m in transfers.items())
    return isinstance(move.target, str) or alike == 1 or differs
