"""What the table says during a lesson or a puzzle."""

from aiar_desktop.play.state import PlayState
from aiar_desktop.profile.origin import PuzzleOrigin
from aiar_desktop.profile.record import Record
from aiar_desktop.puzzles.lesson import PAGES, LessonPage, lesson_of
from aiar_desktop.puzzles.themes import THEME_NAMES, Theme
from aiar_desktop.ui.play.loss_words import with_reason
from aiar_desktop.ui.play.panel import Message
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import say, sentences, tr


def message(state: PlayState) -> Message | None:
    if step := state.record.lesson:
        return _lesson(state, PAGES[step.index])
    puzzle = state.record.puzzle
    return _puzzle(state, puzzle) if puzzle and not state.position.is_won else None


def labels(record: Record) -> dict[Do, str]:
    if step := record.lesson:
        last = step.index + 1 not in lesson_of(step.index).pages
        onward = tr("Start Playing") if last else tr("Next Step")
        return {Do.NEXT: onward, Do.BACK_TO_GAME: tr("Skip the Lesson")}
    onward = tr("Next Puzzle") if record.puzzle else tr("Next Deal")
    return {Do.NEXT: onward, Do.BACK_TO_GAME: tr("Back to My Game")}


def hides_tracker(record: Record) -> bool:
    return bool(record.lesson and not PAGES[record.lesson.index].shows_tracker)


def rating_text(state: PlayState) -> str:
    record, report = state.record, state.report
    if report and report.rating_change is not None and not record.practice:
        change = f"{report.rating_change:+}".replace("-", "−")
        return tr("Your rating is {rating} ({change}).", rating=report.rating, change=change)
    return tr("With a hint, a try is not rated.") if record.hints else ""


def theme_text(record: Record) -> str:
    theme = record.puzzle and record.puzzle.theme
    return tr("Theme: {name}", name=THEME_NAMES[Theme(theme)]) if theme in list(Theme) else ""


def _gone_wrong(state: PlayState, rated: str = "", others: tuple[Do, ...] = ()) -> Message:
    message = with_reason(state, Message(tr("That loses."), offers=(Do.TRY_AGAIN, *others)))
    text = sentences(message.text, "" if state.page else rated)
    return message._replace(text=text, main=Do.TRY_AGAIN)


def _lesson(state: PlayState, page: LessonPage) -> Message:
    if state.position.is_won:
        return Message(sentences(tr("Well done."), say(page.learnt)), Do.NEXT)
    text = say(page.task)
    if page.played and state.position.is_dead_end:
        return Message(text, Do.UNDO, (Do.BACK_TO_GAME,))
    return _gone_wrong(state) if state.gone_wrong else Message(text, offers=(Do.BACK_TO_GAME,))


def _puzzle(state: PlayState, puzzle: PuzzleOrigin) -> Message:
    if state.gone_wrong:
        return _gone_wrong(state, rating_text(state), (Do.SHOW_SOLUTION, Do.NEXT))
    if state.record.finished:
        text = tr("Find another way. This try does not change your rating.")
    elif puzzle.number is None:
        text = tr("You went wrong here in one of your games. Find the way to clear the table.")
    elif state.game.played:
        text = tr("Go on, and clear the table.")
    elif state.record.repeat:
        text = tr("Clear the table. You have seen this puzzle before, so this try is not rated.")
    else:
        text = tr("Clear the table. Only one first move wins, and your first try is rated.")
    return Message(text, offers=(Do.NEXT, Do.BACK_TO_GAME))
