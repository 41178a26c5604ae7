"""Questions, warnings and file choosers. None blocks: each calls back when answered."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.widgets import open_once


def ask(parent: QWidget, question: str, detail: str, yes: str, then: Callable[[], object]) -> None:
    box = _box(parent, QMessageBox.Icon.Question, question, detail)
    box.addButton(yes, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.accepted.connect(then)
    open_once(box)


def warn(parent: QWidget | None, headline: str, detail: str) -> QMessageBox:
    box = _box(parent, QMessageBox.Icon.Warning, headline, detail)
    open_once(box)
    return box


def inform(parent: QWidget, headline: str, detail: str) -> None:
    open_once(_box(parent, QMessageBox.Icon.Information, headline, detail))


def choose_file(parent: QWidget, title: str, kinds: str, then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    open_once(dialog)


def save_file(
    parent: QWidget, title: str, kinds: str, name: str, save: Callable[[Path], object]
) -> None:
    """If `save` raises OSError, the player is told why."""

    def try_to_save(chosen: str) -> None:
        try:
            save(Path(chosen))
        except OSError as error:
            warn(parent, tr("The file could not be saved."), f"{chosen}: {error.strerror}")

    dialog = _file_dialog(parent, title, kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.fileSelected.connect(try_to_save)
    open_once(dialog)


def _box(parent: QWidget | None, icon: QMessageBox.Icon, headline: str, detail: str) -> QMessageBox:
    box = QMessageBox(icon, "All in a Row", f"{headline}\n\n{detail}", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def _file_dialog(parent: QWidget, title: str, kinds: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return QFileDialog(parent, title, documents if Path(documents).is_dir() else "", kinds)
