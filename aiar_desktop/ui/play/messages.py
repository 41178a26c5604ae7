"""What to tell the player about the game on the table, and which cards to point at."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from aiar_desktop.engine.cards import DRAW, Move
from aiar_desktop.engine.rules import Rules
from aiar_desktop.engine.seen import Seen
from aiar_desktop.play.consequences import why_good_question
from aiar_desktop.play.modes import ShowingSolution
from aiar_desktop.play.questions import BestLine, WhyLost
from aiar_desktop.play.state import Advice, AdviceKind, PlayState
from aiar_desktop.profile.origin import LessonStep
from aiar_desktop.profile.record import Outcome
from aiar_desktop.puzzles.lesson import LESSON
from aiar_desktop.puzzles.themes import THEME_NAMES, Theme
from aiar_desktop.solver.coach import NO_ORDER, Explanation
from aiar_desktop.ui.art.marks import Mark
from aiar_desktop.ui.games import look_of
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import say, tr, trn


class Message(NamedTuple):
    text: str
    main: Do | None = None
    """The obvious next step."""
    offers: tuple[Do, ...] = ()
    more: tuple[Do, ...] = ()
    """Behind one button."""
    marks: Mapping[Move, Mark] = MappingProxyType({})


def message_for(state: PlayState) -> Message | None:
    record = state.record
    if not state.at_play or state.message_closed:
        return None
    if isinstance(state.mode, ShowingSolution):
        return _solution(state, state.mode)
    if state.advice and not (state.gone_wrong and state.advice.kind is AdviceKind.LOST):
        return _advice(state, state.advice)
    if record.lesson:
        return _lesson(state, record.lesson)
    if record.puzzle:
        return _puzzle(state)
    return _game(state) if state.can_move else None


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def score_line(state: PlayState) -> str:
    """For a finished game only: it gives the best possible score away."""
    record = state.record
    end, best = record.game.position, state.known(BestLine(record.game.start))
    if not record.rules.scored:
        left = record.fewest_left or end.cards_left
        return trn("You got to {n} card left.", "You got to {n} cards left.", left)
    if best is None:
        return tr("You scored {score}.", score=end.score)
    return tr(
        "You scored {score}; the best possible for this deal is {best}.",
        score=end.score,
        best=best.score,
    )


def fatal_text(move: Move, reason: Explanation | None, rules: Rules) -> str:
    name = look_of(rules).move_name(move)
    if not rules.hides_cards:
        text = tr("The game could still be won here. The {card} threw it away.", card=name)
    elif move is DRAW:
        text = tr("With every card known, the table could be cleared here, but not by drawing.")
    else:
        text = tr(
            "With every card known, the table could be cleared here, but not after the {card}.",
            card=name,
        )
    if reason and reason.kind == NO_ORDER:
        return sentences(text, tr("There is no short reason: every line after it fails."))
    return sentences(
        text, tr("After that move: {reason}", reason=explained(reason)) if reason else ""
    )


def never_winnable_text() -> str:
    return tr("This deal could never be won. It was not your fault.")


def reason_marks(reason: Explanation | None) -> dict[Move, Mark]:
    return dict.fromkeys(reason.cards if reason else (), Mark.REASON)


def _game(state: PlayState) -> Message | None:
    record, position = state.record, state.position
    if record.outcome is Outcome.LOST and not record.practice:
        highlights = map(say, state.report.highlights if state.report else ())
        text = sentences(tr("Game over."), score_line(state), *(f"{each}." for each in highlights))
        return Message(text, _onward(state), (Do.REVIEW, Do.RESTART))
    if position.is_dead_end:
        return _dead_end(state)
    if state.bookmark:
        return Message(_bookmark_text(state), offers=(Do.JUMP, Do.CLEAR_MARK))
    if state.settings.has_told(record.rules.name):
        return None
    if state.game.played and state.settings.newcomer:
        return Message(look_of(record.rules).guidance(Seen.of(state.game)))
    return _introduction(state)


def _onward(state: PlayState) -> Do:
    return Do.DAILY_RESULTS if state.record.day else Do.NEXT


def _introduction(state: PlayState) -> Message:
    text = say(look_of(state.record.rules).introduction)
    if state.settings.newcomer:
        return Message(text, Do.LESSON, (Do.SKIP_LESSON,))
    return Message(text, offers=(Do.HOW_TO_PLAY,))


def _dead_end(state: PlayState) -> Message:
    record, left = state.record, state.position.cards_left
    text = sentences(
        trn("No more moves, with {n} card left.", "No more moves, with {n} cards left.", left),
        tr("You have been here before.") if state.stuck_here_before else "",
        tr("Undo takes back one card; Rewind goes straight to the move that lost the game."),
        "" if record.finished else tr("Rewind and Review count as a hint."),
    )
    # A score is worth keeping. Otherwise Undo is free, so it comes first until it has not helped.
    if record.rules.scored and not record.finished:
        main = Do.END_GAME
    else:
        main = Do.REWIND if len(state.dead_ends) > 2 and not record.needs_consent else Do.UNDO
    ending = () if record.finished else (Do.END_GAME,)
    ways = (Do.UNDO, Do.REWIND, Do.REVIEW, Do.RESTART, *ending, _onward(state))
    second, *more = (each for each in ways if each is not main)
    return Message(text, main, (second,), tuple(more))


def _bookmark_text(state: PlayState) -> str:
    if state.at_bookmark:
        left = state.position.cards_left
        return trn("At your mark, with {n} card left.", "At your mark, with {n} cards left.", left)
    if state.past_bookmark:
        return tr("Trying a line from your mark.")
    marked = state.bookmark.game.played if state.bookmark else 0
    return tr("Your mark is at move {number}.", number=marked)


def _advice(state: PlayState, advice: Advice) -> Message:
    rules, move = state.record.rules, advice.move
    reason = state.known(WhyLost(advice.lost)) if advice.lost else None
    if move and advice.kind is AdviceKind.FATAL_MOVE:
        marks = reason_marks(reason) | {move: Mark.LOSES}
        return Message(fatal_text(move, reason, rules), offers=(Do.HINT, Do.REVIEW), marks=marks)
    if move and advice.kind is AdviceKind.BEST_MOVE:
        text = tr("The table cannot be cleared from here, but this leads to the most cards.")
        text = sentences(text, _advised(state, move))
        return Message(text, offers=(Do.UNDO, Do.REWIND), marks={move: Mark.HINT})
    if move:
        return Message(_advised(state, move), marks={move: Mark.HINT})
    if advice.kind is AdviceKind.LOST:
        text = sentences(tr("This position is proved lost."), explained(reason))
        return Message(text, Do.REWIND, (Do.UNDO,), marks=reason_marks(reason))
    if advice.kind is AdviceKind.NEVER_WINNABLE:
        return Message(never_winnable_text(), Do.NEXT)
    if advice.kind is AdviceKind.STILL_WINNABLE:
        return Message(tr("Nothing to rewind: the game can still be won."))
    return Message(tr("Thinking…"))


def explained(reason: Explanation | None) -> str:
    return sentences(*(say(step.text) for step in reason.steps)) if reason else ""


def _advised(state: PlayState, move: Move) -> str:
    question = why_good_question(state)
    why = (say(each.text) for each in (question and state.known(question)) or ())
    hidden = state.record.rules.hides_cards and state.record.hints <= 1
    return sentences(
        look_of(state.record.rules).advice(move),
        tr("(The coach knows the cards that lie face down.)") if hidden else "",
        *why,
    )


def _solution(state: PlayState, mode: ShowingSolution) -> Message:
    move = mode.rest.moves[0]
    text = "" if mode.rest.winnable else tr("No clear is possible; this takes the most cards.")
    offers = (Do.PLAY_SOLUTION, Do.STEP_SOLUTION, Do.TAKE_OVER)
    return Message(sentences(text, _advised(state, move)), offers=offers, marks={move: Mark.HINT})


def _gone_wrong(state: PlayState, *after: str) -> Message:
    reason = state.known(WhyLost(state.position))
    text = sentences(tr("That loses."), explained(reason), *after)
    more = () if state.record.lesson else (Do.REVIEW, Do.SHOW_SOLUTION, Do.NEXT)
    return Message(text, Do.TRY_AGAIN, more=more, marks=reason_marks(reason))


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
    if state.gone_wrong:
        return _gone_wrong(state, rated)
    if state.position.is_won:
        theme = record.puzzle and record.puzzle.theme
        about = tr("Theme: {name}.", name=THEME_NAMES[Theme(theme)]) if theme in list(Theme) else ""
        return Message(sentences(tr("Solved!"), rated, about), Do.NEXT, (Do.BACK_TO_GAME,))
    if record.finished:
        text = tr("Find another way. This try does not change your rating.")
    elif record.puzzle and record.puzzle.number is None:
        text = tr("You went wrong here in one of your games. Find the way to clear the table.")
    elif state.game.played:
        text = tr("Go on, and clear the table.")
    else:
        text = tr("Clear the table. Only one first move wins, and your first try is rated.")
    return Message(text, offers=(Do.NEXT, Do.BACK_TO_GAME))
