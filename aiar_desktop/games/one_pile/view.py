"""What is `Seen` of a one-pile game, in that family's own terms."""

from typing import NamedTuple, Self, cast

from aiar_desktop.engine.cards import DRAW, Card
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import STOCK
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.one_pile.position import PILE, PileMove
from aiar_desktop.games.one_pile.rules import PileRules


class PileView(NamedTuple):
    rules: PileRules
    columns: tuple[tuple[Card | None, ...], ...]
    """None is a card that lies face down."""
    free_cards: tuple[Card, ...]
    pile: tuple[Card, ...]
    """The top card comes last."""
    stock_size: int
    legal_moves: tuple[PileMove, ...]
    run: int
    """How many cards have been played since the last draw."""

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls.from_seen(Seen.of(game))

    @classmethod
    def from_seen(cls, seen: Seen) -> Self:
        rules = cast("PileRules", seen.rules)
        return cls(
            rules,
            tuple(seen.piles.values())[: rules.columns],
            seen.free_cards,
            cast("tuple[Card, ...]", seen.piles[PILE]),
            len(seen.piles.get(STOCK, ())),
            cast("tuple[PileMove, ...]", seen.legal_moves),
            (*reversed(seen.moves), DRAW).index(DRAW),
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
