"""Commands that play the game on the table."""

from dataclasses import replace

from aiar_desktop.engine.cards import DRAW, Move
from aiar_desktop.engine.game import Game
from aiar_desktop.play import explaining, reviewing
from aiar_desktop.play.modes import Playing
from aiar_desktop.play.state import PlayState
from aiar_desktop.play.transition import Event, Stake, Transition, ask_first
from aiar_desktop.profile.record import games_along
from aiar_desktop.solver.lookahead import wins_by_itself


def play(state: PlayState, move: Move) -> Transition | None:
    """A click, a drop or a key. In a review it tries the move."""
    if state.paused or state.watched:
        return None
    if explaining.page_in_view(state).table != state.game:  # its cards are only supposed
        return Transition(replace(state, page=0))
    if not state.position.way_to(move):
        return Transition(state, Event.REFUSED, move)
    if state.review:
        return reviewing.try_move(state, move)
    moved = advance(state, state.game.play_step(move))
    wanted = state.settings.finish_forced and state.record.terms.counts
    finishing = wanted and wins_by_itself(moved.state.position)
    return replace(moved, state=replace(moved.state, mode=Playing(finishing)))


def advance(state: PlayState, game: Game) -> Transition:
    """Every move forward comes through here, whoever chose it."""
    state, move = with_game(state, game, took_back=False), game.moves[-1]
    event = Event.DREW if move is DRAW else Event.PLAYED
    if state.position.is_won:
        event = Event.WON
    elif state.position.is_dead_end:
        event, state = Event.STUCK, replace(state, dead_ends=(*state.dead_ends, state.game.moves))
    return Transition(state, event, move)


def go_back(state: PlayState, game: Game) -> Transition | None:
    if not state.at_play or game == state.game:
        return None
    return Transition(with_game(state, game, took_back=True), Event.TOOK_BACK)


def with_game(state: PlayState, game: Game, took_back: bool) -> PlayState:
    return replace(quiet(state), record=state.record.moved(game, took_back), mode=Playing())


def quiet(state: PlayState) -> PlayState:
    """With nothing being said, or waiting to be said, about the position."""
    heard = state.heard | {state.advice.kind} if state.advice else state.heard
    return replace(state, wish=None, advice=None, heard=heard, message_closed=False)


def undo(state: PlayState) -> Transition | None:
    if state.review:
        return reviewing.go_to(state, state.game.played - 1)
    return go_back(state, state.game.undo())


def redo(state: PlayState) -> Transition | None:
    if state.review:
        return reviewing.go_to(state, state.game.played + 1)
    game = state.game
    return advance(state, game.redo()) if state.at_play and game.can_redo else None


def restart(state: PlayState) -> Transition | None:
    return go_back(state, state.game.restart()) if state.game.played else None


def toggle_pause(state: PlayState) -> Transition | None:
    if not (state.paused or state.can_move) or not state.record.terms.counts:
        return None
    record = replace(state.record, paused=not state.paused)
    mode = state.mode if isinstance(state.mode, Playing) else Playing()
    return Transition(replace(quiet(state), record=record, mode=mode))


def end_game(state: PlayState) -> Transition | None:
    """A ranked game has a result only when no move is left."""
    record, stuck = state.record, state.position.is_dead_end
    if not state.at_play or record.is_exercise:
        return None
    if not (stuck if record.competing else record.in_progress):
        return None
    return _give_up(state) if stuck else ask_first(state, Stake.GAME_ENDED, record, _give_up)


def end_and_review(state: PlayState) -> Transition | None:
    """At a dead end. The game is finished first, so its review is no hint."""
    ended = end_game(state) if state.position.is_dead_end else None
    return ended and reviewing.review_game(ended.state)


def _give_up(state: PlayState) -> Transition:
    return Transition(replace(quiet(state), record=state.record.given_up(), mode=Playing()))


def tries(state: PlayState) -> list[Game]:
    """Each way that the player has gone on this deal, to its end, in the order of trying."""
    record = state.record
    lines = dict.fromkeys(
        (*record.detours, record.game.line, *state.dead_ends, record.on_table.line)
    )
    ends = (
        line
        for line in lines
        if line
        and not any(len(other) > len(line) and other[: len(line)] == line for other in lines)
    )
    return list(games_along(record.game.start, ends))


def has_tries(state: PlayState) -> bool:
    """Whether there is any other to go back to. It is much quicker than `tries`."""
    record = state.record
    return state.at_play and bool(record.detours or record.practice or record.game.can_redo)
