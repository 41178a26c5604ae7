"""Commands that play the game on the table."""

from dataclasses import replace

from aiar_desktop.engine.cards import DRAW, Move
from aiar_desktop.engine.game import Game
from aiar_desktop.play import marking, reviewing
from aiar_desktop.play.modes import Playing
from aiar_desktop.play.state import PlayState, Wish
from aiar_desktop.play.transition import Event, Stake, Transition, ask_first
from aiar_desktop.solver.lookahead import wins_by_itself


def play(state: PlayState, move: Move) -> Transition | None:
    """A click, a drop or a key. In a review it tries the move."""
    if state.paused or state.watched:
        return None
    if not state.position.is_legal(move):
        return Transition(state, Event.REFUSED, move)
    if state.review:
        return reviewing.try_move(state, move)
    moved = advance(state, move)
    wanted = state.settings.finish_forced and not state.record.lesson
    finishing = wanted and wins_by_itself(moved.state.position)
    goes_on = state.advice and state.advice.move == move and not state.position.commits(move)
    wish = Wish.SAME_HINT if goes_on else None
    return replace(moved, state=replace(moved.state, mode=Playing(finishing), wish=wish))


def advance(state: PlayState, move: Move) -> Transition:
    """Every move forward comes through here, whoever chose it."""
    state = with_game(state, state.game.play(move), took_back=False)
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
    record = marking.with_line_noted(state.record.moved(game, took_back))
    return replace(quiet(state), record=record, mode=Playing())


def quiet(state: PlayState) -> PlayState:
    """With nothing being said, or waiting to be said, about the position."""
    return replace(state, wish=None, advice=None, message_closed=False)


def undo(state: PlayState) -> Transition | None:
    if state.review:
        return reviewing.go_to(state, state.game.played - 1)
    return go_back(state, state.game.undo())


def redo(state: PlayState) -> Transition | None:
    if state.review:
        return reviewing.go_to(state, state.game.played + 1)
    game = state.game
    return advance(state, game.redo_moves[0]) if state.at_play and game.can_redo else None


def restart(state: PlayState) -> Transition | None:
    return go_back(state, state.game.restart()) if state.game.played else None


def toggle_pause(state: PlayState) -> Transition | None:
    if not (state.paused or state.can_move) or state.record.lesson:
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


def _give_up(state: PlayState) -> Transition:
    return Transition(replace(quiet(state), record=state.record.given_up(), mode=Playing()))


def set_mark(state: PlayState) -> Transition | None:
    if not state.can_move or state.record.lesson or state.game.moves == state.record.mark:
        return None
    record = replace(state.record, mark=state.game.moves, marked_lines=())
    return Transition(replace(quiet(state), record=record))


def clear_mark(state: PlayState) -> Transition | None:
    if state.record.mark is None:
        return None
    return Transition(replace(state, record=replace(state.record, mark=None, marked_lines=())))


def jump(state: PlayState) -> Transition | None:
    """To the mark, or from there to the end of the line last tried."""
    record, game = state.record, state.record.on_table
    if record.mark is None:
        return None
    if not marking.passes_mark(record, game.line):
        return go_back(state, marking.game_along(game.start, record.mark))
    at_mark = game.played == len(record.mark)
    return go_back(state, game.at(len(game.line if at_mark else record.mark)))


def go_to_line(state: PlayState, index: int) -> Transition | None:
    """To the end of one that was tried from the mark."""
    lines = state.record.marked_lines[index:]
    return go_back(state, marking.game_along(state.record.game.start, lines[0])) if lines else None
