"""Reads a friend's replay code, and finds the player's own game of its deal."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.daily.days import today
from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.model.controller import Controller
from aiar_desktop.model.navigator import Navigator
from aiar_desktop.model.worker import Worker
from aiar_desktop.play import dealing
from aiar_desktop.play.transition import Command
from aiar_desktop.profile import choosing
from aiar_desktop.profile.record import Record
from aiar_desktop.profile.replaying import friends_record
from aiar_desktop.replays.replay import Replay


class Challenge(NamedTuple):
    friend: Record
    own: Record
    """Perhaps a new one, which is saved only once it is played or the friend's is watched."""
    undos: int | None = None
    """The friend's. An older code does not hold them."""


class Challenger(QObject):
    received = Signal(object)
    """A Challenge."""
    refused = Signal(object)
    """The cause, as a Phrase."""

    def __init__(self, controller: Controller, navigator: Navigator) -> None:
        super().__init__(controller)
        self._controller, self._navigator = controller, navigator
        self._reader = Worker(self)
        self._reader.found.connect(self._read)

    def receive(self, message: str) -> None:
        """On another thread, since a Daily's deal takes the solver."""

        def job(checkpoint: Checkpoint) -> Iterator[tuple[Record, int | None] | Phrase]:
            try:
                replay = Replay.find_in(message, checkpoint)
                yield friends_record(replay), replay.undos
            except PhrasedError as error:
                yield error.phrase

        self._reader.start(job)

    def play(self, challenge: Challenge) -> None:
        friend, own, _ = challenge
        waiting = self._navigator.waiting(own.slot)
        if own.finished and not own.terms.dated:
            own = self._fresh(friend)
        self._run(own, partial(dealing.accept_challenge, friend=friend, own=own, waiting=waiting))

    def watch(self, challenge: Challenge, from_move: int = 0) -> None:
        friend, own, _ = challenge
        self._run(own, partial(dealing.watch_friend, friend=friend, own=own, from_move=from_move))

    def close(self) -> None:
        self._reader.close()

    def _run(self, own: Record, command: Command) -> None:
        if own.competing:
            self._controller.run(command)
        else:  # the ranked game may have the same cards under another rule
            self._navigator.run_showing(own.game.start, command)

    def _read(self, found: tuple[Record, int | None] | Phrase) -> None:
        if isinstance(found, Phrase):
            self.refused.emit(found)
            return
        friend, undos = found
        if friend.day and friend.day > today():
            cause = Phrase("it is the Daily Challenge of a day that has not begun here yet")
            self.refused.emit(cause)
        else:
            self.received.emit(Challenge(friend, self._own_game(friend), undos))

    def _own_game(self, friend: Record) -> Record:
        waiting, deal = self._navigator.waiting(friend.slot), friend.game.start
        on_table = self._controller.state.record
        # Whatever the code calls the deal, a ranked game of it must not go unmarked.
        if (ranked := self._controller.archive.competing_on(deal)) and ranked.game.start == deal:
            return on_table if on_table.id == ranked.id else ranked
        if waiting and waiting.game.start == deal:
            return waiting
        finished = None if friend.day else self._controller.archive.first_finished(deal)
        return finished or self._fresh(friend)

    def _fresh(self, friend: Record) -> Record:
        archive, deal = self._controller.archive, friend.game.start
        if friend.day:
            return choosing.new_daily(archive, deal, friend.day)
        return choosing.new_game(archive, friend.code or deal)
