"""Starting and ending the app."""

import signal
import sys

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication

from aiar_desktop import __version__
from aiar_desktop.model.coach import Coach
from aiar_desktop.model.controller import Controller
from aiar_desktop.model.leaderboard_client import LeaderboardClient
from aiar_desktop.model.request import Request
from aiar_desktop.model.single_instance import SingleInstance
from aiar_desktop.profile.folders import Folders
from aiar_desktop.ui.art import drawings, theme
from aiar_desktop.ui.shell.actions import colour_icons
from aiar_desktop.ui.shell.error_reports import ErrorReports
from aiar_desktop.ui.shell.housekeeping import tidy_between_moves
from aiar_desktop.ui.shell.window import Window
from aiar_desktop.ui.text import language

QT_ARGUMENTS = ("all-in-a-row", "-style", "Fusion")
"""Quicker than `setStyle`, which makes PySide build all of QStyle's enums."""

_SWITCH_SECONDS = 0.00001
"""How long the solver may keep the interpreter from the window. Python's 5 ms drops frames."""


class Desktop(QObject):
    """The models, and the window onto them."""

    def __init__(self, app: QApplication, folders: Folders) -> None:
        super().__init__()
        self._app = app
        self.controller = Controller(folders, self)
        self.coach = Coach(self.controller)
        self.client = LeaderboardClient(self.controller)
        self._language = self.controller.preferences.now.language
        language.install(self._language, app)
        theme.apply(self.controller.preferences.now.scheme, app)
        self.window = Window(self.controller, self.coach, self.client)
        self.controller.preferences.changed.connect(
            self._follow_preferences, Qt.ConnectionType.QueuedConnection
        )
        app.styleHints().colorSchemeChanged.connect(self._restyle)

    def show(self, request: Request) -> None:
        while any(request) and (dialog := QApplication.activeModalWidget()):
            dialog.close()  # its question may be about a game that is about to leave the table
        self.window.deals.obey(request)
        self.window.setWindowState(self.window.windowState() & ~Qt.WindowState.WindowMinimized)
        self.window.show()
        self.window.raise_()
        self.window.activateWindow()
        self.window.show_notices()

    def close(self) -> None:
        self.window.close()
        self.coach.close()
        self.client.close()
        self.controller.close()

    def _restyle(self) -> None:
        before = theme.current()
        theme.apply(self.controller.preferences.now.scheme, self._app)
        if theme.current() is not before:
            colour_icons(self.window.do)

    def _follow_preferences(self) -> None:
        self._restyle()
        if self.controller.preferences.now.language != self._language:
            # The window holds no game state, so the simplest retranslation is a new one.
            self._language = self.controller.preferences.now.language
            language.install(self._language, self._app)
            old, self.window = self.window, Window(self.controller, self.coach, self.client)
            self.window.restoreGeometry(old.saveGeometry())
            self.window.show()
            old.close()
            old.deleteLater()
            self.window.show_preferences()


def prepare(app: QApplication) -> None:
    sys.setswitchinterval(_SWITCH_SECONDS)
    app.setApplicationName("All in a Row")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("all-in-a-row")
    app.setWindowIcon(drawings.icon("app", sizes=(32, 128)))


def run(request: Request) -> int:
    app = QApplication(list(QT_ARGUMENTS))
    folders = Folders.of_user()
    instance = SingleInstance(folders.data)
    try:
        if not instance.claim(request):
            return 0
    except TimeoutError as error:
        print(f"aiar: {error}", file=sys.stderr)
        return 1
    # Every move is saved already, and Python cannot handle Ctrl+C while Qt waits for events.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with ErrorReports(folders.logs):
        prepare(app)
        desktop = Desktop(app, folders)
        instance.requested.connect(desktop.show)
        desktop.show(request)
        tidy_between_moves(app, desktop.controller.table)
        status = app.exec()
        instance.stop_listening()
        desktop.close()
    instance.release()
    return status
