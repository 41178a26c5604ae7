"""What both kinds of review show at a step."""

from collections.abc import Iterable, Mapping
from enum import Enum
from typing import NamedTuple

from aiar_desktop.engine.cards import Card
from aiar_desktop.odds.choose import has_odds
from aiar_desktop.odds.review import Account
from aiar_desktop.play import doubts, explaining, moments, reviewing
from aiar_desktop.play.modes import Reviewing, SideLineKind
from aiar_desktop.play.state import PlayState
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.play.loss_words import (
    PAGING,
)
from aiar_desktop.ui.play.panel import Message
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import tr


class Sign(Enum):
    """On a move that was a real choice."""

    NONE = ""
    GOOD = "✓"
    BEST = "★"
    DOUBT = "?"
    BAD = "×"


class Cell(NamedTuple):
    """A move on the timeline. The last cell stands for the end of the line."""

    played: int
    """How many moves come before it."""
    name: str
    sign: Sign = Sign.NONE
    aside: bool = False
    """Whether it is part of a side line."""


class ShownReview(NamedTuple):
    heading: str
    message: Message
    cells: tuple[Cell, ...]
    played: int
    is_fair: bool = False
    figures: str = ""
    """In a fair review, what each move is worth."""
    account: Account | None = None
    """In a fair review, once every move is weighed."""
    stock: Mapping[Card, tuple[str, str]] | None = None
    """In hindsight, its hidden cards from the next on, each with its label and its name."""


def move_title(review: Reviewing) -> str:
    line = review.line
    facts = {
        "number": line.played + 1,
        "move": look_of(line.start.rules).move_name(line.redo_moves[0]),
    }
    if review.side_line and review.side_kind is SideLineKind.UNDONE:
        return tr("Move {number}, which you took back: {move}", **facts)
    return tr("Move {number}: {move}", **facts)


def cells_of(review: Reviewing, signs: Iterable[Sign]) -> tuple[Cell, ...]:
    """One for each move that commits the player to something, and one for the end."""
    line = review.line
    names = (*map(look_of(review.record.rules).move_label, line.line), tr("End"))
    branch = review.side_line.branch if review.side_line else len(names)
    return tuple(
        Cell(played, name, sign, aside=played >= branch)
        for played, (name, sign) in enumerate(zip(names, signs, strict=True))
        if played == len(line.line) or line.positions[played].commits(line.line[played])
    )


def with_offers(state: PlayState, review: Reviewing, message: Message) -> Message:
    """There is room for two buttons beside More and Close. Enter alone leads through it all."""
    if message.main is Do.NEXT_PAGE:
        return message._replace(offers=PAGING)
    coming = reviewing.coming_moment(state, review)
    main = Do.NEXT_MOMENT if coming is not None and coming < moments.MOST_MOMENTS else Do.SUMMARY
    other = Do.HINDSIGHT if has_odds(review.record.rules) else Do.PLAY_FROM_HERE
    if review.side_kind is SideLineKind.TRIED:
        main, other = Do.OWN_LINE, Do.PLAY_FROM_HERE
    elif review.side_line and review.side_line.explains:
        main, other = (Do.STEP, Do.OWN_LINE) if review.line.can_redo else (Do.SUMMARY, Do.OWN_LINE)
    elif explaining.fatal_move(state):
        other = Do.SHOW_SOLUTION
    if message.page or doubts.question(state):
        other = Do.PREVIOUS_PAGE if message.page else Do.STOP_THINKING
    return message._replace(main=main, offers=(other, main))
