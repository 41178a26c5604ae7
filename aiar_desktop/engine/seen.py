"""A table as the player sees it. Whatever informs the player is given this and no more."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from aiar_desktop.engine.cards import Card, Move, Target
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules


class Seen(NamedTuple):
    rules: Rules
    piles: Mapping[str, tuple[Card | None, ...]]
    """By name. The top card comes last, and None is a card that lies face down."""
    legal_moves: tuple[Move, ...]
    moves_from: Mapping[Card, Mapping[Target, Move]]
    """`Position.moves_from` of each card that can move."""
    moves: tuple[Move, ...]
    """The moves made so far."""
    cards_left: int
    score: int
    unseen: frozenset[Card]
    """All that lie face down, wherever. A player who counts the cards played knows which."""
    dealt_to: Mapping[Card, str]
    """For each card that has been played, the pile in which it began."""
    free_cards: tuple[Card, ...]

    @classmethod
    def of(cls, game: Game) -> Self:
        position, piles = game.position, game.piles
        shown = {name: (*[None] * down, *cards[down:]) for name, cards, down in piles}
        free = () if position.is_won else position.free_cards
        played = set(game.moves)
        dealt = game.at(0).piles if played else ()
        return cls(
            position.rules,
            shown,
            position.legal_moves,
            {card: moves for card in free if (moves := position.moves_from(card))},
            game.moves,
            position.cards_left,
            position.score,
            frozenset(card for _, cards, down in piles for card in cards[:down]),
            {card: name for name, cards, _ in dealt for card in cards if card in played},
            free,
        )

    @classmethod
    def at(cls, position: Position) -> Self:
        """Without the moves that led there, so that every way to one table gets the same odds."""
        return cls.of(Game((position,)))

    def __hash__(self) -> int:
        return hash((self.rules, *self.piles.values()))

    @property
    def face_up(self) -> dict[Card, str]:
        """Each card in view, with its pile."""
        return {card: name for name, cards in self.piles.items() for card in cards if card}

    def face_up_in(self, pile: str) -> tuple[Card, ...]:
        return tuple(filter(None, self.piles[pile]))

    def top(self, pile: str) -> Card | None:
        """None if the pile is empty, or its top card lies face down."""
        return self.piles[pile][-1] if self.piles[pile] else None
