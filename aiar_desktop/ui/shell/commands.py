"""The actions that are simply commands on the play state. Each is enabled when it is possible."""

from functools import partial

from aiar_desktop.play import (
    coaching,
    consent,
    dealing,
    doubts,
    explaining,
    moves,
    playback,
    reviewing,
    surroundings,
)
from aiar_desktop.play.transition import Command
from aiar_desktop.ui.shell.actions import Do

COMMANDS: dict[Do, Command] = {
    Do.RESTART: moves.restart,
    Do.PAUSE: moves.toggle_pause,
    Do.END_GAME: moves.end_game,
    Do.END_AND_REVIEW: moves.end_and_review,
    Do.UNDO: moves.undo,
    Do.REDO: moves.redo,
    Do.COPY_BOARD: consent.copy_board,
    Do.COPY_REPLAY: consent.copy_replay,
    Do.SAVE_AS: consent.save_board,
    Do.HINT: coaching.hint,
    Do.FAIR_HINT: coaching.fair_hint,
    Do.REWIND: coaching.rewind,
    Do.SHOW_SOLUTION: coaching.show_solution,
    Do.TOGGLE_PLAYBACK: playback.toggle,
    Do.STEP: playback.step,
    Do.STEP_BACK: playback.step_back,
    Do.PLAYBACK_SPEED: playback.change_speed,
    Do.STOP_PLAYBACK: playback.stop,
    Do.TRY_AGAIN: coaching.try_again,
    Do.PREVIOUS_PAGE: partial(explaining.turn_page, by=-1),
    Do.NEXT_PAGE: partial(explaining.turn_page, by=1),
    Do.STOP_THINKING: doubts.cancel,
    Do.SHOW_SIGHTING: explaining.go_to_where_it_shows,
    Do.REVIEW: reviewing.review_game,
    Do.SHOW_FURTHEST: reviewing.show_furthest,
    Do.SUMMARY: reviewing.show_summary,
    Do.NEXT_MOMENT: reviewing.next_moment,
    Do.HINDSIGHT: reviewing.toggle_hindsight,
    Do.OWN_LINE: reviewing.back_to_own_line,
    Do.PLAY_FROM_HERE: dealing.play_from_here,
    Do.CLOSE_REVIEW: reviewing.close_review,
    Do.SKIP_LESSON: surroundings.decline_lesson,
}
