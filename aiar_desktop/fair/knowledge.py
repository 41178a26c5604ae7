"""What the player knows. The odds are given this and no more, so they cannot peek."""

from typing import NamedTuple, Self

from aiar_desktop.engine.cards import Card, Move
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules


class SeenPile(NamedTuple):
    name: str
    face_down: int
    face_up: tuple[Card, ...]
    """The top card comes last."""


class Knowledge(NamedTuple):
    """A card that Undo has turned face down again is unseen again."""

    rules: Rules
    piles: tuple[SeenPile, ...]
    unseen: frozenset[Card]
    """All that lie face down, wherever. A player who counts the cards played knows which."""
    legal_moves: tuple[Move, ...]

    @classmethod
    def of(cls, position: Position) -> Self:
        piles = position.piles()
        return cls(
            position.rules,
            tuple(SeenPile(name, down, cards[down:]) for name, cards, down in piles),
            frozenset(card for _, cards, down in piles for card in cards[:down]),
            position.legal_moves,
        )

    def pile(self, name: str) -> SeenPile:
        return next(pile for pile in self.piles if pile.name == name)
