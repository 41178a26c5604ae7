"""Starting and ending the app."""

import ctypes
import os
import signal
import struct
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6 import QtWidgets  # a class that is imported by name is built at start-up
from PySide6.QtCore import QEvent, QObject, Qt, QTimer, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from aiar_desktop import __version__
from aiar_desktop.model.request import Request
from aiar_desktop.model.session import Session
from aiar_desktop.model.single_instance import SingleInstance
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.settings import Settings
from aiar_desktop.ui.art import drawings, system, theme
from aiar_desktop.ui.dialogs import prompts
from aiar_desktop.ui.shell.actions import colour_icons
from aiar_desktop.ui.shell.error_reports import ErrorReports
from aiar_desktop.ui.shell.window import Window
from aiar_desktop.ui.sound import Sounds
from aiar_desktop.ui.text import language
from aiar_desktop.ui.text.language import tr

_CLIENT_MESSAGE, _PROPERTY_CHANGE_MASK, _REPLACE, _BYTE = 33, 1 << 22, 0, 8
_BYTES_IN_A_MESSAGE = 20


class _ScreenIterator(ctypes.Structure):
    _fields_ = (
        ("root", ctypes.POINTER(ctypes.c_uint32)),
        ("remaining", ctypes.c_int),
        ("index", ctypes.c_int),
    )


def adopt_launch(window: int, startup_id: str) -> None:
    """Take over a second launch under X11, as Qt does only for the launch of its own process.

    The window manager then lets this window come forward, and ends its busy pointer.
    """
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = xcb.xcb_get_setup.restype = ctypes.c_void_p
    xcb.xcb_setup_roots_iterator.restype = _ScreenIterator
    xcb.xcb_intern_atom_reply.restype = ctypes.POINTER(ctypes.c_uint32)
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))

    def atom(name: bytes) -> int:
        asked = xcb.xcb_intern_atom(connection, False, len(name), name)
        return int(xcb.xcb_intern_atom_reply(connection, asked, None)[2])

    if not xcb.xcb_connection_has_error(connection):
        name = startup_id.encode(errors="replace")
        key, kind = atom(b"_NET_STARTUP_ID"), atom(b"UTF8_STRING")
        xcb.xcb_change_property(connection, _REPLACE, window, key, kind, _BYTE, len(name), name)
        root = xcb.xcb_setup_roots_iterator(ctypes.c_void_p(xcb.xcb_get_setup(connection))).root[0]
        message = b'remove: ID="%s"\0' % name.replace(b"\\", b"\\\\").replace(b'"', b'\\"')
        for at in range(0, len(message), _BYTES_IN_A_MESSAGE):
            kind = atom(b"_NET_STARTUP_INFO" if at else b"_NET_STARTUP_INFO_BEGIN")
            event = struct.pack("BBHII20s", _CLIENT_MESSAGE, _BYTE, 0, window, kind, message[at:])
            xcb.xcb_send_event(connection, False, root, _PROPERTY_CHANGE_MASK, event)
        atom(b"UTF8_STRING")  # its answer shows that the server has dealt with all before it
    xcb.xcb_disconnect(connection)


QT_ARGUMENTS = ("all-in-a-row", "-style", "Fusion")
"""Quicker than `setStyle`, which makes PySide build all of QStyle's enums."""

_SWITCH_SECONDS = 0.00001
"""How long the solver may keep the interpreter from the window. Python's 5 ms drops frames."""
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
        self._splash: QtWidgets.QWidget | None = None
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
            adopt_launch(self.window.winId(), request.startup_id)
        self.window.raise_()
        self.window.activateWindow()
        self._starting, self._splash = False, None
        self.window.show_notices()

    def open_file(self, path: Path) -> None:
        self._when_free(lambda: self.window.boards.open_file(path))

    def close(self) -> None:
        self._watch.stop()
        self.window.close()
        self.sounds.close()
        self.session.close()

    def _tell_of_recovery(self, settings: Settings) -> None:
        """With a long history it takes seconds, during which there is no window yet."""
        if self._starting:
            language.install(settings.language, self._app)
            self._splash = prompts.splash(tr("Restoring your saved games…"))

    def _when_free(self, then: Callable[[], object]) -> None:
        """Export, Import and Reset are not cut short, and the player sees how they ended."""
        if isinstance(bar := QApplication.activeModalWidget(), QtWidgets.QProgressDialog):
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
