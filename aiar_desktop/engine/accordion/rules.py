"""The rules of Accordion before its cards are dealt."""

from collections.abc import Sequence
from dataclasses import dataclass

from aiar_desktop.engine.accordion.position import AccordionPosition
from aiar_desktop.engine.cards import DECK, Card
from aiar_desktop.engine.rules import Rules


@dataclass(frozen=True)
class AccordionRules(Rules):
    @property
    def table_size(self) -> int:
        return len(DECK) - 1

    def lay_out(self, cards: Sequence[Card]) -> AccordionPosition:
        return AccordionPosition(self, tuple(cards))
