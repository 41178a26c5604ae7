"""Commands that come from around the table: the window and the settings."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from typing import Any

from aiar_desktop.play import moves, playback, reviewing
from aiar_desktop.play.state import Interruption, PlayState
from aiar_desktop.play.transition import Transition
from aiar_desktop.profile.settings import Settings


def interrupt(state: PlayState, by: Interruption, begun: bool) -> Transition | None:
    if begun == (by in state.interruptions):
        return None
    if state.playback:
        state = replace(state, mode=replace(state.playback, running=False))
    return Transition(replace(state, interruptions=state.interruptions ^ {by}))


def change_settings(state: PlayState, **values: Any) -> Transition | None:
    settings = replace(state.settings, **values)
    return None if settings == state.settings else Transition(replace(state, settings=settings))


def told(state: PlayState, words: Iterable[str]) -> Transition | None:
    """Of things that are said only once."""
    return change_settings(state, told=reduce(Settings.having_told, words, state.settings).told)


def escape(state: PlayState) -> Transition | None:
    """Close whatever is open, one thing at a time."""
    if state.paused:
        return moves.toggle_pause(state)
    for close in (reviewing.back_to_own_line, reviewing.close_review, playback.stop):
        if closed := close(state):
            return closed
    return Transition(moves.quiet(state)) if state.advice or state.wish else None


def close_message(state: PlayState) -> Transition | None:
    """A lesson and a puzzle cannot be followed without their words."""
    if state.message_closed or state.record.is_exercise:
        return None
    return Transition(introduced(replace(state, message_closed=True)))


def decline_lesson(state: PlayState) -> Transition | None:
    return change_settings(state, newcomer=False)


def introduced(state: PlayState) -> PlayState:
    """With the game on the table needing no more introduction."""
    settings = state.settings.having_told(state.record.rules.name)
    return replace(state, settings=replace(settings, newcomer=False))
