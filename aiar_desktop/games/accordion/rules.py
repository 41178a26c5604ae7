"""The rules of Accordion before its cards are dealt."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from aiar_desktop.engine.cards import DECK, Card
from aiar_desktop.engine.rules import Parts, Rules

if TYPE_CHECKING:  # the list of games loads this at start-up, and the game may never be played
    from aiar_desktop.games.accordion.position import AccordionPosition


class AccordionRules(Rules):
    @property
    def table_size(self) -> int:
        return len(DECK) - 1

    def lay_out(self, cards: Sequence[Card]) -> "AccordionPosition":
        from aiar_desktop.games.accordion.position import AccordionPosition

        return AccordionPosition(self, tuple(cards))


ACCORDION = AccordionRules(
    "accordion",
    "Accordion",
    parts=Parts(
        solver="accordion.solver:AccordionSolver",
        coach="accordion.coach:AccordionCoach",
        look="accordion.look:LOOK",
        board_format="accordion.board_text:FORMAT",
    ),
)
