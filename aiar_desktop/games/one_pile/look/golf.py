"""Golf's table and words."""

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.look import PileLook
from aiar_desktop.games.one_pile.look.layout import ColumnSpot, Plan, spots

LOOK = PileLook(
    (Plan(spots(7), stock=ColumnSpot(-1, 1)),),
    whole_pile_plays=True,
    pile_name=Phrase("Open pile"),
    summary=Phrase("Seven columns, a stock to draw on, and a score to beat."),
    minutes=(2, 5),
    introduction=Phrase(
        "In Golf, click the stock for a new card when you are stuck. Every card that you clear "
        "scores a point. Clear them all for a bonus point for each card left in the stock."
    ),
    rules=(
        Phrase(
            "Clear the seven columns onto the open pile. A front card fits when it is one rank "
            "above or below the top of the pile, in any suit. Click anywhere on a column to play "
            "its front card."
        ),
        Phrase(
            "King and Ace are neighbours only where the line above the cards says so, which New "
            "Game lets you choose. Otherwise a King takes only a Queen, and an Ace only a Two:"
        ),
        Phrase(
            "Click the stock to turn its next card onto the pile, even while a card fits. There "
            "are 16, and no second pass. The game is over when the stock is empty and nothing "
            "fits."
        ),
        Phrase(
            "You score a point for each card cleared. Clear them all, and each card left in the "
            "stock adds another. When the game is finished you see the best score that the deal "
            "allowed."
        ),
    ),
    example="TD JS QH KC QD JC",
)
