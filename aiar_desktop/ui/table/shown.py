"""What the table shows, as a value."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from aiar_desktop.engine.cards import DRAW, Card, Draw, Move, cards_of
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import STOCK, Position
from aiar_desktop.engine.seen import Seen
from aiar_desktop.ui.art.marks import Highlight
from aiar_desktop.ui.look import Look, look_of


class ShownTable(NamedTuple):
    deal: Position
    position: Position
    piles: Mapping[str, tuple[Card, ...]]
    """Only for moving cards about. Whatever informs the player is given `seen`."""
    seen: Seen
    face_up: frozenset[Card]
    marks: Mapping[Move, Highlight]
    """On cards and on moves. The stock bears that of a card hidden in it."""
    paused: bool

    @classmethod
    def of(cls, game: Game, seen: Seen, marks: Mapping[Move, Highlight], paused: bool) -> Self:
        piles = {pile.name: pile.cards for pile in game.piles}
        in_stock = set(piles.get(STOCK, ())).difference(seen.face_up)
        marks = {DRAW if move in in_stock else move: mark for move, mark in marks.items()}
        # The coach knows the hidden cards, and turns up those that it gives as a reason.
        named = (card for move in marks for card in cards_of(move))
        face_up = frozenset(() if paused else (*seen.face_up, *named))
        return cls(game.start, game.position, piles, seen, face_up, marks, paused)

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
        piles = () if self.paused else self.look.free_piles(self.seen)
        return {pile: self.seen.top(pile) or DRAW for pile in piles}
