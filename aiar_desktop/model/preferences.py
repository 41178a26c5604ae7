"""The settings, announcing and saving each change."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from aiar_desktop.profile.settings import SettingsFile

_log = logging.getLogger(__name__)


class Preferences(QObject):
    changed = Signal()

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._file = SettingsFile(path)
        self.now = self._saved = self._file.load()
        self.notice = self._file.notice

    def change(self, **values: Any) -> None:
        before, self.now = self.now, replace(self.now, **values)
        if self.now != before:
            self.flush()
            self.changed.emit()

    def flush(self) -> bool:
        """Save, unless that is done already. Says whether the file is up to date."""
        if self.now != self._saved:
            try:
                self._file.save(self.now)
                self._saved = self.now
            except OSError as error:
                _log.warning("Settings not saved: %s", error)
        return self.now == self._saved
