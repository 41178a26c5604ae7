"""What help costs a game, and when the player is asked first."""

from dataclasses import replace

from aiar_desktop.engine.position import Position
from aiar_desktop.play.state import PlayState
from aiar_desktop.play.transition import Command, Event, Stake, Transition, ask_first
from aiar_desktop.profile.record import Record


def count_hint(transition: Transition, deal: Position) -> Transition:
    """The solver has told the player something about this deal."""
    state = transition.state
    if state.record.game.start == deal:
        state = replace(state, record=state.record.hinted())
    if state.review and state.review.record.game.start == deal:
        state = replace(state, mode=replace(state.review, record=state.review.record.hinted()))
    return replace(transition, state=state, helped=deal)


def count_shown(transition: Transition) -> Transition:
    """The app is about to play moves of its own in the game on show, which is lost by that."""
    transition = count_hint(transition, transition.state.game.start)
    state = transition.state
    if state.shown_record.id == state.record.id:
        state = replace(state, record=(lost := state.record.given_up()))
    else:
        lost = state.shown_record.given_up()
        transition = replace(transition, put_away=(lost,))
    mode = replace(state.review, record=lost) if state.review else state.mode
    return replace(transition, state=replace(state, mode=mode))


def before_showing(state: PlayState, show: Command) -> Transition | None:
    """Ask before the app plays moves of its own. A ranked game must be finished first."""
    record = state.shown_record
    if record.finished or record.is_exercise:
        return show(state)
    return None if record.competing else ask_first(state, Stake.GAME_SHOWN, record, show)


def with_consent(
    state: PlayState, record: Record, help_out: Command, warn: bool = False
) -> Transition | None:
    """The first help with a ranked game is asked about, because it marks the result.

    `warn` is for help whose name does not say that it is a hint.
    """
    if record.needs_consent:
        return ask_first(state, Stake.UNHINTED_RANK, record, help_out)
    if warn and record.terms.counts and not (record.finished or record.hints):
        return ask_first(state, Stake.UNHINTED_GAME, record, help_out)
    return help_out(state)


def let_out(state: PlayState, record: Record, then: Command) -> Transition | None:
    """A game's cards are going where a solver or a second game can show them.

    That marks a ranked game as hinted.
    """

    def marked(state: PlayState) -> Transition | None:
        hinted = count_hint(Transition(state), record.game.start)
        done = then(hinted.state) or hinted
        saved_as_hinted = any(each.id == record.id for each in done.put_away)
        return done if saved_as_hinted else replace(done, helped=hinted.helped)

    return with_consent(state, record, marked) if record.needs_consent else then(state)


def copy_board(state: PlayState, event: Event = Event.COPY_BOARD) -> Transition | None:
    if state.paused:
        return None
    return let_out(state, state.shown_record, lambda state: Transition(state, event))


def copy_replay(state: PlayState) -> Transition | None:
    return copy_board(state, Event.COPY_REPLAY) if state.shown_record.terms.counts else None


def save_board(state: PlayState) -> Transition | None:
    return copy_board(state, Event.SAVE_BOARD)
