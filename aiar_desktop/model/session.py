"""The models of one run of the app. They outlive any window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from aiar_desktop.model.challenger import Challenger
from aiar_desktop.model.controller import Controller
from aiar_desktop.model.leaderboard_client import LeaderboardClient
from aiar_desktop.model.navigator import Navigator
from aiar_desktop.model.request import Request
from aiar_desktop.play import dealing
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.settings import Settings


class Session:
    def __init__(
        self, folders: Folders, parent: QObject, before_recovery: Callable[[Settings], object]
    ) -> None:
        self.controller = Controller(folders, parent, before_recovery)
        self.navigator = Navigator(self.controller)
        self.challenger = Challenger(self.controller, self.navigator)
        self.leaderboard = LeaderboardClient(self.controller)
        self.games_file = self.controller.archive.games_file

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
        self.navigator.close()
        self.challenger.close()
        self.leaderboard.close()
        self.controller.close()
