"""What a command gives: the next state, and what happened."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.position import Position
from aiar_desktop.play.state import PlayState
from aiar_desktop.profile.record import Record


class Event(Enum):
    DEALT = auto()
    PLAYED = auto()
    DREW = auto()
    REFUSED = auto()
    TOOK_BACK = auto()
    """Undo, Restart, or a jump to another position of the same deal."""
    WON = auto()
    STUCK = auto()
    COPY_BOARD = auto()
    SAVE_BOARD = auto()
    COPY_REPLAY = auto()
    """These three tell the window that the board may now leave the app."""


class Stake(Enum):
    """What the player stands to lose by going on."""

    UNHINTED_RANK = auto()
    UNHINTED_GAME = auto()
    GAME_REPLACED = auto()
    GAME_ENDED = auto()
    GAME_SHOWN = auto()


Command = Callable[[PlayState], "Transition | None"]
"""Gives None where it is not possible, and changes nothing itself, so it can be tried out."""


class Confirmation(NamedTuple):
    stake: Stake
    record: Record
    then: Command
    """To be run if the player agrees."""


@dataclass(frozen=True)
class Transition:
    """The next state, with what the window and the saved games must do about it."""

    state: PlayState
    event: Event | None = None
    move: Move | None = None
    put_away: tuple[Record, ...] = ()
    """Other games that are to be saved with this one."""
    helped: Position | None = None
    """A deal that the solver has spoken of: every unfinished game of it is now hinted."""
    confirmation: Confirmation | None = None

    def ended(self, before: PlayState) -> bool:
        """Whether a game or a puzzle may have come to its end with this step."""
        record = self.state.record
        if record.id == before.record.id:
            return record.finished and not before.record.finished and record.terms.counts
        return any(each.finished and each.terms.counts for each in self.put_away)


def ask_first(state: PlayState, stake: Stake, record: Record, then: Command) -> Transition:
    """The agreement holds only while the same game is on the table."""

    def if_unchanged(later: PlayState) -> Transition | None:
        return then(later) if later.record.id == state.record.id else None

    return Transition(state, confirmation=Confirmation(stake, record, if_unchanged))
