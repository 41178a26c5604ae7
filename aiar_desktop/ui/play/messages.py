"""What to tell the player about the game on the table, and which cards to point at."""

from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games import FIRST_GAME
from aiar_desktop.play import doubts
from aiar_desktop.play.consequences import why_good_question
from aiar_desktop.play.modes import Playback
from aiar_desktop.play.state import Advice, AdviceKind, PlayState
from aiar_desktop.profile.record import Outcome
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.odds import hint_words
from aiar_desktop.ui.play import exercises, results
from aiar_desktop.ui.play.loss_words import (
    fatal_text,
    never_winnable_text,
    not_known_text,
    thinking_on_text,
    with_reason,
)
from aiar_desktop.ui.play.panel import Message
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import say, sentences, tr

_WAYS_BACK = (Do.REWIND, Do.UNDO, Do.RESTART)


def message_for(state: PlayState) -> Message | None:
    if state.playback:
        return _playback(state, state.playback)
    if not state.at_play or state.message_closed:
        return None
    if state.advice and not (state.gone_wrong and state.advice.kind is AdviceKind.LOST):
        return _advice(state, state.advice)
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
    """Its buttons have the same places in every game. Only the main one differs."""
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
    ending = (results.onward(record) if record.finished else Do.END_GAME,)
    # A score or a medal is worth keeping. Otherwise Undo is free, so it leads until it has failed.
    if results.medal_on_offer(record) or (record.rules.scored and not record.finished):
        main = Do.END_GAME
    else:
        main = Do.REWIND if len(state.dead_ends) > 2 and not record.needs_consent else Do.UNDO
    return Message(text, main, (*(() if Do.NEXT in ending else ending), *_WAYS_BACK, Do.NEXT))


def _advice(state: PlayState, advice: Advice) -> Message:
    kind, move = advice.kind, advice.move
    back = _WAYS_BACK if state.game.played else ()
    if kind is AdviceKind.FAIR_MOVE:
        return hint_words.hint(state)
    if move and advice.lost:
        proved = kind is AdviceKind.FATAL_MOVE
        lit = {move: Highlight.LOSES if proved else Highlight.REASON}
        text = fatal_text(move, state.record.rules, proved)
        return with_reason(state, Message(text, None, (Do.HINT, Do.REVIEW), lit))
    if move and kind is AdviceKind.BEST_MOVE:
        if state.solution and state.solution.score is not None:
            text = tr("The table cannot be cleared from here, but this leads to the most cards.")
        else:
            text = tr("The table cannot be cleared from here. This is the best the coach can find.")
        return advised(state, move, text)._replace(offers=back[:2])
    if move:
        return advised(state, move)
    if kind is AdviceKind.LOST:
        lost, main = tr("This position is proved lost."), Do.REWIND if back else Do.NEXT
        return with_reason(state, Message(lost, main, (*back, Do.NEXT)))
    if doubts.question(state):
        return Message(thinking_on_text(), offers=(Do.STOP_THINKING,))
    if kind is AdviceKind.NEVER_WINNABLE:
        ending = (Do.END_GAME,) if state.record.in_progress else ()
        return Message(never_winnable_text(state.record.rules), Do.NEXT, (*ending, Do.REVIEW))
    return {
        AdviceKind.NOT_KNOWN: Message(not_known_text(), offers=back[:2]),
        AdviceKind.NO_ODDS: Message(hint_words.failure()),
        AdviceKind.STILL_WINNABLE: Message(tr("Nothing to rewind: the game can still be won.")),
        AdviceKind.THINKING: Message(tr("Thinking…")),
    }[kind]


def advised(state: PlayState, move: Move, before: str = "") -> Message:
    question = why_good_question(state)
    remarks = (question and state.known(question)) or ()
    if any(remark.supposed for remark in remarks):  # the table can number only one line of moves
        remarks = tuple(remark for remark in remarks if not remark.run)
    said = state.heard & {AdviceKind.WINNING_MOVE, AdviceKind.BEST_MOVE}
    peeks = state.record.rules.hides_cards and not (said or state.playback or state.review)
    text = sentences(
        before,
        look_of(state.record.rules).advice(move),
        *(say(remark.text) for remark in remarks),
        tr("This hint knows the cards that lie face down.") if peeks else "",
    )
    named: dict[Move, Highlight] = {
        card: Highlight.REASON for remark in remarks for card in remark.cards
    }
    steps = next(filter(None, (remark.supposed or remark.run for remark in remarks)), ())
    return Message(text, highlights=named | {move: Highlight.HINT}, steps=steps)


def _playback(state: PlayState, mode: Playback) -> Message:
    line, onward = mode.line, (Do.PLAYBACK_SPEED, Do.STOP_PLAYBACK)
    if mode.watched:
        progress = line.played, len(line.line)
        text = tr("Move {number} of {count}.", number=line.played, count=len(line.line))
        return Message(text, offers=(Do.TOGGLE_PLAYBACK, *onward), progress=progress)
    most = tr("No clear is possible; this takes the most cards.")
    move = state.position.first_step(line.redo_moves)
    message = advised(state, move, "" if line.positions[-1].is_won else most)
    return message._replace(offers=(Do.TOGGLE_PLAYBACK, Do.STEP, *onward))
