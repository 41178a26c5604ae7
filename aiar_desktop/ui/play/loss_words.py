"""The words for a loss and its reason, in play and in a review alike."""

from typing import NamedTuple

from aiar_desktop.engine.cards import DRAW, Move
from aiar_desktop.engine.rules import Rules
from aiar_desktop.play import explaining
from aiar_desktop.play.state import PlayState
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import say, tr


class ShownReason(NamedTuple):
    text: str
    highlights: dict[Move, Highlight]
    """On exactly the cards that the text speaks of."""
    onward: Do | None = None
    """The way to the rest of the reason."""


def shown_reason(state: PlayState) -> ShownReason:
    """Empty while the coach is looking for one, or is not sure of the loss."""
    found, reason = explaining.sighting(state), explaining.reason_in_view(state)
    if found is None or not (found.reason or explaining.is_proved(state)):
        return ShownReason("", {})
    if found.reason is None:
        return ShownReason(tr("No simple check shows it."), {})
    if reason is None:
        shows = tr(
            "The loss becomes plain after move {number}.", number=explaining.seen_after(state)
        )
        return ShownReason(shows, {}, Do.SHOW_SIGHTING)
    step, count = reason.steps[state.reason_step], len(reason.steps)
    text = say(step.text)
    if explaining.seen_after(state) != state.game.played:
        text = tr("After that move: {reason}", reason=text)
    highlights: dict[Move, Highlight] = dict.fromkeys(step.cards, Highlight.REASON)
    if count == 1:
        return ShownReason(text, highlights)
    return ShownReason(f"{text}\xa0({state.reason_step + 1}/{count})", highlights, Do.NEXT_POINT)


def fatal_text(move: Move, rules: Rules, proved: bool) -> str:
    name = look_of(rules).move_name(move)
    if not proved:
        return tr(
            "The game could still be won here. After the {card} the coach finds no win, though it "
            "cannot prove that there is none.",
            card=name,
        )
    if move is DRAW:
        return tr("With every card known, the table could be cleared here, but not by drawing.")
    if rules.hides_cards:
        return tr(
            "With every card known, the table could be cleared here, but not after the {card}.",
            card=name,
        )
    return look_of(rules).blame(move)


def never_winnable_text(rules: Rules) -> str:
    if rules.scored:  # where points may still have been thrown away
        return tr("No play could have cleared this deal.")
    return tr("This deal could never be won. It was not your fault.")


def not_known_text() -> str:
    return tr("The coach has found no win, but cannot prove that there is none.")
