"""Tri Peaks' table and words."""

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.ui.games.one_pile.look import PileLook
from aiar_desktop.ui.games.one_pile.plan import Plan, Spot, spots

_STEP = 0.62
_PEAKS = (-3, 0, 3)

LOOK = PileLook(
    Plan(
        [
            *(Spot(peak) for peak in _PEAKS),
            *(spot for peak in _PEAKS for spot in spots(2, peak, down=_STEP)),
            *spots(9, down=2 * _STEP),
            *spots(10, down=3 * _STEP),
        ],
        Spot(0.5, 1),
        tray_width=6.6,
        stock=Spot(-3.5, 1),
        widest_gap=0.2,
    ),
    pile_name=Phrase("Open pile"),
    summary=Phrase("Three peaks of hidden cards, and a stock to draw on."),
    minutes=(2, 5),
    introduction=Phrase(
        "In Tri Peaks a card turns over once both cards on it are gone. When you are stuck, click "
        "the stock. King and Ace are neighbours on Easy only."
    ),
    rules=(
        Phrase(
            "Clear the three peaks onto the open pile. A card lies face down until both of the "
            "cards that cover it are gone."
        ),
        Phrase(
            "A card fits when it is one rank above or below the top of the pile, in any suit. "
            "King and Ace are neighbours on Easy only; the line above the cards says which rule "
            "holds."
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
    ),
    example="4C 5H 6S 5D 4H 3S",
)
