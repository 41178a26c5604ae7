"""Commands about a friend's game. `own` is the player's game of its deal, begun or not."""

from dataclasses import replace

from aiar_desktop.play import dealing, playback
from aiar_desktop.play.consent import count_hint, with_consent
from aiar_desktop.play.state import PlayState
from aiar_desktop.play.transition import Transition
from aiar_desktop.profile.record import Record


def accept(state: PlayState, friend: Record, own: Record, waiting: Record | None) -> Transition:
    """Bring the deal to the table. `waiting` is the game in its slot."""
    if waiting and waiting.id == own.id:
        brought = dealing.switch_to(state, own)
        record = replace(brought.state.record, challenge=friend.challenge)
        return replace(brought, state=replace(brought.state, record=record))
    return dealing.deal(state, replace(own, challenge=friend.challenge), waiting)


def watch(state: PlayState, friend: Record, own: Record, from_move: int = 0) -> Transition | None:
    """Until the player has finished the deal, seeing the friend's moves is a hint."""

    def shown(state: PlayState) -> Transition:
        # A ranked game comes to the table for it, so that its clock runs while it is studied.
        brought = accept(state, friend, own, own) if own.competing else Transition(state)
        watching = replace(brought, state=playback.watch(brought.state, friend, from_move).state)
        if not own.started and own.id != watching.state.record.id:
            watching = replace(watching, put_away=(own.hinted(),))  # for when it is dealt
        return count_hint(watching, own.game.start)

    return with_consent(state, state.record if state.record.id == own.id else own, shown)
