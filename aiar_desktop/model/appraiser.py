"""In the background, finds which finished games could have been won, and where they were lost."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from aiar_desktop.model.worker import Worker
from aiar_desktop.profile.store.archive import Archive

if TYPE_CHECKING:
    from aiar_desktop.profile.statistics.appraisal import Finding

_AFTER_A_DEAL_MS = 700


class Appraiser(QObject):
    def __init__(self, archive: Archive, parent: QObject) -> None:
        super().__init__(parent)
        self._archive = archive
        self._worker = Worker(self)
        self._worker.found.connect(self._store)
        self._later = QTimer(self, singleShot=True, interval=_AFTER_A_DEAL_MS)
        self._later.timeout.connect(self.start)

    def start_later(self) -> None:
        """So that a new deal, and a hint asked for at once, have the solver to themselves."""
        self._later.start()

    def start(self) -> None:
        from aiar_desktop.profile.statistics.appraisal import appraisals  # not needed for start-up

        if rows := self._archive.unappraised():
            self._worker.start(partial(appraisals, rows))

    def stop(self) -> None:
        self._later.stop()
        self._worker.cancel()

    def close(self) -> None:
        self._later.stop()
        self._worker.close()

    def _store(self, finding: "Finding") -> None:
        self._archive.appraise(finding.columns)
        if finding.last and not self._archive.games_file.problem:
            self.start()
