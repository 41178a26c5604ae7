"""Opening the window."""

import builtins
import gc
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from aiar_desktop.cli.display import display_problem
from aiar_desktop.cli.message_box import has_console, show_message, show_without_qt
from aiar_desktop.model.request import Request

_CANNOT_OPEN = 1


def open_window(request: Request) -> int:
    """Whoever started the app from a menu or a file is told of any failure in a window."""
    if problem := display_problem():
        _tell(problem)
        return _CANNOT_OPEN
    try:
        # Only now, so that every other command runs without Qt and without a display.
        with _quick_imports():
            from aiar_desktop.ui.shell.application import run
        return run(request, _tell_fatal)
    except Exception as error:
        if has_console() and not isinstance(error, TimeoutError):
            raise
        _tell(f"the app could not start: {traceback.format_exception_only(error)[-1].strip()}")
        return _CANNOT_OPEN


def _tell(problem: str) -> None:
    if sys.stderr:
        print(f"aiar: {problem}", file=sys.stderr)
    if not has_console():
        show_message(problem)


def _tell_fatal(problem: str) -> None:
    if not has_console():  # on Windows, Qt has shown a box of its own
        show_without_qt(problem)


@contextmanager
def _quick_imports() -> Iterator[None]:
    # What imports make never dies. Looking it over would slow the start, and later drop frames.
    gc.disable()
    try:
        # PySide's import hook reads every later module's source, for `__feature__`. We use none.
        plain_import = builtins.__import__
        import PySide6.QtCore  # noqa: F401

        builtins.__import__ = plain_import
        yield
    finally:
        gc.freeze()
        gc.enable()
