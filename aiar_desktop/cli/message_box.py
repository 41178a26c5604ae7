"""Showing a failure to start to someone who has no console to read it in."""

import ctypes
import os
import stat
import sys
from contextlib import suppress

from aiar_desktop.cli.display import display_problem

_TITLE = "All in a Row"
_WINDOWS_ERROR_ICON = 0x10
_DIALOG_PROGRAMS = {
    ("zenity", "--error", "--no-markup", "--text"): (0, 1),
    ("kdialog", "--error"): (0, 2),
    ("xmessage", "-center"): (0,),
}
"""Each command, and its exit statuses for a box that was accepted or closed."""
_SET_BY_THE_BUNDLE = ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH")


def has_console() -> bool:
    """A desktop's menu gives a program no standard error, or sends it to a log."""
    try:
        piped = stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)
    except (AttributeError, OSError):
        return sys.stderr is not None
    # A desktop that was begun with startx hands on the text console's own name.
    from_a_terminal = os.environ.get("TERM", "linux") != "linux"
    return piped or sys.stderr.isatty() or from_a_terminal or os.name == "nt"


def show_message(text: str) -> None:
    """Qt may be what failed, so the system's own means come first."""
    text = text[:1].upper() + text[1:]
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _WINDOWS_ERROR_ICON)
    elif not show_without_qt(text) and not display_problem():
        _show_with_qt(text)


def show_without_qt(text: str) -> bool:
    """Says whether one of the desktop's programs has shown it."""
    import subprocess  # slow to import, and seldom needed

    for command, shown in _DIALOG_PROGRAMS.items() if os.environ.get("DISPLAY") else ():
        with suppress(OSError):
            words = [*command, f"{_TITLE}: {text}"]
            ended = subprocess.run(words, check=False, capture_output=True, env=_users_variables())
            if ended.returncode in shown:
                return True
    return False


def _users_variables() -> dict[str, str]:
    """With PyInstaller's, another program would load the bundle's Qt in place of its own."""
    variables = dict(os.environ)
    for name in _SET_BY_THE_BUNDLE if getattr(sys, "frozen", False) else ():
        variables.pop(name, None)
        if original := variables.pop(f"{name}_ORIG", None):
            variables[name] = original
    return variables


def _show_with_qt(text: str) -> None:
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication, QMessageBox

    app = QApplication.instance() or QApplication([])
    if QApplication.platformName() != "offscreen":  # there, nobody could close it
        box = QMessageBox(QMessageBox.Icon.Critical, _TITLE, text)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.show()
        app.exec()
