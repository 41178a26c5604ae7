"""Freeing memory while the player thinks, when no frame can be held up by it."""

import ctypes
import gc
import sys

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from aiar_desktop.model.table import TableModel

_LULL_MS = 1500


class _Lull(QTimer):
    def restart(self) -> None:
        """`start` itself would take a signal's argument for an interval."""
        self.start()


def tidy_between_moves(app: QGuiApplication, table: TableModel) -> None:
    """Left to itself, the collector runs on the solver's thread and holds up frames meanwhile."""
    gc.disable()
    gc.freeze()  # start-up's objects never die
    lull = _Lull(table, singleShot=True, interval=_LULL_MS)
    lull.timeout.connect(_tidy)
    table.changed.connect(lull.restart)
    app.focusWindowChanged.connect(lull.restart)  # dialogs leave garbage too


def _tidy() -> None:
    gc.collect()
    # glibc keeps what old decks and searches freed, unless it is asked to give that back.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
