"""All in a Row's table and words."""

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.look import PileLook
from aiar_desktop.games.one_pile.look.layout import Plan, beside_the_tray, spots

LOOK = PileLook(
    (Plan([*spots(7), *beside_the_tray(3)]),),
    pile_name=Phrase("Row"),
    summary=Phrase("All 52 cards face up, to be played in one chain."),
    minutes=(5, 15),
    introduction=Phrase(
        "Clear the table onto the row. Each card must be one rank above or below the last, and "
        "King and Ace are neighbours. Any front card may start."
    ),
    rules=(
        Phrase(
            "Move all 52 cards onto the row, one after another. Only the front card of a column "
            "is free, and any free card may start the row."
        ),
        Phrase(
            "After that, a card fits when it is one rank above or below the top of the row. Suits "
            "never matter, you may turn round as often as you like, and King and Ace are "
            "neighbours:"
        ),
        Phrase(
            "You win when the columns are empty. When nothing fits, Undo takes back as many moves "
            "as you like. Your score is the number of cards cleared."
        ),
    ),
    example="JH QS KD AC 2H AS KC",
)
