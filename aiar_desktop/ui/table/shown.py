"""What the table shows, as a value."""

from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple, Self

from PySide6.QtCore import QRectF

from aiar_desktop.engine.cards import DRAW, Card, Draw, Move, cards_of
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import STOCK, Position
from aiar_desktop.engine.seen import Seen
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.look import Look, look_of
from aiar_desktop.ui.table.layout import Layout, Place


class ShownTable(NamedTuple):
    deal: Position
    position: Position
    piles: Mapping[str, tuple[Card, ...]]
    """Only for moving cards about. Whatever informs the player is given `seen`."""
    seen: Seen
    face_up: frozenset[Card]
    highlights: Mapping[Move, Highlight]
    """On cards and on moves. The stock bears that of a card hidden in it."""
    paused: bool
    steps: tuple[Move, ...] = ()
    """Moves to be read in order, which are numbered on their cards and not played.

    If the first is highlighted as the hint, all are gold. Otherwise they are only supposed, and
    their cards are dimmed.
    """

    @classmethod
    def of(
        cls,
        game: Game,
        seen: Seen,
        highlights: Mapping[Move, Highlight],
        paused: bool,
        steps: tuple[Move, ...] = (),
    ) -> Self:
        piles = {pile.name: pile.cards for pile in game.piles}
        in_stock = set(piles.get(STOCK, ())).difference(seen.face_up)
        highlights = {DRAW if move in in_stock else move: lit for move, lit in highlights.items()}
        steps = (
            () if paused else tuple(takewhile(lambda m: in_stock.isdisjoint(cards_of(m)), steps))
        )
        # The coach knows the hidden cards, and turns up those that it gives as a reason.
        named = (card for move in (*highlights, *steps) for card in cards_of(move))
        face_up = frozenset(() if paused else (*seen.face_up, *named))
        return cls(game.start, game.position, piles, seen, face_up, highlights, paused, steps)

    @property
    def hint(self) -> Move | None:
        """The good move, if only one is highlighted."""
        good = [move for move, lit in self.highlights.items() if lit is Highlight.HINT]
        return good[0] if len(good) == 1 else None

    def places(self, layout: Layout) -> dict[Card, Place]:
        places, size, close = {}, layout.card, layout.card_width / 10
        for order, (name, corners) in enumerate(layout.piles.items()):
            for height, (card, corner) in enumerate(zip(self.piles[name], corners, strict=True)):
                buried = height > 0 and (corner - corners[height - 1]).manhattanLength() < close
                level = height + order / 100
                places[card] = Place(QRectF(corner, size), level, card in self.face_up, buried)
        return places

    def with_table_turned_up(self) -> Self:
        """For hindsight. The stock stays as it is."""
        cards = (card for name, pile in self.piles.items() if name != STOCK for card in pile)
        return self._replace(face_up=self.face_up.union(cards))

    @property
    def look(self) -> Look:
        return look_of(self.seen.rules)

    @property
    def free(self) -> dict[str, Card | Draw]:
        """What can be picked up or turned, by pile."""
        if self.paused:
            return {}
        piles = self.seen.face_up
        cards: dict[str, Card | Draw] = {piles[card]: card for card in self.seen.free_cards}
        return cards | {STOCK: DRAW} if DRAW in self.seen.legal_moves else cards
