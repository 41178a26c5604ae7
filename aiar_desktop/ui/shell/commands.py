"""The actions that are simply commands on the play state. Each is enabled when it is possible."""

from aiar_desktop.play import (
    coaching,
    consent,
    dealing,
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
    Do.NEXT_POINT: explaining.next_point,
    Do.SHOW_SIGHTING: explaining.go_to_where_it_shows,
    Do.REVIEW: reviewing.review_game,
    Do.SHOW_FURTHEST: reviewing.show_furthest,
    Do.SHOW_WINNING: reviewing.show_winning,
    Do.SHOW_MISTAKE: reviewing.show_next_mistake,
    Do.NEXT_SLIP: reviewing.next_slip,
    Do.HINDSIGHT: reviewing.toggle_hindsight,
    Do.OWN_LINE: reviewing.back_to_own_line,
    Do.JUDGE_ALL: reviewing.toggle_judge_all,
    Do.PLAY_FROM_HERE: dealing.play_from_here,
    Do.CLOSE_REVIEW: reviewing.close_review,
    Do.SKIP_LESSON: surroundings.decline_lesson,
}
