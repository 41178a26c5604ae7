"""What to tell the player about the game on the table, and which cards to point at."""

from aiar_desktop.engine.seen import Seen
from aiar_desktop.games import FIRST_GAME
from aiar_desktop.play.state import AdviceKind, PlayState
from aiar_desktop.profile.record import Outcome
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.play import exercises, results
from aiar_desktop.ui.play.loss_words import (
    WAYS_BACK,
)
from aiar_desktop.ui.play.panel import Message
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import say, sentences, tr


def message_for(state: PlayState) -> Message | None:
    if state.playback:
        from aiar_desktop.ui.play.advice import playback_message  # not needed for start-up

        return playback_message(state, state.playback)
    if not state.at_play or state.message_closed:
        return None
    if state.advice and not (state.gone_wrong and state.advice.kind is AdviceKind.LOST):
        from aiar_desktop.ui.play.advice import advice_message

        return advice_message(state, state.advice)
    if state.record.is_exercise:
        return exercises.message(state)
    return _game(state) if state.can_move else None


def _game(state: PlayState) -> Message | None:
    record, look = state.record, look_of(state.record.rules)
    if record.outcome is Outcome.LOST and not record.practice:
        return results.game_over(state)
    if state.position.is_dead_end:
        return _dead_end(state)
    if state.lesson_offered and not record.started:
        text = tr(
            "One kind of mistake has cost you several times. The short lesson “{title}” shows how "
            "to avoid it.",
            title=state.lesson_offered.title,
        )
        return Message(text, offers=(Do.TAKE_LESSON,))
    if state.settings.has_told(record.rules.name):
        return None
    seen = Seen.of(state.game)
    if state.game.played and state.settings.newcomer:
        return Message(look.guidance(seen))
    text = sentences(say(look.introduction), *(f"{note}." for note in look.notes(seen)))
    if state.settings.newcomer and record.rules == FIRST_GAME:  # which the lesson teaches
        return Message(text, Do.LESSON, (Do.SKIP_LESSON,))
    return Message(text, offers=(Do.HOW_TO_PLAY,))


def _dead_end(state: PlayState) -> Message:
    """Its buttons have the same places in every game. Only the first and the main one differ."""
    record, look, left = state.record, look_of(state.record.rules), state.position.cards_left
    if record.fewest_left and record.fewest_left < left and not record.finished:
        best = look.left(record.fewest_left)
        way_back = sentences(
            tr("Your best try got to {left}. Tries, above, takes you there.", left=best),
            tr("Rewind counts as a hint."),
        )
    elif record.finished:
        way_back = tr("Rewind looks for the move that lost the game.")
    else:
        way_back = tr("Undo is free. Rewind finds the losing move, and counts as a hint.")
    again = tr("You have been here before.") if state.stuck_here_before else ""
    text = sentences(look.dead_end(left), again, way_back)
    # A score or a medal is worth keeping. Otherwise Undo is free, so it leads until it has failed.
    if results.medal_on_offer(record) or (record.rules.scored and not record.finished):
        main = ending = Do.END_GAME
    else:
        ending = results.onward(record) if record.finished else Do.END_AND_REVIEW
        main = Do.REWIND if len(state.dead_ends) > 2 and not record.needs_consent else Do.UNDO
    return Message(text, main, (*(() if ending is Do.NEXT else (ending,)), *WAYS_BACK, Do.NEXT))
