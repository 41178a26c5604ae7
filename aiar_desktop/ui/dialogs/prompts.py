"""Questions, warnings and file choosers. None blocks: each calls back when answered."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from PySide6 import QtWidgets  # a class that is imported by name is built at start-up
from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QWidget

from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.widgets import label, open_once


def ask(parent: QWidget, question: str, detail: str, yes: str, then: Callable[[], object]) -> None:
    box = _box(parent, QtWidgets.QMessageBox.Icon.Question, question, detail)
    box.addButton(yes, QtWidgets.QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QtWidgets.QMessageBox.StandardButton.Cancel))
    box.accepted.connect(then)
    open_once(box)


def warn(parent: QWidget | None, headline: str, detail: str) -> QtWidgets.QMessageBox:
    box = _box(parent, QtWidgets.QMessageBox.Icon.Warning, headline, detail)
    open_once(box)
    return box


def inform(parent: QWidget, headline: str, detail: str) -> None:
    open_once(_box(parent, QtWidgets.QMessageBox.Icon.Information, headline, detail))


def splash(text: str) -> QWidget:
    """It is painted before this returns, and stays for as long as the caller keeps it."""
    words = label(text, "heading")
    words.setMargin(30)
    screen = QtWidgets.QSplashScreen(words.grab())
    screen.setAccessibleName(text)
    screen.show()
    QtWidgets.QApplication.processEvents()
    return screen


def choose_file(parent: QWidget, title: str, kinds: str, then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, kinds)
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFile)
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
    dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.fileSelected.connect(try_to_save)
    open_once(dialog)


def _box(
    parent: QWidget | None, icon: QtWidgets.QMessageBox.Icon, headline: str, detail: str
) -> QtWidgets.QMessageBox:
    box = QtWidgets.QMessageBox(icon, "All in a Row", f"{headline}\n\n{detail}", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def _file_dialog(parent: QWidget, title: str, kinds: str) -> QtWidgets.QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return QtWidgets.QFileDialog(
        parent, title, documents if Path(documents).is_dir() else "", kinds
    )
