"""Commands for moves that play themselves: a solution, or a game that is being watched."""

from dataclasses import replace

from aiar_desktop.engine.cards import DRAW
from aiar_desktop.play import moves, reviewing
from aiar_desktop.play.modes import Playback, Playing
from aiar_desktop.play.state import PlayState
from aiar_desktop.play.transition import Event, Transition
from aiar_desktop.profile.record import Record

SPEEDS = (1, 2, 4, 0.5)
"""In the order in which one button goes round them."""


def watch(state: PlayState, record: Record, from_move: int = 0) -> Transition:
    """The game in progress waits meanwhile."""
    if record.id == state.record.id:  # its cards are about to be seen, so it cannot stay paused
        state = replace(state, record=replace(state.record, paused=False))
    line = record.game.without_redo().at(from_move)
    mode = Playback(line, running=line.can_redo, watched=record)
    return Transition(replace(moves.quiet(state), mode=mode))


def toggle(state: PlayState) -> Transition | None:
    """A game that has been watched to its end begins again."""
    if not (mode := state.playback):
        return None
    line = mode.line if mode.line.can_redo else mode.line.at(0)
    toggled = replace(mode, line=line, running=not mode.running)
    return Transition(replace(state, mode=toggled)) if line.can_redo else None


def step(state: PlayState, running: bool = False) -> Transition | None:
    if state.review:
        return reviewing.go_to(state, state.game.redo().played)
    mode = state.playback
    if not (mode and mode.line.can_redo):
        return None
    line = mode.line.redo()
    move = line.moves[-1]
    if mode.watched:
        moved = Transition(state, Event.DREW if move is DRAW else Event.PLAYED, move)
    else:
        next_step = state.position.first_step(mode.line.redo_moves)
        moved = moves.advance(state, state.game.play_step(next_step))
        if not line.can_redo:
            return moved
    mode = replace(mode, line=line, running=running and line.can_redo)
    return replace(moved, state=replace(moved.state, mode=mode))


def step_back(state: PlayState) -> Transition | None:
    return go_to(state, state.game.undo().played) if state.watched else None


def go_to(state: PlayState, played: int) -> Transition | None:
    """To that step of a game that is being watched or reviewed."""
    if not ((mode := state.playback) and mode.watched):
        return reviewing.go_to(state, played)
    if (line := mode.line.at(played)) == mode.line:
        return None
    return Transition(replace(state, mode=replace(mode, line=line, running=False)))


def change_speed(state: PlayState) -> Transition | None:
    if not (mode := state.playback):
        return None
    speed = SPEEDS[(SPEEDS.index(mode.speed) + 1) % len(SPEEDS)]
    return Transition(replace(state, mode=replace(mode, speed=speed)))


def stop(state: PlayState) -> Transition | None:
    return Transition(replace(state, mode=Playing())) if state.playback else None
