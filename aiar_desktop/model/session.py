"""The models of one run of the app. They outlive any window."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from aiar_desktop.model.controller import Controller
from aiar_desktop.model.navigator import Navigator
from aiar_desktop.model.request import Request
from aiar_desktop.play import dealing
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.settings import Settings

if TYPE_CHECKING:
    from aiar_desktop.model.challenger import Challenger
    from aiar_desktop.model.leaderboard_client import LeaderboardClient


class Session(QObject):
    result_refused = Signal(object)
    """A Phrase that says why the leaderboard has not taken a result."""
    challenge_received = Signal(object)
    """A Challenge."""
    challenge_refused = Signal(object)
    """The cause, as a Phrase."""

    def __init__(
        self, folders: Folders, parent: QObject, before_recovery: Callable[[Settings], object]
    ) -> None:
        super().__init__(parent)
        self.controller = Controller(folders, parent, before_recovery)
        self.navigator = Navigator(self.controller)
        self._challenger: Challenger | None = None
        self._leaderboard: LeaderboardClient | None = None
        self.games_file = self.controller.archive.games_file
        self.controller.changed.connect(self._follow_settings)
        self._follow_settings()

    @property
    def leaderboard(self) -> "LeaderboardClient":
        """Made at the first need, since most players have no server."""
        if not self._leaderboard:
            from aiar_desktop.model.leaderboard_client import LeaderboardClient

            self._leaderboard = LeaderboardClient(self.controller)
            self._leaderboard.refused.connect(self.result_refused)
        return self._leaderboard

    @property
    def challenger(self) -> "Challenger":
        """Made for the first friend's code."""
        if not self._challenger:
            from aiar_desktop.model.challenger import Challenger

            self._challenger = Challenger(self.controller, self.navigator)
            self._challenger.received.connect(self.challenge_received)
            self._challenger.refused.connect(self.challenge_refused)
        return self._challenger

    def take_in_import(self) -> None:
        """The game on the table may have been finished on the other computer."""
        record = self.controller.state.record
        stored = self.controller.archive.find(record.id)
        if stored and stored.finished and not record.finished:
            self.controller.run(partial(dealing.catch_up, record=stored))

    def obey(self, request: Request) -> None:
        if request.replay:
            self.challenger.receive(request.replay)
        else:
            self.navigator.obey(request)

    def close(self) -> None:
        for model in (self.navigator, self._challenger, self._leaderboard, self.controller):
            if model:
                model.close()

    def _follow_settings(self) -> None:
        if self.controller.settings.server and not self._leaderboard:
            self.leaderboard.send()
