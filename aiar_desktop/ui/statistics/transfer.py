"""Exporting, importing and resetting the history, in the background, with progress and Cancel."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from threading import Event
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.model.session import Session
from aiar_desktop.model.worker import Worker
from aiar_desktop.profile.exchange import transfer, writing
from aiar_desktop.profile.exchange.transfer import Merged, Progress
from aiar_desktop.profile.store.games_file import cause_of
from aiar_desktop.ui.dialogs import prompts
from aiar_desktop.ui.text.language import say, tr, trn
from aiar_desktop.ui.text.words import capitalised

_PROGRESS_MS = 100
_MOST_NAMED = 5

_log = logging.getLogger(__name__)


class _StoppedError(Exception):
    pass


class HistoryTransfer(QObject):
    history_changed = Signal()

    def __init__(self, session: Session, dialog: QWidget) -> None:
        super().__init__(dialog)
        self._session, self._dialog = session, dialog
        self._folders = session.games_file.folders
        self._worker = Worker(self, failed=self._end)
        self._worker.found.connect(self._finish)
        self._stop = Event()
        """Not the worker's own cancelling: work that ended just in time must still be heard of."""
        self._reached = (0, 0)
        self._bar: QProgressDialog | None = None
        self._ticker = QTimer(self, interval=_PROGRESS_MS)
        self._ticker.timeout.connect(self._show_progress)

    @property
    def busy(self) -> bool:
        return self._bar is not None

    def export_csv(self) -> None:
        self._choose_export(tr("Spreadsheets (*.csv)"), "csv", writing.write_csv)

    def export_json(self) -> None:
        self._choose_export(tr("Histories (*.json)"), "json", writing.write_json)

    def export_to(self, path: Path, write: writing.Writer) -> None:
        open_games = self._session.games_file.reader()

        def work(progress: Progress) -> None:
            with closing(open_games()) as games:
                transfer.export(games, path, write, progress)

        self._start(
            tr("Exporting…"), work, lambda _: None, tr("The file could not be saved."), path
        )

    def choose_import(self) -> None:
        prompts.choose_file(
            self._dialog, tr("Import History"), tr("Histories (*.json)"), self.import_file
        )

    def import_file(self, path: Path) -> None:
        work = partial(transfer.merge, self._folders, path)
        self._change(tr("Checking the games…"), work, self._imported, tr("Nothing was imported."))

    def ask_reset(self, only: str | None = None, title: str = "") -> None:
        """Of everything, or `only` of the game that has this name and title."""
        if only:
            question = tr("Reset the statistics of {game}?", game=title)
            detail = tr(
                "The other games keep theirs. To reset them all, choose All games first. "
                "A backup is kept."
            )
        else:
            question = tr("Forget every game?")
            detail = tr(
                "All statistics start again, and games in progress are dropped. A backup is kept."
            )
        prompts.ask(self._dialog, question, detail, tr("Reset"), partial(self._reset, only))

    def close(self) -> None:
        self._stop.set()
        self._worker.close()

    def _choose_export(self, kinds: str, ending: str, write: writing.Writer) -> None:
        name, export = f"all-in-a-row-history.{ending}", partial(self.export_to, write=write)
        prompts.save_file(self._dialog, tr("Export History"), kinds, name, export)

    def _reset(self, only: str | None) -> None:
        work = partial(transfer.reset, self._folders, only=only)
        then = partial(self._was_reset, only)
        self._change(tr("Keeping a backup…"), work, then, tr("Nothing was reset."))

    def _change(
        self, doing: str, work: Callable[[Progress], Any], then: Callable[[Any], None], failed: str
    ) -> None:
        games_file = self._session.games_file
        if not games_file.flush() and games_file.problem:
            prompts.inform(self._dialog, failed, _sentence(games_file.problem))
        else:
            self._session.controller.appraiser.stop()
            self._start(doing, work, then, failed, self._folders.games)

    def _start(
        self,
        doing: str,
        work: Callable[[Progress], Any],
        then: Callable[[Any], None],
        failed: str,
        written: Path,
    ) -> None:
        warn = partial(prompts.inform, self._dialog, failed)

        def job(checkpoint: Checkpoint) -> Iterator[Callable[[], object]]:
            def progress(done: int, total: int) -> None:
                checkpoint()
                if self._stop.is_set():
                    raise _StoppedError
                self._reached = (done, total) if total else self._reached

            try:
                yield partial(then, work(progress))
            except _StoppedError:
                yield lambda: None
            except PhrasedError as error:
                yield partial(warn, _sentence(error.phrase))
            except (OSError, sqlite3.Error) as error:
                named = isinstance(error, OSError) and error.filename
                cause = f"{named}: {getattr(error, 'strerror', '')}" if named else ""
                yield partial(warn, cause or _sentence(cause_of(error, written)))

        self._stop.clear()
        self._reached = (0, 0)
        self._bar = bar = QProgressDialog(doing, tr("Cancel"), 0, 0, self._dialog)
        bar.setWindowModality(Qt.WindowModality.WindowModal)
        bar.setAutoReset(False)
        bar.canceled.connect(self._stop.set)
        bar.open()
        self._ticker.start()
        self._worker.start(job)

    def _show_progress(self) -> None:
        done, total = self._reached
        if self._bar and total and not self._stop.is_set():
            self._bar.setMaximum(total)
            self._bar.setValue(min(done, total))

    def _finish(self, then: Callable[[], object]) -> None:
        self._end()
        then()

    def _end(self) -> None:
        self._ticker.stop()
        if bar := self._bar:
            self._bar = None
            bar.hide()
            bar.deleteLater()
        self._session.controller.appraiser.start_later()

    def _imported(self, merged: Merged) -> None:
        self._session.take_in_import()
        self.history_changed.emit()
        added = [trn("{n} game was added.", "{n} games were added.", merged.games)]
        if merged.puzzles:
            added.append(trn("{n} puzzle was added.", "{n} puzzles were added.", merged.puzzles))
        known = trn("{n} was here already.", "{n} were here already.", merged.known)
        lines = [f"{known} {tr('Unfinished games stay on their own computer.')}"]
        if faults := merged.faults:
            damaged = trn(
                "{n} is damaged and was left out:",
                "{n} are damaged and were left out:",
                len(faults),
            )
            lines += ["", damaged, *map(_sentence, faults[:_MOST_NAMED])]
            if len(faults) > _MOST_NAMED:
                lines.append(tr("The log names the others."))
            for fault in faults:
                _log.warning("Not imported: %s", fault)
        prompts.inform(self._dialog, " ".join(added), "\n".join(lines))

    def _was_reset(self, only: str | None, kept: Path) -> None:
        archive, record = self._session.controller.archive, self._session.controller.state.record
        if not only:
            archive.drop_unfinished()  # a running clock may have saved its game again since
        if not only or (record.finished and not archive.find(record.id)):
            self._session.navigator.start_over()
        self.history_changed.emit()
        detail = tr("Import brings them back from {path}.", path=kept)
        prompts.inform(self._dialog, tr("The statistics start again."), detail)


def _sentence(cause: Phrase) -> str:
    return f"{capitalised(say(cause))}."
