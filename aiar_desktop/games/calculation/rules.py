"""How Calculation is dealt."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from aiar_desktop.engine.cards import DECK, Card, Suit
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.rules import Parts, Rules
from aiar_desktop.games.calculation.foundations import SEQUENCES

if TYPE_CHECKING:  # the list of games loads this at start-up, and the game may never be played
    from aiar_desktop.games.calculation.position import CalculationPosition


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
        from aiar_desktop.games.calculation.position import CalculationPosition

        starters = len(SEQUENCES)
        return CalculationPosition(self, tuple(cards[:starters]), tuple(cards[starters:]))

    def shuffled(self, dice: Dice) -> "CalculationPosition":
        starters = list(map(Card, (ranks[0] for ranks in SEQUENCES), dice.shuffled(Suit)))
        return self.lay_out(starters + dice.shuffled(c for c in DECK if c not in starters))


CALCULATION = CalculationRules(
    "calculation",
    "Calculation",
    parts=Parts(
        solver="calculation.solver:CalculationSolver",
        coach="calculation.coach:CalculationCoach",
        look="calculation.look:LOOK",
        board_format="calculation.board_text:FORMAT",
        odds="calculation.odds:CalculationEstimator",
    ),
    scored=True,
)
