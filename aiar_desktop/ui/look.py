"""What the window needs to know of a game: where its cards lie, and its words."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRectF

from aiar_desktop.engine.cards import DRAW, Card, Move, Suit, Target, Transfer, cards_of
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.rules import Rules, load
from aiar_desktop.engine.seen import Seen
from aiar_desktop.ui.table.layout import Layout
from aiar_desktop.ui.table.tracker import Tracker
from aiar_desktop.ui.text import words
from aiar_desktop.ui.text.language import tr, trn


class Heading(NamedTuple):
    """On a page of How to Play."""

    text: str
    level: int = 4
    """As in HTML."""


Run = tuple[Card, ...]
Part = str | Heading | Rules | Game | Run | dict[str, str]
"""A paragraph; a heading; a picture of a fresh deal, of a game or of some cards; or a table."""


def run_of(text: str) -> Run:
    return tuple(map(Card.from_text, text.split()))


_SUIT_SIGNS = {Suit.CLUBS: "♣", Suit.DIAMONDS: "♦", Suit.HEARTS: "♥", Suit.SPADES: "♠"}


class Cheer(NamedTuple):
    """A few words that rise from the card just played."""

    text: str
    card: Card
    grand: bool = False
    """Then they are larger, and burst from where the card lay."""
    points: int = 0
    """Added to the words, unless the player hides the score."""


class Look(ABC):
    """It is given only what is `Seen`, so nothing that it shows or says can give a card away."""

    summary: Phrase
    """A line on what the game is like."""
    minutes: tuple[int, int]
    """How long a game takes, from and to."""
    introduction: Phrase
    """Said the first time that the game is opened."""
    finished_piles: tuple[str, ...] = ()
    """Those whose cards are out of play, so that a click on one picks nothing up."""
    numbered_places: tuple[str, ...] = ()
    """The keys 1, 2 and so on stand for a click on these."""
    whole_pile_plays: bool = True
    """Whether a click on a covered card means the top card of its pile."""
    dwell_ms: int = 550
    """How long the pointer rests on a card before what is `related` is highlighted."""
    tracker: type[Tracker] | None = None
    """What keeps count beside the table, in a game that has one."""

    # The table

    @abstractmethod
    def lay_out(self, seen: Seen, area: QRectF) -> Layout:
        """Asked after every move. Cards glide, and grow, from the last layout to this one."""

    def sent_to(self, seen: Seen, place: str) -> Card | None:
        """The card that a click on a place, or its key, takes there while none is chosen."""
        return None

    def carried(self, seen: Seen, card: Card) -> Iterable[Card]:
        """All that come along when this card is dragged."""
        return (card,)

    def fitting(self, seen: Seen) -> Iterable[Card]:
        """For a player who wants the cards that fit highlighted."""
        return seen.moves_from

    def related(self, seen: Seen, card: Card) -> Iterable[Target]:
        """The few cards or places to look at when the player points at this one."""
        return ()

    def run(self, seen: Seen) -> int:
        """How many good moves have just been made in a row. The sound rises with it."""
        return len(seen.moves)

    def cheer(self, before: Seen, after: Seen) -> Cheer | None:
        """For a move that deserves one."""
        return None

    # Words for moves

    def place_name(self, place: str) -> str:
        """Of a named target, such as "waste pile 3"."""
        return place

    def move_name(self, move: Move) -> str:
        """To stand in a sentence, after "the"."""
        if not isinstance(move, Transfer):
            return words.move_name(move)
        card = words.move_name(move.card)
        if isinstance(move.target, str):
            return tr("{card} to {place}", card=card, place=self.place_name(move.target))
        return tr("{card} onto the {target}", card=card, target=words.move_name(move.target))

    def move_label(self, move: Move) -> str:
        """Two or three signs, for a strip of moves."""
        cards = cards_of(move)
        return words.rank_label(cards[0].rank) + _SUIT_SIGNS[cards[0].suit] if cards else "↓"

    def advice(self, move: Move) -> str:
        """The sentence of a hint."""
        if move is DRAW:
            return tr("Draw a card.")
        return tr("Play the {card}.", card=self.move_name(move))

    def blame(self, move: Move) -> str:
        """Of the move that lost the game."""
        card = self.move_name(move)
        return tr("The game could still be won here, but not after the {card}.", card=card)

    def dead_end(self, cards_left: int) -> str:
        return tr("No more moves, with {left}.", left=self.left(cards_left))

    # The status line and How to Play

    def left(self, cards_left: int) -> str:
        return trn("{n} card left", "{n} cards left", cards_left)

    def counts(self, seen: Seen, with_score: bool = True) -> list[str]:
        return [self.left(seen.cards_left), *(self.scores(seen) if with_score else ())]

    def scores(self, seen: Seen) -> list[str]:
        return [tr("Score {score}", score=seen.score)] if seen.rules.scored else []

    def option_name(self, option: str) -> str:
        """Of one of the rules' `variants`."""
        return option

    def notes(self, seen: Seen) -> list[str]:
        """Such as the rules in force."""
        return []

    @abstractmethod
    def guidance(self, seen: Seen) -> str:
        """What a newcomer is to do next, during the first few moves."""

    @abstractmethod
    def how_to_play(self, rules: Rules) -> list[Part]: ...

    @abstractmethod
    def strategy(self, rules: Rules) -> list[Part]: ...

    # Speech

    def describe_table(self, seen: Seen) -> str:
        """After every move."""
        return f"{self.left(seen.cards_left)}."

    @abstractmethod
    def describe_pile(self, seen: Seen, pile: str) -> str:
        """The stock or a free pile, when it gets the focus. Begin with its top card."""

    def describe_refusal(self, seen: Seen, move: Move) -> str:
        """Of a draw, a face-up card that cannot move, or a card taken to a wrong target."""
        if move is DRAW:
            return tr("There is no card to draw.")
        if isinstance(move, Transfer):
            return tr("The {card} cannot go there.", card=words.move_name(move.card))
        return tr("The {card} cannot move.", card=words.move_name(move))


@cache
def look_of(rules: Rules) -> Look:
    look: Look = load(rules.parts.look)
    return look


def full_title(rules: Rules) -> str:
    """With the option that the player chose, if any."""
    if not rules.variant:
        return rules.title
    return f"{rules.title} ({look_of(rules).option_name(rules.variant)})"
