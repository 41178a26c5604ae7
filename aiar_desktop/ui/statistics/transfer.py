"""Exporting, importing and resetting the history."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from aiar_desktop.engine.phrases import PhrasedError
from aiar_desktop.files import write_atomically
from aiar_desktop.model.controller import Controller
from aiar_desktop.model.worker import Worker
from aiar_desktop.profile import exchange
from aiar_desktop.profile.rows import Row
from aiar_desktop.solver.answers import Checkpoint
from aiar_desktop.ui.dialogs import prompts
from aiar_desktop.ui.text.language import say, tr, trn


class Transfer(QObject):
    history_changed = Signal()

    def __init__(self, controller: Controller, dialog: QWidget) -> None:
        super().__init__(dialog)
        self._controller = controller
        self._dialog = dialog
        self._progress: QProgressDialog | None = None
        self._worker = Worker(self)
        self._worker.found.connect(self._checked)

    def export_csv(self) -> None:
        self._export(tr("Spreadsheets (*.csv)"), "csv", exchange.write_csv)

    def export_json(self) -> None:
        self._export(tr("Histories (*.json)"), "json", exchange.write_json)

    def choose_import(self) -> None:
        prompts.choose_file(
            self._dialog, tr("Import History"), tr("Histories (*.json)"), self.import_file
        )

    def import_file(self, path: Path) -> None:
        """Every game is replayed before any is added, which for a long history takes a while."""

        def job(checkpoint: Checkpoint) -> Iterator[list[Row] | str]:
            rows = []
            try:
                for row in exchange.read_json(path.read_bytes()):
                    checkpoint()
                    rows.append(row)
            except PhrasedError as error:
                yield f"{path.name}: {say(error.phrase)}"
            except OSError as error:
                yield f"{path.name}: {error.strerror}"
            else:
                yield rows

        self._progress = QProgressDialog(
            tr("Checking the games…"), tr("Cancel"), 0, 0, self._dialog
        )
        self._progress.canceled.connect(self._worker.cancel)
        self._progress.open()
        self._worker.start(job)

    def ask_reset(self) -> None:
        detail = tr(
            "All statistics start again, and games in progress are dropped. A backup is kept."
        )
        prompts.ask(self._dialog, tr("Forget every game?"), detail, tr("Reset"), self._reset)

    def close(self) -> None:
        self._worker.close()

    def _export(self, kinds: str, ending: str, write: exchange.Writer) -> None:
        def save(path: Path) -> None:
            write_atomically(path, self._controller.archive.exported(write))

        prompts.save_file(
            self._dialog, tr("Export History"), kinds, f"all-in-a-row-history.{ending}", save
        )

    def _checked(self, rows: list[Row] | str) -> None:
        if self._progress:
            self._progress.reset()
        if isinstance(rows, str):
            prompts.warn(self._dialog, tr("Nothing was imported."), rows)
            return
        added = self._controller.archive.merge(rows)
        self._controller.appraise()
        self.history_changed.emit()
        known = trn("{n} was here already.", "{n} were here already.", len(rows) - added)
        detail = f"{known} {tr('Unfinished games stay on their own computer.')}"
        prompts.inform(
            self._dialog, trn("{n} game was added.", "{n} games were added.", added), detail
        )

    def _reset(self) -> None:
        try:
            kept = self._controller.reset_history()
        except (OSError, sqlite3.Error) as error:
            prompts.warn(
                self._dialog, tr("No backup could be made, so nothing was reset."), str(error)
            )
        else:
            self.history_changed.emit()
            prompts.inform(
                self._dialog,
                tr("The history is empty."),
                tr("Import brings it back from {path}.", path=kept),
            )
