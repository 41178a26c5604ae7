"""The rules of Heart to Heart before its cards are dealt."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.rules import Parts, Rules
from aiar_desktop.games.heart.shape import SPOTS

if TYPE_CHECKING:  # the list of games loads this at start-up, and the game may never be played
    from aiar_desktop.games.heart.position import HeartPosition


class HeartRules(Rules):
    """They hide no card that matters: the stock is the rest of the deck, and comes round again."""

    @property
    def table_size(self) -> int:
        return len(SPOTS)

    def lay_out(self, cards: Sequence[Card]) -> "HeartPosition":
        from aiar_desktop.games.heart.position import HeartPosition

        return HeartPosition(self, tuple(cards[: len(SPOTS)]), tuple(cards[len(SPOTS) :]))


HEART_TO_HEART = HeartRules(
    "heart-to-heart",
    "Heart to Heart",
    parts=Parts(
        solver="heart.solver:HeartSolver",
        coach="heart.coach:HeartCoach",
        look="heart.look:LOOK",
        board_format="heart.board_text:FORMAT",
    ),
)
