"""The one function from a play state to all that the window shows."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.seen import RankCount, Seen
from aiar_desktop.play import explaining, reviewing
from aiar_desktop.play.state import PlayState
from aiar_desktop.profile.statistics.dailies import Medal
from aiar_desktop.puzzles.lesson import LESSON
from aiar_desktop.solver.answers import Outlook
from aiar_desktop.ui.art.marks import Highlight
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.odds import hint_words
from aiar_desktop.ui.play.messages import (
    Message,
    line_names,
    medal_on_offer,
    message_for,
    rewards_of_a_loss,
    score_line,
)
from aiar_desktop.ui.shell.actions import LINES, Do
from aiar_desktop.ui.shell.commands import COMMANDS
from aiar_desktop.ui.table.shown import ShownTable
from aiar_desktop.ui.text.language import say, tr, trn
from aiar_desktop.ui.text.words import deal_title, duration, level_name

if TYPE_CHECKING:  # loaded at the first result and the first review
    from aiar_desktop.profile.statistics.report import Reward
    from aiar_desktop.ui.play.review_words import ShownReview


class ShownStatus(NamedTuple):
    counts: tuple[str, ...]
    with_clock: bool
    notes: tuple[str, ...]


class ShownResult(NamedTuple):
    """The card in the middle of the table: a win, a loss that earned something, or the pause."""

    title: str
    deal: str
    detail: str
    offers: tuple[Do, ...]
    """The last is the main one."""
    highlights: tuple[str, ...] = ()
    suggestion: str = ""
    rewards: tuple["Reward", ...] = ()


class Shown(NamedTuple):
    title: str
    table: ShownTable
    status: ShownStatus
    tracker: list[RankCount]
    message: Message | None
    result: ShownResult | None
    review: "ShownReview | None"
    enabled: Mapping[Do, bool]
    labels: Mapping[Do, str]
    """For the buttons whose words depend on the state."""
    on_enter: Do | None
    """The main button on the table."""


def shown_for(state: PlayState) -> Shown:
    seen, message = Seen.of(state.game), message_for(state)
    review = _review(state)
    fitting = _fitting(state, seen)
    marks = review.marks if review else {**fitting, **(message.marks if message else {})}
    table = ShownTable.of(state.game, seen, marks, state.paused)
    if review and review.stock is not None:
        table = table.with_table_turned_up()
    enabled = {name: command(state) is not None for name, command in COMMANDS.items()}
    enabled[Do.COPY_CODE] = state.shown_record.code is not None
    enabled[Do.BACK_TO_GAME] = state.record.is_exercise
    enabled[Do.FRIENDS_GAME] = state.record.challenge is not None
    enabled[Do.NEXT] = state.at_play
    lesson = state.shown_record.lesson
    tracked = not lesson or LESSON[lesson.index].shows_tracker
    result = _result(state)
    main = result.offers[-1] if result else message.main if message else None
    if review:
        onward = (Do.NEXT_POINT, Do.SHOW_SIGHTING, Do.NEXT_SLIP)
        main = next((name for name in onward if enabled[name]), None)
    return Shown(
        deal_title(state.shown_record),
        table,
        _status(state, seen),
        table.look.rank_counts(seen) if tracked and not state.paused else [],
        message,
        result,
        review,
        enabled,
        _labels(state),
        main,
    )


def _review(state: PlayState) -> "ShownReview | None":
    if not (review := state.review):
        return None
    from aiar_desktop.ui.odds import review_words as fair_words
    from aiar_desktop.ui.play import review_words

    return (fair_words.shown_review if review.is_fair else review_words.shown_review)(state, review)


def _fitting(state: PlayState, seen: Seen) -> dict[Move, Highlight]:
    wanted = state.settings.show_fits and not state.paused
    return dict.fromkeys(look_of(seen.rules).fitting(seen) if wanted else (), Highlight.FITS)


def _status(state: PlayState, seen: Seen) -> ShownStatus:
    record, look = state.shown_record, look_of(seen.rules)
    counts, notes = look.counts(seen), look.notes(seen)
    if state.review:
        hindsight = record.rules.hides_cards and not state.review.is_fair
        notes.append(tr("Review with hindsight") if hindsight else tr("Review"))
    elif state.watched:
        is_own = state.watched.started is not None  # a code does not say when it was played
        notes.append(tr("Replay") if is_own else tr("Your friend’s game"))
    elif record.is_exercise:
        notes.append(deal_title(record))
        if record.puzzle and record.puzzle.rating:
            notes.append(tr("Rated {rating}", rating=record.puzzle.rating))
    elif record.practice or (record.day and not record.ranked):
        notes.append(tr("Practice"))
    elif record.ranked:
        notes.append(tr("Daily Challenge, hinted") if record.hints else tr("Daily Challenge"))
    if record.challenge and not (record.finished or state.watched):
        notes.append(tr("A friend’s challenge"))
    if state.light:
        lights = {
            Outlook.WINNABLE: tr("● Can still be won"),
            Outlook.LOST: tr("○ Cannot be won"),
            Outlook.NOT_KNOWN: tr("◐ No win is known"),
        }
        notes.append(lights[state.light.outlook])
    with_clock = state.settings.show_clock and not (
        state.looking_back or record.is_exercise or record.practice
    )
    return ShownStatus(tuple(counts), with_clock, tuple(notes))


def _result(state: PlayState) -> ShownResult | None:
    record, report = state.record, state.report
    deal = deal_title(record)
    if state.paused:
        return ShownResult(tr("Paused"), deal, tr("The clock is stopped."), (Do.PAUSE,))
    won = state.position.is_won
    if state.looking_back or record.is_exercise or not (won or rewards_of_a_loss(state)):
        return None
    offers: tuple[Do, ...] = (
        Do.REVIEW,
        *([Do.SHARE] if record.ranked else []),
        Do.DAILY_RESULTS if record.day else Do.COPY_REPLAY,
        Do.NEXT,
    )
    if record.day and not won:
        offers = offers[:-1]
    if record.challenge:
        offers = (*offers, Do.FRIENDS_GAME)
    if record.practice:
        detail = tr("That was practice: the game's first result stands.")
        return ShownResult(tr("Table cleared"), deal, detail, offers)
    facts = [
        tr("Time {time}", time=duration(record.seconds)),
        trn("{n} hint", "{n} hints", record.hints),
        trn("{n} undo", "{n} undos", record.undos),
    ]
    detail = " · ".join(facts)
    if record.rules.scored or not won:
        detail = "\n".join(filter(None, [score_line(state), hint_words.wait_needed(state), detail]))
    result = ShownResult(tr("You won!") if won else tr("Well played"), deal, detail, offers)
    if report:
        highlights = tuple(map(say, report.highlights))
        result = result._replace(highlights=highlights, rewards=report.rewards)
    if report and report.next_level and not record.challenge:
        suggestion = tr("You seem ready for {level}.", level=level_name(report.next_level))
        return result._replace(offers=(Do.REVIEW, Do.NEXT, Do.NEXT_LEVEL), suggestion=suggestion)
    return result


def _labels(state: PlayState) -> dict[Do, str]:
    record, onward, leave = state.record, tr("Next Deal"), tr("Back to My Game")
    if record.lesson:
        last = record.lesson.index == len(LESSON) - 1
        onward, leave = tr("Start Playing") if last else tr("Next Step"), tr("Skip the Lesson")
    elif record.puzzle:
        onward = tr("Next Puzzle")
    running, speed = (
        (state.playback.running, state.playback.speed) if state.playback else (False, 1)
    )
    level = state.report and state.report.next_level
    reason = explaining.reason_in_view(state)
    read = reason and state.reason_step == len(reason.steps) - 1
    is_fair = state.review and state.review.is_fair
    medal = medal_on_offer(record)
    takings = {Medal.SILVER: tr("Take the Silver Medal"), Medal.BRONZE: tr("Take the Bronze Medal")}
    return {
        **dict(zip(LINES, line_names(record), strict=False)),
        Do.END_GAME: (medal and takings.get(medal)) or tr("End Game"),
        Do.NEXT_POINT: tr("From the Start") if read else tr("Go On"),
        Do.HINDSIGHT: tr("Hindsight") if is_fair else tr("Fair Review"),
        Do.NEXT: onward,
        Do.BACK_TO_GAME: leave,
        Do.PAUSE: tr("Resume") if state.paused else tr("Pause"),
        Do.TOGGLE_PLAYBACK: tr("Pause") if running else tr("Play"),
        Do.PLAYBACK_SPEED: tr("Speed {speed}×", speed="½" if speed < 1 else speed),
        Do.STOP_PLAYBACK: tr("Close") if state.watched else tr("Take Over"),
        Do.NEXT_LEVEL: tr("Try {level}", level=level_name(level)) if level else "",
        Do.SHOW_MISTAKE: tr("Undone Mistakes ({count})", count=len(reviewing.mistakes(state))),
    }
