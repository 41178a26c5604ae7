"""The rules of Heart to Heart before its cards are dealt."""

from collections.abc import Sequence
from dataclasses import dataclass

from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.heart.position import HeartPosition
from aiar_desktop.engine.heart.shape import SPOTS
from aiar_desktop.engine.rules import Rules


@dataclass(frozen=True)
class HeartRules(Rules):
    """They hide no card that matters: the stock is the rest of the deck, and comes round again."""

    @property
    def table_size(self) -> int:
        return len(SPOTS)

    def lay_out(self, cards: Sequence[Card]) -> HeartPosition:
        return HeartPosition(self, tuple(cards[: len(SPOTS)]), tuple(cards[len(SPOTS) :]))
