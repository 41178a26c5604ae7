"""Black Hole's table and words."""

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.look import PileLook
from aiar_desktop.games.one_pile.look.layout import Plan, beside_the_tray, spots

LOOK = PileLook(
    (
        Plan([*spots(11), *beside_the_tray(3)]),
        Plan([*spots(7), *beside_the_tray(2), *spots(6, row=2)]),
    ),
    pile_name=Phrase("Black hole"),
    summary=Phrase("Seventeen short columns around the Ace of Spades."),
    minutes=(5, 15),
    introduction=Phrase(
        "In Black Hole the Ace of Spades has been played for you, so begin with a King or a Two. "
        "Clear all seventeen columns in one chain."
    ),
    rules=(
        Phrase(
            "The Ace of Spades is the black hole. Feed it all 51 other cards from the seventeen "
            "columns around it. Only the front card of a column is free."
        ),
        Phrase(
            "A card fits when it is one rank above or below the top of the black hole, in any "
            "suit. King and Ace are neighbours:"
        ),
        Phrase(
            "You win when the columns are empty. When nothing fits, Undo takes back as many moves "
            "as you like. Your score is the number of cards cleared."
        ),
    ),
    example="AS KH QC KS AD 2C 3H",
)
