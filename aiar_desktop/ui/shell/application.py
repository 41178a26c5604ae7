"""Starting and ending the app."""

import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QPixmapCache
from PySide6.QtWidgets import QApplication, QWidget

from aiar_desktop import __version__
from aiar_desktop.model.request import Request
from aiar_desktop.model.session import Session
from aiar_desktop.model.single_instance import SingleInstance
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.settings import Settings
from aiar_desktop.ui.art import drawings, system, theme
from aiar_desktop.ui.shell.actions import colour_icons
from aiar_desktop.ui.shell.error_reports import ErrorReports
from aiar_desktop.ui.shell.window import Window
from aiar_desktop.ui.sound import Sounds
from aiar_desktop.ui.text import language
from aiar_desktop.ui.text.language import tr

QT_ARGUMENTS = ("all-in-a-row", "-style", "Fusion")
"""Quicker than `setStyle`, which makes PySide build all of QStyle's enums."""

_SWITCH_SECONDS = 0.00001
"""How long the solver may keep the interpreter from the window. Python's 5 ms drops frames.

Windows rounds it down to 0 ms, which is right there: even 1 ms drops frames.
"""
_PICTURE_CACHE_KB = 1024
"""Qt would fill 10 MB with pictures that are shown once. The deck keeps its own."""
_WATCH_MS = 200
_ACTIVATION_TOKEN = "XDG_ACTIVATION_TOKEN"


class Application(QApplication):
    file_opened = Signal(Path)
    """macOS passes a file in an event rather than as an argument."""
    recoloured = Signal()
    """From one high-contrast theme to another, only the palette changes."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
        elif event.type() == QEvent.Type.ApplicationPaletteChange:
            self.recoloured.emit()
        return super().event(event)


class Desktop(QObject):
    """The models, and the window and the sounds that follow them."""

    def __init__(self, app: QApplication, folders: Folders) -> None:
        super().__init__()
        self._app = app
        self._starting = True
        self._splash: QWidget | None = None
        self.session = Session(folders, self, self._tell_of_recovery)
        self.controller = controller = self.session.controller
        self._language, self._scheme = controller.settings.language, controller.settings.scheme
        language.install(self._language, app)
        theme.apply(self._scheme, app)
        self.window = Window(self.session)
        self.sounds = Sounds(self)
        controller.changed.connect(self.sounds.follow)
        # Queued, because it may replace the window whose dialog is making the change.
        controller.changed.connect(self._follow_settings, Qt.ConnectionType.QueuedConnection)
        self._put_off: Callable[[], object] | None = None
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._catch_up)
        system.when_colours_change(self.restyle)

    def show(self, request: Request) -> None:
        if request.activation_token:
            os.environ[_ACTIVATION_TOKEN] = request.activation_token  # where Qt looks for it
        if request.names_a_game:
            self._when_free(partial(self.session.obey, request))
        self.window.setWindowState(self.window.windowState() & ~Qt.WindowState.WindowMinimized)
        self.window.show()
        if request.startup_id and QApplication.platformName() == "xcb":
            from aiar_desktop.ui.shell.x11_launch import adopt_launch

            adopt_launch(self.window.winId(), request.startup_id)
        self.window.raise_()
        self.window.activateWindow()
        self._starting, self._splash = False, None
        self.window.dialogs.notices()

    def open_file(self, path: Path) -> None:
        self._when_free(lambda: self.window.boards.open_file(path))

    def close(self) -> None:
        self._watch.stop()
        self.window.close()
        self.sounds.close()
        self.session.close()

    def _tell_of_recovery(self, settings: Settings) -> None:
        """With a long history it takes seconds, during which there is no window yet."""
        from aiar_desktop.ui.dialogs import prompts  # not needed for start-up

        if self._starting:
            language.install(settings.language, self._app)
            self._splash = prompts.splash(tr("Restoring your saved games…"))

    def _when_free(self, then: Callable[[], object]) -> None:
        """Export, Import and Reset are not cut short, and the player sees how they ended."""
        from PySide6.QtWidgets import QProgressDialog  # not needed for start-up

        if isinstance(bar := QApplication.activeModalWidget(), QProgressDialog):
            note = tr("The game that you asked for opens when you close Statistics.")
            bar.setLabelText(f"{bar.labelText().splitlines()[0]}\n{note}")
            self._put_off = then
            self._watch.start()
        else:
            _close_dialogs()
            self._put_off = None
            then()

    def _catch_up(self) -> None:
        if not QApplication.activeModalWidget():
            self._watch.stop()
            if self._put_off:
                self._when_free(self._put_off)

    def restyle(self) -> None:
        before, self._scheme = theme.current(), self.controller.settings.scheme
        theme.apply(self._scheme, self._app)
        if theme.current() != before:
            colour_icons(self.window.do)
            self.window.play_screen.restyle()

    def _follow_settings(self) -> None:
        settings = self.controller.settings
        if settings.scheme != self._scheme:
            self.restyle()
        if settings.language != self._language:
            # The window holds no game state, so the simplest retranslation is a new one.
            self._language = settings.language
            language.install(self._language, self._app)
            _close_dialogs()
            old, self.window = self.window, Window(self.session)
            self.window.restoreGeometry(old.saveGeometry())
            self.window.show()
            old.close()
            old.deleteLater()
            self.window.dialogs.preferences()


def prepare(app: QApplication) -> None:
    sys.setswitchinterval(_SWITCH_SECONDS)
    QPixmapCache.setCacheLimit(_PICTURE_CACHE_KB)
    app.setApplicationName("All in a Row")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("all-in-a-row")
    app.setWindowIcon(drawings.icon("app", sizes=(32, 128)))


def run(request: Request, tell_fatal: Callable[[str], object]) -> int:
    """Raises TimeoutError if a window is open on this profile and does not answer."""
    token, startup_id = map(os.environ.get, (_ACTIVATION_TOKEN, "DESKTOP_STARTUP_ID"))
    app = _start_qt(tell_fatal)
    folders = Folders.of_user()
    instance = SingleInstance(folders.data)
    if not instance.claim(request._replace(activation_token=token, startup_id=startup_id)):
        return 0
    # Every move is saved already, and Python cannot handle Ctrl+C while Qt waits for events.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with ErrorReports(folders.logs):
        prepare(app)
        desktop = Desktop(app, folders)
        instance.requested.connect(desktop.show)
        app.file_opened.connect(desktop.open_file)
        app.recoloured.connect(desktop.restyle, Qt.ConnectionType.QueuedConnection)
        desktop.show(request)
        status = app.exec()
        instance.stop_listening()
        desktop.close()
    instance.release()
    return status


def _start_qt(tell_fatal: Callable[[str], object]) -> Application:
    """Qt ends the process if it finds no way to open a window. `tell_fatal` gets its last words."""

    def handle(kind: QtMsgType, _context: object, text: str) -> None:
        print(text, file=sys.stderr)
        if kind is QtMsgType.QtFatalMsg:
            tell_fatal(text)

    qInstallMessageHandler(handle)
    try:
        return Application(list(QT_ARGUMENTS))
    finally:
        qInstallMessageHandler(None)


def _close_dialogs() -> None:
    """Their questions may be about a game that is about to leave the table."""
    while dialog := QApplication.activeModalWidget():
        if not dialog.close() or dialog.isVisible():
            return
