"""What a puzzle is about. The values are stored with a player's tries."""

from enum import StrEnum

from aiar_desktop.engine.phrases import Phrase


class Theme(StrEnum):
    STRANDED = "stranded"
    TURNING = "turning"
    BURIED = "buried"
    EQUAL = "equal"
    DIG = "dig"
    LAST = "last"


THEME_NAMES = {
    Theme.STRANDED: Phrase("A stranded rank"),
    Theme.TURNING: Phrase("Up or down first?"),
    Theme.BURIED: Phrase("A buried neighbour"),
    Theme.EQUAL: Phrase("Two of a rank"),
    Theme.DIG: Phrase("Digging a column"),
    Theme.LAST: Phrase("The last card"),
}

THEME_LESSONS = {
    Theme.STRANDED: Phrase("Count the ranks: one way leaves a rank with nothing to go on."),
    Theme.TURNING: Phrase("Look both up and down, and first take a card that cannot wait."),
    Theme.BURIED: Phrase("A card needs a neighbour in rank that does not lie under it."),
    Theme.EQUAL: Phrase("Two cards of one rank fit, and it matters which goes first."),
    Theme.DIG: Phrase("Dig a column out while its ranks are within reach."),
    Theme.LAST: Phrase("Work out which card must come last, and keep it until then."),
}


def idea_of(theme: str) -> str:
    """Two themes are one idea, since counting the ranks solves both."""
    return Theme.STRANDED if theme == Theme.TURNING else theme
