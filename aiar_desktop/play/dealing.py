"""Commands that put another game on the table.

Each game waits in a *slot*: one for each kind of game, each Daily Challenge, and the puzzles.
`waiting` is the game that the history has in the slot in question.
"""

from dataclasses import replace

from aiar_desktop.play import moves, playback, reviewing
from aiar_desktop.play.consent import count_hint, with_consent
from aiar_desktop.play.modes import Playing
from aiar_desktop.play.state import PlayState
from aiar_desktop.play.transition import Event, Stake, Transition, ask_first
from aiar_desktop.profile.origin import LessonStep
from aiar_desktop.profile.record import Record
from aiar_desktop.profile.settings import Settings
from aiar_desktop.puzzles.lesson import lesson_of


def switch_to(state: PlayState, record: Record) -> Transition:
    """No game is lost by it."""
    if record.id == state.record.id:
        return Transition(replace(state, mode=Playing()) if state.looking_back else state)
    settings = remembering(state.settings, record)
    brought = PlayState(record, settings, interruptions=state.interruptions)
    return Transition(brought, Event.DEALT, put_away=(state.record,))


def reopen(state: PlayState, record: Record) -> Transition:
    """Like `switch_to`, but a finished game starts again, as practice."""
    switched = switch_to(state, record)
    restarted = moves.restart(switched.state) if record.finished else None
    return replace(switched, state=restarted.state, event=Event.DEALT) if restarted else switched


def deal(
    state: PlayState, record: Record, waiting: Record | None, agreed: bool = False
) -> Transition:
    """Put a game in the place of the one that waits in its slot, which is lost if under way."""
    waiting = state.record if state.record.slot == record.slot else waiting
    if waiting is None:
        return switch_to(state, record)
    if waiting.in_progress and not (agreed or waiting.is_exercise):
        return ask_first(
            state, Stake.GAME_REPLACED, waiting, lambda later: deal(later, record, waiting, True)
        )
    if not (waiting.started or record.finished) and waiting.game.start == record.game.start:
        record = replace(record, hints=max(record.hints, waiting.hints))  # they cannot be unseen
    replaced = _left_behind(waiting)
    put_away = (replaced,) if waiting is state.record else (state.record, replaced)
    return replace(switch_to(state, record), put_away=put_away)


def review_saved(state: PlayState, record: Record) -> Transition | None:
    def begin(state: PlayState) -> Transition:
        brought = _to_study(state, record)
        begun = reviewing.begin(brought.state, record)
        return replace(begun, event=brought.event, put_away=brought.put_away)

    current = state.record if record.id == state.record.id else record
    return with_consent(state, current, begin, warn=True)


def watch_saved(state: PlayState, record: Record) -> Transition:
    brought = _to_study(state, record)
    watching = replace(brought, state=playback.watch(brought.state, record).state)
    # It may be a Daily Challenge that was played on another computer, and is still open on this.
    given_away = record.terms.dated and record.finished
    return count_hint(watching, record.game.start) if given_away else watching


def accept_challenge(
    state: PlayState, friend: Record, own: Record, waiting: Record | None
) -> Transition:
    """Bring `own`, the player's game of the friend's deal, to the table. It need not have begun."""
    if waiting and waiting.id == own.id:
        return _answering(switch_to(state, own), friend)
    return deal(state, replace(own, challenge=friend.challenge), waiting)


def watch_friend(
    state: PlayState, friend: Record, own: Record, from_move: int = 0
) -> Transition | None:
    """Until the player has finished the deal, seeing the friend's moves is a hint."""

    def shown(state: PlayState) -> Transition:
        brought = _answering(switch_to(state, own), friend) if own.competing else Transition(state)
        watching = replace(brought, state=playback.watch(brought.state, friend, from_move).state)
        if not own.started and own.id != watching.state.record.id:
            watching = replace(watching, put_away=(own.hinted(),))  # for when it is dealt
        return count_hint(watching, own.game.start)

    return with_consent(state, state.record if state.record.id == own.id else own, shown)


def play_from_here(state: PlayState, waiting: Record | None = None) -> Transition | None:
    """From the step of a review. If the reviewed game is finished, this is practice."""
    review = state.review
    if review is None or state.position.is_won:
        return None
    game = review.line.without_redo() if review.side_line else review.line
    if review.record.id == state.record.id:
        closed = replace(state, mode=Playing())
        return moves.go_back(closed, game) or Transition(closed)
    record = replace(review.record, paused=False).moved(game, took_back=True)
    if waiting and waiting.id == record.id:
        return switch_to(state, record)
    return deal(state, record, waiting)


def start_over(state: PlayState, record: Record) -> Transition:
    """After Reset, when the game on the table is no longer part of the history."""
    return replace(switch_to(state, record), put_away=())


def catch_up(state: PlayState, record: Record) -> Transition:
    """After Import, which has brought the end of the game on the table."""
    return Transition(
        PlayState(record, state.settings, interruptions=state.interruptions), Event.DEALT
    )


def _to_study(state: PlayState, record: Record) -> Transition:
    """A ranked game comes to the table to be studied, so that its clock runs meanwhile."""
    return switch_to(state, record) if record.competing else Transition(state)


def _answering(brought: Transition, friend: Record) -> Transition:
    record = replace(brought.state.record, challenge=friend.challenge)
    return replace(brought, state=replace(brought.state, record=record))


def _left_behind(record: Record) -> Record:
    """A skipped puzzle is no miss, but it has been seen: a later try is not a first one."""
    puzzle = record.puzzle
    if puzzle and not record.finished and (record.started or record.hints or not puzzle.number):
        return replace(record.given_up(), skipped=True)
    return record.given_up() if record.in_progress else record


def remembering(settings: Settings, record: Record) -> Settings:
    """So that the next start opens the same table, and New Game offers the same level."""
    if isinstance(record.origin, LessonStep):
        settings = settings.having_told(lesson_of(record.origin.index).name)
        return replace(settings, puzzling=False, newcomer=False)
    if record.is_exercise:
        return replace(settings, puzzling=True)
    levels = {record.rules.name: record.code.level} if record.code else {}
    return replace(
        settings,
        game=record.rules.name,
        day=str(record.day or ""),
        puzzling=False,
        levels=settings.levels | levels,
    )
