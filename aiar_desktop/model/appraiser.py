"""In the background, has the solver judge the finished games."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from aiar_desktop.games import RULES
from aiar_desktop.model.worker import Worker
from aiar_desktop.profile.store.archive import Archive

if TYPE_CHECKING:
    from aiar_desktop.profile.statistics.appraisal import Finding

_AFTER_A_DEAL_MS = 700


class Appraiser(QObject):
    appraised = Signal()
    """One more game's findings are stored."""

    def __init__(self, archive: Archive, with_odds: bool, parent: QObject) -> None:
        super().__init__(parent)
        self._archive, self._with_odds = archive, with_odds
        self._worker = Worker(self, failed=self._pass_over)
        self._worker.found.connect(self._store)
        self._waiting: list[str] = []
        """The ids of the games that the worker has still to report on, in its order."""
        self._later = QTimer(self, singleShot=True, interval=_AFTER_A_DEAL_MS)
        self._later.timeout.connect(self.start)

    def begin_using_odds(self) -> None:
        """From now on, and for the games that were appraised without them."""
        self.stop()
        self._with_odds = True
        for rules in (each for each in RULES.values() if each.expects_scores):
            self._archive.appraise_again(rules.name)
        self.start_later()

    def start_later(self) -> None:
        """So that a new deal, and a hint asked for at once, have the solver to themselves."""
        self._later.start()

    def start(self) -> None:
        from aiar_desktop.profile.statistics.appraisal import appraisals  # not needed for start-up

        if rows := self._archive.unappraised():
            self._waiting = [row["id"] for row in rows]
            self._worker.start(partial(appraisals, rows, self._with_odds))

    def stop(self) -> None:
        self._later.stop()
        self._worker.cancel()

    def close(self) -> None:
        self._later.stop()
        self._worker.close()

    def _store(self, finding: "Finding") -> None:
        self._archive.appraise(finding._asdict())
        self._waiting.remove(finding.id)
        self.appraised.emit()
        if not (self._waiting or self._archive.games_file.problem):
            self.start()

    def _pass_over(self) -> None:
        """Otherwise the game that raised would stand before all older ones for ever."""
        self._archive.appraise({"id": self._waiting[0]})
