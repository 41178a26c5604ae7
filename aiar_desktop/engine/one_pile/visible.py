"""A table as the player sees it. Whatever informs the player is given this and no more."""

from typing import NamedTuple, Self, cast

from aiar_desktop.engine.cards import DRAW, Card
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.one_pile.position import PileMove, PilePosition
from aiar_desktop.engine.one_pile.rules import PileRules


class Visible(NamedTuple):
    rules: PileRules
    columns: tuple[tuple[Card | None, ...], ...]
    """None is a card that lies face down."""
    free: dict[int, Card]
    """The free cards, by column."""
    pile: tuple[Card, ...]
    """The top card comes last."""
    stock_size: int
    legal_moves: tuple[PileMove, ...]
    run: int
    """How many cards have been played since the last draw."""

    @classmethod
    def of(cls, game: Game) -> Self:
        positions = cast("tuple[PilePosition, ...]", game.positions[: game.played + 1])
        position = positions[-1]
        free = position.free_cards
        columns = tuple(
            tuple(None if position.rules.hides_covered and c not in free else c for c in column)
            for column in position.columns
        )
        return cls(
            position.rules,
            columns,
            {at: cards[-1] for at, cards in enumerate(position.columns) if set(cards) & set(free)},
            tuple(each.top for each in positions if each.top),
            len(position.stock),
            position.legal_moves,
            (*reversed(game.moves), DRAW).index(DRAW),
        )

    @property
    def top(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    @property
    def table_cards(self) -> tuple[Card, ...]:
        """Those that lie face up."""
        return tuple(card for column in self.columns for card in column if card)

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.columns))
