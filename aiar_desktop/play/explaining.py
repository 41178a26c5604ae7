"""Which reason for a loss the player is looking at, and the commands that follow it."""

from dataclasses import replace

from aiar_desktop.play import reviewing
from aiar_desktop.play.modes import SideLineKind
from aiar_desktop.play.questions import Sighting, WhyLost
from aiar_desktop.play.state import AdviceKind, PlayState
from aiar_desktop.play.transition import Transition
from aiar_desktop.solver.coach import Explanation


def loss_question(state: PlayState) -> WhyLost | None:
    """About the loss that the coach is speaking of, with the moves that were made after it."""
    if state.review:
        loss = reviewing.loss_in(state)
        if not loss or state.review.side_kind is SideLineKind.WINNING:
            return None
        return WhyLost(loss.lost, state.game.line[loss.fatal :])
    if state.advice and state.advice.lost:
        return WhyLost(state.advice.lost, state.game.redo_moves[1:] if state.advice.move else ())
    return WhyLost(state.position, ()) if state.gone_wrong else None


def is_proved(state: PlayState) -> bool:
    """Whether the loss in question is certain, or the solver has only failed to find a win."""
    if loss := reviewing.loss_in(state):
        return loss.proved
    return not (state.advice and state.advice.kind is AdviceKind.DOUBTFUL_MOVE)


def sighting(state: PlayState) -> Sighting | None:
    question = loss_question(state)
    return state.known(question) if question else None


def seen_after(state: PlayState) -> int | None:
    """The number of the first move of the line on the table after which the loss can be seen."""
    question, found = loss_question(state), sighting(state)
    if not (question and found and found.reason):
        return None
    if not (state.review or question.moves):
        return state.game.played + (0 if question.position == state.position else 1)
    return len(state.game.line) - len(question.moves) + found.later


def reason_in_view(state: PlayState) -> Explanation | None:
    """That of the position on the table, or of the one that the fatal move is about to make."""
    found, number, played = sighting(state), seen_after(state), state.game.played
    if found and (number == played or (number == played + 1 and not found.later)):
        return found.reason
    return None


def next_point(state: PlayState) -> Transition | None:
    """To the reason's next step, or from its last back to its first."""
    reason = reason_in_view(state)
    if not (reason and reason.steps[1:]):
        return None
    return Transition(replace(state, reason_step=(state.reason_step + 1) % len(reason.steps)))


def go_to_where_it_shows(state: PlayState) -> Transition | None:
    """In a review, since the game itself stays where it can still be won."""
    number = seen_after(state)
    if number is None or reason_in_view(state):
        return None
    opened = (
        Transition(state) if state.review else reviewing.begin(state, state.record, hindsight=True)
    )
    review = opened.state.review
    return replace(opened, state=replace(opened.state, mode=review.at(number))) if review else None
