"""An unexpected exception is logged and shown, and the game goes on."""

import logging
import sys
from contextlib import closing, suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from aiar_desktop.ui.text.language import tr

_LARGEST_LOG, _LONGEST_CAUSE = 500_000, 300

_log = logging.getLogger("aiar_desktop")


class _Log(logging.Handler):
    """Opened for each message. Most runs have none, and `logging.handlers` is slow to load."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    def emit(self, record: logging.LogRecord) -> None:
        from logging.handlers import RotatingFileHandler

        output: logging.Handler = logging.StreamHandler()
        with suppress(OSError):  # with no room for a log, standard error will do
            self._path.parent.mkdir(parents=True, exist_ok=True)
            output = RotatingFileHandler(
                self._path, maxBytes=_LARGEST_LOG, backupCount=1, encoding="utf-8"
            )
        output.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        with suppress(OSError), closing(output):
            output.handle(record)


class ErrorReports:
    """While entered, keeps the log and catches what escapes from Qt's calls into Python."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "all-in-a-row.log"
        self._handler = _Log(self._path)
        self._box: QWidget | None = None

    def __enter__(self) -> None:
        _log.addHandler(self._handler)
        self._earlier_hook, sys.excepthook = sys.excepthook, self._report

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if error:
            _log.critical("The app could not go on", exc_info=error)
        sys.excepthook = self._earlier_hook
        _log.removeHandler(self._handler)

    def _report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        from aiar_desktop.ui.dialogs import prompts  # not needed for start-up

        _log.error("Unexpected error", exc_info=error)
        if self._box and isValid(self._box):
            return  # an error in painting would otherwise bury the screen in boxes
        detail = tr("You can go on playing. The details are in {path}.", path=self._path)
        detail += f"\n\n{kind.__name__}: {error}"[:_LONGEST_CAUSE]
        self._box = prompts.inform(QApplication.activeWindow(), tr("Something went wrong."), detail)
