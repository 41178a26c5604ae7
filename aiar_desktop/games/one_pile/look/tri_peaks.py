"""Tri Peaks' table and words."""

from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.one_pile.look import PileLook
from aiar_desktop.games.one_pile.look.layout import ColumnSpot, Plan, spots
from aiar_desktop.games.one_pile.run_score import peaks_cleared, run_score
from aiar_desktop.ui.look import Cheer, Look
from aiar_desktop.ui.text.language import number, tr

_STEP = 0.62
_PEAKS = (-3, 0, 3)

_PLACES = [
    *(ColumnSpot(peak) for peak in _PEAKS),
    *(spot for peak in _PEAKS for spot in spots(2, peak, down=_STEP)),
    *spots(9, down=2 * _STEP),
    *spots(10, down=3 * _STEP),
]
_CHEERED_RUN = 2


class _PeaksLook(PileLook):
    def scores(self, seen: Seen) -> list[str]:
        """The run itself is cheered on the table, which leaves room for the rule in force."""
        return [*Look.scores(self, seen), tr("Run score {score}", score=number(run_score(seen)))]

    def cheer(self, before: Seen, after: Seen) -> Cheer | None:
        card, run = after.moves[-1], self.run(after)
        if not isinstance(card, Card):
            return None
        points = run_score(after) - run_score(before)
        if peaks_cleared(after) > peaks_cleared(before):
            return Cheer(tr("Peak!"), card, grand=True, points=points)
        if run >= _CHEERED_RUN:
            return Cheer(tr("Run of {run}", run=run), card, points=points)
        return None


LOOK = _PeaksLook(
    (Plan(_PLACES, stock=ColumnSpot(-1, 1), widest_gap=0.2),),
    pile_name=Phrase("Open pile"),
    summary=Phrase("Three peaks of hidden cards, and a stock to draw on."),
    minutes=(2, 5),
    introduction=Phrase(
        "In Tri Peaks a card turns over once both cards on it are gone. When you are stuck, click "
        "the stock."
    ),
    rules=(
        Phrase(
            "Clear the three peaks onto the open pile. A card lies face down until both of the "
            "cards that cover it are gone."
        ),
        Phrase(
            "A card fits when it is one rank above or below the top of the pile, in any suit. "
            "King and Ace are neighbours on Easy, and on other levels if you choose so in New "
            "Game. The line above the cards says which rule holds."
        ),
        Phrase(
            "Click the stock to turn its next card onto the pile, even while a card fits. There "
            "are 23, and no second pass. The game is over when the stock is empty and nothing "
            "fits."
        ),
        Phrase(
            "You score a point for each card cleared. Clear them all, and each card left in the "
            "stock adds another. When the game is finished you see the best score that the deal "
            "allowed."
        ),
        Phrase(
            "The run score beside it is for pleasure, and ranks nothing. As in Aisleriot, the "
            "cards of a run earn 1, 2, 3 and so on, the peaks earn 15, 15 and 30, and a draw "
            "costs 5, but never takes it below zero."
        ),
    ),
    example="4C 5H 6S 5D 4H 3S",
)
