"""What to tell the player about the game on the table, and which cards to point at."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games import FIRST_GAME
from aiar_desktop.play import marking
from aiar_desktop.play.consequences import why_good_question
from aiar_desktop.play.modes import Playback
from aiar_desktop.play.questions import BestLine
from aiar_desktop.play.state import Advice, AdviceKind, PlayState
from aiar_desktop.profile.origin import LessonStep
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.statistics.dailies import Medal, medal_for
from aiar_desktop.puzzles.lesson import LESSON
from aiar_desktop.puzzles.themes import THEME_NAMES, Theme
from aiar_desktop.ui.art.marks import Highlight
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.odds import hint_words
from aiar_desktop.ui.play.loss_words import (
    fatal_text,
    never_winnable_text,
    not_known_text,
    shown_reason,
)
from aiar_desktop.ui.shell.actions import LINES, Do
from aiar_desktop.ui.text.language import say, sentences, tr


class Message(NamedTuple):
    text: str
    main: Do | None = None
    """The obvious next step, which Enter takes."""
    offers: tuple[Do, ...] = ()
    more: tuple[Do, ...] = ()
    """Behind one button."""
    marks: Mapping[Move, Highlight] = MappingProxyType({})

    @property
    def buttons(self) -> tuple[Do, ...]:
        """The main one comes first, unless it has a place among the offers."""
        return (
            (self.main, *self.offers) if self.main and self.main not in self.offers else self.offers
        )


def message_for(state: PlayState) -> Message | None:
    record = state.record
    if state.playback:
        return _playback(state, state.playback)
    if not state.at_play or state.message_closed:
        return None
    if state.advice and not (state.gone_wrong and state.advice.kind is AdviceKind.LOST):
        return _advice(state, state.advice)
    if record.lesson:
        return _lesson(state, record.lesson)
    if record.puzzle:
        return _puzzle(state)
    return _game(state) if state.can_move else None


def score_line(state: PlayState) -> str:
    """For a finished game only: it gives the best possible score away."""
    record = state.record
    end, best = record.game.position, state.known(BestLine(record.game.start))
    if not record.rules.scored:
        left = record.fewest_left or end.cards_left
        return tr("You got to {left}.", left=look_of(record.rules).left(left))
    if best is None or best.score is None:
        return tr("You scored {score}.", score=end.score)
    return tr(
        "You scored {score}; the best possible for this deal is {best}.",
        score=end.score,
        best=best.score,
    )


def rewards_of_a_loss(state: PlayState) -> bool:
    """Whether a game that has just been lost earned any. Then the result card speaks of it."""
    lost = state.record.outcome is Outcome.LOST and not state.record.practice
    return bool(lost and state.report and state.report.rewards)


def _game(state: PlayState) -> Message | None:
    record, position = state.record, state.position
    if rewards_of_a_loss(state):
        return None
    if record.outcome is Outcome.LOST and not record.practice:
        highlights = map(say, state.report.highlights if state.report else ())
        told = (score_line(state), hint_words.wait_needed(state))
        text = sentences(tr("Game over."), *told, *(f"{each}." for each in highlights))
        more = (Do.SHARE, Do.COPY_REPLAY) if record.ranked else (Do.COPY_REPLAY,)
        return Message(text, _onward(state), (Do.REVIEW, Do.RESTART), more)
    if position.is_dead_end:
        return _dead_end(state)
    if record.mark is not None:
        return Message(_mark_text(state), offers=(Do.JUMP, Do.CLEAR_MARK), more=_lines(state))
    if state.settings.has_told(record.rules.name):
        return None
    if state.game.played and state.settings.newcomer:
        return Message(look_of(record.rules).guidance(Seen.of(state.game)))
    return _introduction(state)


def _left(state: PlayState) -> str:
    return look_of(state.record.rules).left(state.position.cards_left)


def _onward(state: PlayState) -> Do:
    if state.record.challenge and state.record.finished:
        return Do.FRIENDS_GAME
    return Do.DAILY_RESULTS if state.record.day else Do.NEXT


def _introduction(state: PlayState) -> Message:
    text = say(look_of(state.record.rules).introduction)
    if state.settings.newcomer and state.record.rules == FIRST_GAME:  # which the lesson teaches
        return Message(text, Do.LESSON, (Do.SKIP_LESSON,))
    return Message(text, offers=(Do.HOW_TO_PLAY,))


def _dead_end(state: PlayState) -> Message:
    """Its buttons have the same places in every game. Only the main one differs."""
    record = state.record
    marked = record.mark is not None
    text = sentences(
        look_of(record.rules).dead_end(state.position.cards_left),
        tr("You have been here before.") if state.stuck_here_before else "",
        _lines_text(state)
        or tr("Undo takes back one move; Rewind goes straight to the one that lost the game."),
        "" if record.finished else tr("Rewind counts as a hint."),
    )
    ending = _onward(state) if record.finished else Do.END_GAME
    # A score or a medal is worth keeping. Otherwise Undo is free, so it leads until it has failed.
    if medal_on_offer(record) or (record.rules.scored and not record.finished):
        main = ending
    elif marked:
        main = Do.JUMP
    else:
        main = Do.REWIND if len(state.dead_ends) > 2 and not record.needs_consent else Do.UNDO
    offers = (ending, Do.REWIND, Do.UNDO)
    more = (*_lines(state), Do.REVIEW, Do.RESTART, *([] if record.finished else [_onward(state)]))
    return Message(text, main, (Do.JUMP, *offers) if marked else offers, more)


def medal_on_offer(record: Record) -> Medal | None:
    """The one that a Daily Challenge would earn if it were ended now."""
    if not record.competing or record.fewest_left is None:
        return None
    return medal_for(record.rules, record.fewest_left, record.hints > 0)


def _mark_text(state: PlayState) -> str:
    record, moves, left = state.record, state.game.moves, _left(state)
    if moves == record.mark:
        text = tr("At your mark, with {left}.", left=left)
    elif marking.passes_mark(record, moves):
        text = tr("Trying a line from your mark.")
    else:
        text = tr("Your mark is at move {number}.", number=len(record.mark or ()))
    return sentences(text, _lines_text(state))


def _lines(state: PlayState) -> tuple[Do, ...]:
    return LINES[: len(state.record.marked_lines)]


def line_names(record: Record) -> list[str]:
    """Of those tried from the mark, each with how far it got."""
    ends, names = marking.line_ends(record), []
    lefts = [end.cards_left for end in ends]
    for number, end in enumerate(ends, 1):
        left = look_of(record.rules).left(end.cards_left)
        name = tr("Line {number}: {left}", number=number, left=left)
        if end.is_dead_end:
            name = tr("{line}, a dead end", line=name)
        best = end.cards_left == min(lefts) < max(lefts)
        names.append(tr("{line} (the best)", line=name) if best else name)
    return names


def _lines_text(state: PlayState) -> str:
    return sentences(*(f"{name}." for name in line_names(state.record)))


def _advice(state: PlayState, advice: Advice) -> Message:
    kind, move = advice.kind, advice.move
    back = (Do.REWIND, Do.UNDO) if state.game.played else ()
    if kind is AdviceKind.FAIR_MOVE:
        text, marks = hint_words.hint(state)
        return Message(text, marks=marks)
    if move and advice.lost:
        reason = shown_reason(state)
        verdict = fatal_text(move, state.record.rules, proved=kind is AdviceKind.FATAL_MOVE)
        marks = reason.marks | {move: Highlight.LOSES}
        return Message(
            sentences(verdict, reason.text), reason.onward, (Do.HINT, Do.REVIEW), marks=marks
        )
    if move and kind is AdviceKind.BEST_MOVE:
        text = tr("The table cannot be cleared from here, but this leads to the most cards.")
        return _advised(state, move, text)._replace(offers=back)
    if move:
        return _advised(state, move)
    if kind is AdviceKind.LOST:
        reason = shown_reason(state)
        text = sentences(tr("This position is proved lost."), reason.text)
        main = reason.onward or (Do.REWIND if back else Do.NEXT)
        return Message(text, main, back, marks=reason.marks)
    if kind is AdviceKind.NEVER_WINNABLE:
        ending = (Do.END_GAME,) if state.record.in_progress else ()
        return Message(never_winnable_text(state.record.rules), Do.NEXT, (*ending, Do.REVIEW))
    return {
        AdviceKind.NOT_KNOWN: Message(not_known_text(), offers=back),
        AdviceKind.STILL_WINNABLE: Message(tr("Nothing to rewind: the game can still be won.")),
        AdviceKind.THINKING: Message(tr("Thinking…")),
    }[kind]


def _advised(state: PlayState, move: Move, before: str = "") -> Message:
    question = why_good_question(state)
    remarks = (question and state.known(question)) or ()
    hidden = state.record.rules.hides_cards and state.record.hints <= 1
    text = sentences(
        before,
        look_of(state.record.rules).advice(move),
        tr("(The coach knows the cards that lie face down.)") if hidden else "",
        *(say(remark.text) for remark in remarks),
    )
    named: dict[Move, Highlight] = {
        card: Highlight.REASON for remark in remarks for card in remark.cards
    }
    return Message(text, marks=named | {move: Highlight.HINT})


def _playback(state: PlayState, mode: Playback) -> Message:
    controls = (Do.TOGGLE_PLAYBACK, Do.STEP, Do.PLAYBACK_SPEED, Do.STOP_PLAYBACK)
    if mode.watched:
        text = tr("Move {number} of {count}.", number=mode.line.played, count=len(mode.line.line))
        return Message(text, offers=(Do.STEP_BACK, *controls))
    text = "" if mode.rest.wins else tr("No clear is possible; this takes the most cards.")
    return _advised(state, mode.rest.moves[0], text)._replace(offers=controls)


def _gone_wrong(state: PlayState, *after: str) -> Message:
    reason = shown_reason(state)
    text = sentences(tr("That loses."), reason.text, *after)
    more = () if state.record.lesson else (Do.REVIEW, Do.SHOW_SOLUTION, Do.NEXT)
    offers = (*filter(None, [reason.onward]), Do.TRY_AGAIN)
    return Message(text, Do.TRY_AGAIN, offers, more, reason.marks)


def _lesson(state: PlayState, step: LessonStep) -> Message:
    page = LESSON[step.index]
    if state.position.is_won:
        return Message(sentences(tr("Well done."), say(page.learnt)), Do.NEXT)
    text = say(page.task)
    if page.played and state.position.is_dead_end:
        return Message(text, Do.UNDO, (Do.BACK_TO_GAME,))
    return _gone_wrong(state) if state.gone_wrong else Message(text, offers=(Do.BACK_TO_GAME,))


def _puzzle(state: PlayState) -> Message:
    record, report = state.record, state.report
    rated = ""
    if report and report.rating_change is not None and not record.practice:
        change = f"{report.rating_change:+}".replace("-", "−")
        rated = tr("Your rating is {rating} ({change}).", rating=report.rating, change=change)
    elif record.hints:
        rated = tr("With a hint, a try is not rated.")
    if state.gone_wrong:
        return _gone_wrong(state, rated)
    if state.position.is_won:
        theme = record.puzzle and record.puzzle.theme
        about = tr("Theme: {name}.", name=THEME_NAMES[Theme(theme)]) if theme in list(Theme) else ""
        offers = (Do.CHOOSE_PUZZLES, Do.BACK_TO_GAME)
        return Message(sentences(tr("Solved!"), rated, about), Do.NEXT, offers)
    if record.finished:
        text = tr("Find another way. This try does not change your rating.")
    elif record.puzzle and record.puzzle.number is None:
        text = tr("You went wrong here in one of your games. Find the way to clear the table.")
    elif state.game.played:
        text = tr("Go on, and clear the table.")
    elif record.repeat:
        text = tr("Clear the table. You have seen this puzzle before, so this try is not rated.")
    else:
        text = tr("Clear the table. Only one first move wins, and your first try is rated.")
    return Message(text, offers=(Do.NEXT, Do.BACK_TO_GAME))
