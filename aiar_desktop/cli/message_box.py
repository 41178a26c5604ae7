"""Showing a failure to start to someone who has no console to read it in."""

import ctypes
import os
import stat
import sys

from aiar_desktop.cli.display import display_problem

_TITLE = "All in a Row"
_WINDOWS_ERROR_ICON = 0x10
_DIALOG_PROGRAMS = (
    ("zenity", "--error", "--no-markup", "--text"),
    ("kdialog", "--error"),
    ("xmessage", "-center"),
)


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
    """Says whether the desktop has a program for it."""
    import shutil  # these two are slow to import, and seldom needed
    import subprocess

    for program, *arguments in _DIALOG_PROGRAMS if os.environ.get("DISPLAY") else ():
        if shutil.which(program):
            command = [program, *arguments, f"{_TITLE}: {text}"]
            subprocess.run(command, check=False, capture_output=True)
            return True
    return False


def _show_with_qt(text: str) -> None:
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication, QMessageBox

    app = QApplication.instance() or QApplication([])
    if QApplication.platformName() != "offscreen":  # there, nobody could close it
        box = QMessageBox(QMessageBox.Icon.Critical, _TITLE, text)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.show()
        app.exec()
