"""The first lesson: a few tiny positions of All in a Row, each with one thing to learn."""

from typing import NamedTuple

from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.puzzles.catalogue import table_of


class LessonPage(NamedTuple):
    title: Phrase
    task: Phrase
    learnt: Phrase
    top: str
    columns: str
    """With `|` between columns, and the front card last."""
    played: str = ""
    """Moves that have been made already."""
    shows_tracker: bool = False
    """Whether the page speaks of the rank tracker, which is then shown whatever the settings."""

    def game(self) -> Game:
        start = table_of(self.top, self.columns.split("|"))
        return Game.from_moves(start, map(Card.from_text, self.played.split()))


LESSON = (
    LessonPage(
        Phrase("The goal"),
        Phrase("Clear the table onto the row. Click the Five, the Six and the Seven, in turn."),
        Phrase("An empty table is a win. Suits never matter."),
        top="4C",
        columns="5H | 6S | 7D",
    ),
    LessonPage(
        Phrase("One up or down"),
        Phrase("A card fits when it is one rank above or below the last. This time, go down."),
        Phrase("Up or down, but always by exactly one."),
        top="TH",
        columns="7C | 9S | 6H | 8D",
    ),
    LessonPage(
        Phrase("Turning round"),
        Phrase("You may turn round as often as you like. Go up to the Nine, then come back."),
        Phrase("Turning round picks up the second card of a rank."),
        top="6D",
        columns="8C | 7H | 9D | 8S | 7S",
    ),
    LessonPage(
        Phrase("King and Ace"),
        Phrase("King and Ace are neighbours, so the ranks go round in a ring."),
        Phrase("Queen, King, Ace, Two: and back the same way."),
        top="JC",
        columns="AH | QD | 2C | KS",
    ),
    LessonPage(
        Phrase("A buried card"),
        Phrase(
            "Only the front card of a column is free. Both Fives fit: take the one that "
            "uncovers the Six."
        ),
        Phrase("Look at what a card uncovers before you choose it."),
        top="4H",
        columns="5D | 6C 5S",
    ),
    LessonPage(
        Phrase("Counting ranks"),
        Phrase(
            "The rank tracker counts the cards left. It warns of the Five: its one neighbour is "
            "the Six, so nothing can follow it. Keep it for last, and go up first."
        ),
        Phrase("When a rank runs low, check that its neighbours can still be reached."),
        top="7C",
        columns="6D | 8S | 5H | 7H",
        shows_tracker=True,
    ),
    LessonPage(
        Phrase("Undo"),
        Phrase("Here the Seven led to a dead end. Undo is free: take it back and try the Nine."),
        Phrase("That is all there is to it. When you are stuck, Undo and try another way."),
        top="8S",
        columns="7D | 8H 9C",
        played="7D",
    ),
)
