"""Puts highlights, numbers and arrows on the cards and the places that they are about."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsScene

from aiar_desktop.engine.cards import DRAW, Card, Move, Target, Transfer
from aiar_desktop.engine.position import STOCK
from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.art.furnishings import Furnishing
from aiar_desktop.ui.art.highlights import DARK, PALE, Highlight, Lit
from aiar_desktop.ui.table.card_item import CardItem
from aiar_desktop.ui.table.furniture import Furniture
from aiar_desktop.ui.table.layout import Layout
from aiar_desktop.ui.table.shown import ShownTable

Highlights = dict[Move | Target, Highlight]
_LOUDNESS = (Highlight.FITS, Highlight.REASON, Highlight.LOSES, Highlight.HINT)


@dataclass(frozen=True)
class _LitPlace(Furnishing):
    """A ring round a place, rather than round a card."""

    lit: Lit
    on_cards = True

    def paint(self, painter: QPainter, deck: Deck) -> None:
        size = self.rect.adjusted(0, 0, 2 * deck.margin.x(), 2 * deck.margin.y()).size()
        painter.drawPixmap(self.rect.topLeft(), deck.highlight(self.lit, size))


@dataclass(frozen=True)
class Arrow(Furnishing):
    line: QLineF
    highlight: Highlight
    on_cards = True

    @classmethod
    def between(cls, card: QRectF, target: QRectF, highlight: Highlight) -> Self:
        """It covers the rank and the badge of neither."""
        ends = [each.center() + QPointF(0, each.height() / 8) for each in (card, target)]
        lower = ends[1].y() > ends[0].y()
        way, rect = ends[not lower] - ends[lower], (card, target)[lower]
        if abs(way.y()) > abs(way.x()) and not card.intersects(target):  # stop at the lower's edge
            to_top = (rect.top() - ends[lower].y()) / way.y()
            ends[lower] += way * min(to_top, rect.width() / 2 / max(1, abs(way.x())))
        line = QLineF(*ends)
        room = QMarginsF(1, 1, 1, 1) * (card.width() / 4)
        return cls(QRectF(line.p1(), line.p2()).normalized() + room, line, highlight)

    def paint(self, painter: QPainter, deck: Deck) -> None:
        unit = deck.width / (100 if self.highlight is Highlight.HINT else 135)
        tip = self.line.length() / unit - 8
        side = [(8, 3), (tip - 32, 5), (tip - 35, 18)]
        corners = [*side, (tip, 0), *((x, -y) for x, y in reversed(side))]
        painter.translate(self.line.p1())
        painter.rotate(-self.line.angle())
        painter.scale(unit, unit)
        painter.setOpacity(0.85)
        painter.setBrush(QColor(self.highlight.value))
        painter.setPen(QPen(QColor(DARK if self.highlight is Highlight.HINT else PALE), 1.8))
        painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))


class Highlighter:
    def __init__(self, scene: QGraphicsScene, cards: Mapping[Card, CardItem]) -> None:
        self._cards = cards
        self._furniture = Furniture(scene)
        self.lit: dict[Target, Lit] = {}
        self.arrows: list[Arrow] = []

    def show(
        self,
        highlights: Highlights,
        targets: Mapping[Target, Move],
        table: ShownTable,
        layout: Layout,
        deck: Deck,
    ) -> None:
        """`targets` are those of the card in the hand."""
        lit = _numbered(_spread(highlights, table), table)
        self.lit = lit = lit | dict.fromkeys(targets, Lit(Highlight.FITS, as_target=True))
        for card, item in self._cards.items():
            item.show_highlight(deck.highlight(lit[card]) if card in lit else None)
        room = QMarginsF(1, 1, 1, 1) * -deck.margin.x()
        places = [
            _LitPlace(rect + room, lit[name]) for name, rect in layout.places.items() if name in lit
        ]
        self.arrows = list(self._arrows(table, layout))
        self._furniture.show([*self.arrows, *places], deck)

    def _arrows(self, table: ShownTable, layout: Layout) -> Iterator[Arrow]:
        """For the hint, for a bad move from card to card that is alone, and for such steps."""

        def rect_of(target: Target) -> QRectF:
            if isinstance(target, Card):
                return self._cards[target].place.rect
            if layout.piles[target]:
                return layout.rect(target)
            place = layout.places[target]
            return place.adjusted(0, 0, 0, min(0, layout.card.height() - place.height()))

        moves = dict.fromkeys(table.steps, Highlight.REASON)
        bad = [move for move, lit in table.highlights.items() if lit is Highlight.LOSES]
        if len(bad) == 1:
            moves[bad[0]] = Highlight.LOSES
        if table.hint:
            moves[table.hint] = Highlight.HINT
        for move, highlight in moves.items():
            if isinstance(move, Transfer):
                # An arrow to what is no pile, such as a tally, would only cover cards.
                if isinstance(move.target, Card) or move.target in layout.piles:
                    yield Arrow.between(rect_of(move.card), rect_of(move.target), highlight)
            elif isinstance(move, Card) and highlight is Highlight.HINT:
                for target in table.seen.moves_from.get(move, ()):
                    yield Arrow.between(rect_of(move), rect_of(target), highlight)


def touched(move: Move | Target, table: ShownTable) -> Target:
    """The card or place that stands for a move."""
    if move is DRAW:
        return next(reversed(table.piles.get(STOCK, ())), STOCK)
    return move.card if isinstance(move, Transfer) else move


def _spread(highlights: Highlights, table: ShownTable) -> dict[Target, Lit]:
    """The loudest shows. So a card with a winning and a losing move is a card that can win."""
    ordered = sorted(highlights.items(), key=lambda each: _LOUDNESS.index(each[1]))
    own: dict[Target, Lit] = {}
    targets = {}
    for move, highlight in ordered:
        own[touched(move, table)] = Lit(highlight)
        if isinstance(move, Transfer) and _shows_its_target(move, highlights):
            targets[move.target] = Lit(highlight, as_target=True)
        elif isinstance(move, Transfer):  # it may be made from either of its cards
            movers = (c for c, moves in table.seen.moves_from.items() if move in moves.values())
            own |= dict.fromkeys(movers, Lit(highlight))
    judged = {each: lit for each, lit in own.items() if lit.highlight in _LOUDNESS[-2:]}
    return own | targets | judged


def _shows_its_target(move: Transfer, highlights: Highlights) -> bool:
    """Where many moves are judged, a tick on a card must mean that it is a good one to move."""
    transfers = {each: lit for each, lit in highlights.items() if isinstance(each, Transfer)}
    own = highlights[move]
    alike = sum(lit is own for lit in transfers.values())
    differs = any(each.card == move.card and lit is not own for each, lit in transfers.items())
    return isinstance(move.target, str) or alike == 1 or differs


def _numbered(lit: dict[Target, Lit], table: ShownTable) -> dict[Target, Lit]:
    """Steps that begin with the hint are advised too. Any others are only supposed."""
    numbers: dict[Target, tuple[int, ...]] = {}
    for number, step in enumerate(table.steps, 1):
        card = touched(step, table)
        numbers[card] = (*numbers.get(card, ()), number)
    first = table.highlights.get(table.steps[0]) if table.steps else None
    kind = Highlight.HINT if first is Highlight.HINT else Highlight.REASON
    return lit | {
        card: Lit(first if first is Highlight.LOSES and 1 in steps else kind, steps=steps)
        for card, steps in numbers.items()
    }
