"""The one function from a play state to all that the window shows."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.seen import Seen
from aiar_desktop.play import explaining, moves
from aiar_desktop.play.state import PlayState
from aiar_desktop.profile.statistics.dailies import Medal
from aiar_desktop.solver.answers import Outlook
from aiar_desktop.ui.art.highlights import MEANINGS, Highlight
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.play import exercises
from aiar_desktop.ui.play.loss_words import supposition
from aiar_desktop.ui.play.messages import message_for
from aiar_desktop.ui.play.panel import Message
from aiar_desktop.ui.play.results import ShownResult, medal_on_offer, shown_result
from aiar_desktop.ui.play.titles import deal_title, status_notes
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.shell.commands import COMMANDS
from aiar_desktop.ui.table.shown import ShownTable
from aiar_desktop.ui.text.language import say, sentences, tr
from aiar_desktop.ui.text.words import level_name

if TYPE_CHECKING:  # loaded at the first review
    from aiar_desktop.ui.review.shown import ShownReview
    from aiar_desktop.ui.review.summary import Summary


_NUMBERS = "NUMBERS"
_MEANINGS = {kind.name: meaning for kind, meaning in MEANINGS.items()} | {
    _NUMBERS: Phrase("The numbers show the order of play.")
}


class ShownStatus(NamedTuple):
    counts: tuple[str, ...]
    with_clock: bool
    notes: tuple[str, ...]
    supposition: str
    """Set while the cards lie as a reason supposes, and not as in the game."""


class Shown(NamedTuple):
    title: str
    table: ShownTable
    status: ShownStatus
    tracked: bool
    """Whether the game's tracker may count the cards."""
    message: Message | None
    result: ShownResult | None
    review: "ShownReview | None"
    summary: "Summary | None"
    enabled: Mapping[Do, bool]
    labels: Mapping[Do, str]
    """For the buttons whose words depend on the state."""
    on_enter: Do | None
    """The main button on the table."""
    explained: tuple[str, ...]
    """The names of the marks on the table that are new to the player."""

    @property
    def meanings(self) -> str:
        return sentences(*(say(_MEANINGS[name]) for name in self.explained))


def shown_for(state: PlayState) -> Shown:
    game, message = explaining.page_in_view(state).table, message_for(state)
    seen, (review, summary) = Seen.of(game), _review(state)
    said = review.message if review else message or Message("")
    highlights = {**({} if review else _fitting(state, seen)), **said.highlights}
    table = ShownTable.of(game, seen, highlights, state.paused, said.steps)
    if review and review.stock is not None:
        table = table.with_table_turned_up()
    enabled = {name: command(state) is not None for name, command in COMMANDS.items()}
    enabled[Do.COPY_CODE] = state.shown_record.code is not None
    enabled[Do.BACK_TO_GAME] = state.record.is_exercise
    enabled[Do.FRIENDS_GAME] = state.record.challenge is not None
    enabled[Do.TAKE_LESSON] = state.lesson_offered is not None
    enabled[Do.NEXT] = state.at_play
    enabled[Do.TRIES] = moves.has_tries(state)
    result = shown_result(state)
    main = result.offers[-1] if result else Do.NEXT_MOMENT if summary else said.main
    marks = {lit.name for move, lit in highlights.items() if move not in said.steps}
    marks |= {_NUMBERS} if table.steps else set()
    new = tuple(name for name in _MEANINGS if name in marks and not state.settings.has_told(name))
    return Shown(
        deal_title(state.shown_record),
        table,
        _status(state, seen),
        not (state.paused or exercises.hides_tracker(state.shown_record)),
        message,
        result,
        review,
        summary,
        enabled,
        _labels(state),
        main,
        new if message or review else (),
    )


def _review(state: PlayState) -> "tuple[ShownReview | None, Summary | None]":
    if not state.review:
        return None, None
    from aiar_desktop.ui.review import summary

    return summary.shown(state, state.review)


def _fitting(state: PlayState, seen: Seen) -> dict[Move, Highlight]:
    wanted = state.settings.show_fits and not state.paused
    return dict.fromkeys(look_of(seen.rules).fitting(seen) if wanted else (), Highlight.FITS)


def _status(state: PlayState, seen: Seen) -> ShownStatus:
    record, look = state.shown_record, look_of(seen.rules)
    counts, notes = look.counts(seen, state.settings.show_score), look.notes(seen)
    if state.review:
        hindsight = record.rules.hides_cards and not state.review.is_fair
        notes.append(tr("Review with hindsight") if hindsight else tr("Review"))
    elif state.watched:
        is_own = state.watched.started is not None  # a code does not say when it was played
        notes.append(tr("Replay") if is_own else tr("Your friend’s game"))
    else:
        notes += status_notes(record)
    if record.challenge and not (record.finished or state.watched):
        notes.append(tr("A friend’s challenge"))
    if state.light:
        lights = {
            Outlook.WINNABLE: tr("● Can still be won"),
            Outlook.LOST: tr("○ Cannot be won"),
            Outlook.NOT_KNOWN: tr("◐ No win is known"),
        }
        light = lights[state.light.outlook]
        peeking = tr("{light}, knowing the face-down cards", light=light)
        notes.append(peeking if record.rules.hides_cards else light)
    with_clock = state.settings.show_clock and not (
        state.looking_back or record.is_exercise or record.practice
    )
    return ShownStatus(tuple(counts), with_clock, tuple(notes), supposition(state))


def _labels(state: PlayState) -> dict[Do, str]:
    running, speed = (
        (state.playback.running, state.playback.speed) if state.playback else (False, 1)
    )
    level = state.report and state.report.climb and state.report.climb.next_level
    is_fair = state.review and state.review.is_fair
    medal = medal_on_offer(state.record)
    takings = {Medal.SILVER: tr("Take the Silver Medal"), Medal.BRONZE: tr("Take the Bronze Medal")}
    return {
        **exercises.labels(state.record),
        Do.END_GAME: (medal and takings.get(medal)) or tr("End Game"),
        Do.HINDSIGHT: tr("Hindsight") if is_fair else tr("Fair Review"),
        Do.PAUSE: tr("Resume") if state.paused else tr("Pause"),
        Do.TOGGLE_PLAYBACK: tr("Pause") if running else tr("Play"),
        Do.PLAYBACK_SPEED: tr("Speed {speed}×", speed="½" if speed < 1 else speed),
        Do.STOP_PLAYBACK: tr("Close") if state.watched else tr("Take Over"),
        Do.NEXT_LEVEL: tr("Try {level}", level=level_name(level)) if level else "",
    }
