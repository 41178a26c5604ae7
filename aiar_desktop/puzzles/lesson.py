"""The lessons: tiny positions of All in a Row, each with one thing to learn."""

from typing import NamedTuple

from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.puzzles.catalogue import table_of
from aiar_desktop.puzzles.themes import Theme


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


class Lesson(NamedTuple):
    name: str
    """It is stored, to remember that the lesson has been offered."""
    title: Phrase
    pages: range
    """Indexes into `PAGES`."""


_RULES = (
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
            "The “Ranks left” panel counts the cards. It warns of the Five: its one neighbour is "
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

_DIGGING = (
    LessonPage(
        Phrase("Dig for a buried rank"),
        Phrase("Both Eights fit, but the only Ten lies at the back. Dig toward it."),
        Phrase("Find the rank that lies deepest, and take the cards that cover it."),
        top="7C",
        columns="9D 8S | TS 7D 8D",
    ),
    LessonPage(
        Phrase("A lone card can wait"),
        Phrase("The Six covers nothing, and the Eight covers two cards. Take the one in the way."),
        Phrase("A card with nothing under it stays free. Keep it as a link for later."),
        top="7S",
        columns="6H | 4S 5C 8S | 7H",
    ),
)
_EVEN_RANKS = (
    LessonPage(
        Phrase("Keep the ranks in balance"),
        Phrase("Two Sixes are left, and only one Eight. Spend the rank that has more."),
        Phrase("The last card of a rank is the only link between its neighbours. Use it late."),
        top="7H",
        columns="TS 9H | 8D | 7S 6H 5H | 6D",
        shows_tracker=True,
    ),
    LessonPage(
        Phrase("Count the neighbours"),
        Phrase("No Nine is left, so the Eight needs a Seven on each side. Take it while you can."),
        Phrase("Between ranks that are even, take the one with fewer neighbours left."),
        top="7C",
        columns="4H 5H 7H | 8H | 6S",
        shows_tracker=True,
    ),
)
_LAST_CARD = (
    LessonPage(
        Phrase("Find the last card"),
        Phrase("Only one Ten is left to lead to the Jack, so those two come last. Go down first."),
        Phrase("A card with just one neighbour left must come last."),
        top="9H",
        columns="TD | 8S | JC | 9C",
        shows_tracker=True,
    ),
    LessonPage(
        Phrase("The last card lies at the back"),
        Phrase("This game ends on a Six or an Eight. Both Sixes cover a card, so they go first."),
        Phrase("The last card has nothing under it. Plan to end on a rank that lies at the back."),
        top="7C",
        columns="8D 6S | 9C 6H | 5D | 7H | 8S",
    ),
)
_OPENING = (
    LessonPage(
        Phrase("Open toward a buried rank"),
        Phrase("Any free card can open the row. No Five or Four is free, so dig toward them."),
        Phrase("The opening need not fit anything. Spend it on the card that is most in the way."),
        top="",
        columns="4C 5C 8H | 6C | 7D",
    ),
    LessonPage(
        Phrase("Open with a long run"),
        Phrase(
            "Count how far each free card runs going only up or only down. Open with the longest."
        ),
        Phrase("The card that starts the longest straight run is most often a good opening."),
        top="",
        columns="TC 6S | JD 8D 5H | 9S 7H",
    ),
)
_LOOKING_AHEAD = (
    LessonPage(
        Phrase("See the dead end coming"),
        Phrase("Both the Six and the Eight fit. Follow each in your head before you play."),
        Phrase("Before you play a card, find the one that will follow it."),
        top="7C",
        columns="8H | 9S | 7D 6S",
    ),
    LessonPage(
        Phrase("Keep a long run open"),
        Phrase("The Six runs straight up to the Nine. Count the run that the Four starts."),
        Phrase("A long straight run shows that its ranks are all within reach."),
        top="5C",
        columns="8S 6H | 5H 4D | 9D 7C",
    ),
)

PAGES: list[LessonPage] = []
"""Saved games hold indexes into this, so new pages go at its end."""


def _lesson(name: str, title: Phrase, pages: tuple[LessonPage, ...]) -> Lesson:
    PAGES.extend(pages)
    return Lesson(name, title, range(len(PAGES) - len(pages), len(PAGES)))


LESSONS = FIRST, DIGGING, EVEN_RANKS, LAST_CARD, OPENING, LOOKING_AHEAD = (
    _lesson("first", Phrase("The rules"), _RULES),
    _lesson("digging", Phrase("Digging"), _DIGGING),
    _lesson("even-ranks", Phrase("Ranks in balance"), _EVEN_RANKS),
    _lesson("last-card", Phrase("The last card"), _LAST_CARD),
    _lesson("opening", Phrase("Choosing an opening"), _OPENING),
    _lesson("looking-ahead", Phrase("Looking ahead"), _LOOKING_AHEAD),
)


def lesson_of(page: int) -> Lesson:
    return next(lesson for lesson in LESSONS if page in lesson.pages)


class Practice(NamedTuple):
    lesson: Lesson
    theme: Theme


_KINDS_BY_PRACTICE = {
    Practice(DIGGING, Theme.DIG): "dig",
    Practice(DIGGING, Theme.BURIED): "buried walled never-free blocked",
    Practice(EVEN_RANKS, Theme.STRANDED): "even stranded outnumbered split one-way counts",
    Practice(LAST_CARD, Theme.LAST): "last-card",
    Practice(OPENING, Theme.DIG): "opening",
    Practice(LOOKING_AHEAD, Theme.TURNING): "runs-out narrow rivals too-costly",
}


def practice_for(kind: str) -> Practice | None:
    """The lesson and the puzzles that help with a kind of mistake, if any do."""
    return next((each for each, kinds in _KINDS_BY_PRACTICE.items() if kind in kinds.split()), None)
