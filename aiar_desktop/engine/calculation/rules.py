"""How Calculation is dealt."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from aiar_desktop.engine.calculation.foundations import SEQUENCES
from aiar_desktop.engine.cards import DECK, Card, Suit
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.rules import Rules

if TYPE_CHECKING:  # the registry loads this module at start-up, and the game may never be played
    from aiar_desktop.engine.calculation.position import CalculationPosition


class CalculationRules(Rules):
    @property
    def table_size(self) -> int:
        """The four that start the foundations count, and score."""
        return len(DECK)

    @property
    def hides_cards(self) -> bool:
        return True

    def lay_out(self, cards: Sequence[Card]) -> "CalculationPosition":
        """The four cards that start the foundations, then the stock."""
        from aiar_desktop.engine.calculation.position import CalculationPosition

        starters = len(SEQUENCES)
        return CalculationPosition(self, tuple(cards[:starters]), tuple(cards[starters:]))

    def shuffled(self, dice: Dice) -> "CalculationPosition":
        starters = list(map(Card, (ranks[0] for ranks in SEQUENCES), dice.shuffled(Suit)))
        return self.lay_out(starters + dice.shuffled(c for c in DECK if c not in starters))
