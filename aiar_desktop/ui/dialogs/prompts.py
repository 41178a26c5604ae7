"""Questions, warnings and file choosers. None blocks: each calls back when answered."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QSplashScreen,
    QWidget,
)

from aiar_desktop.play.transition import Confirmation, Stake
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.widgets import column, label, open_once, text_scale

_WIDTH = 400


class Prompt(QDialog):
    """A headline, a few words and buttons, in the app's own look. Enter presses the safe one."""

    def __init__(self, parent: QWidget | None, headline: str, detail: str, yes: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle("All in a Row")
        self._texts = label(headline, "coach", wrap=True), label(detail, wrap=True)
        self._texts[1].setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setAccessibleDescription(self.text())
        self._buttons, standard = QDialogButtonBox(), QDialogButtonBox.StandardButton
        if yes:
            self._buttons.addButton(yes, QDialogButtonBox.ButtonRole.AcceptRole)
        safe = self._buttons.addButton(standard.Cancel if yes else standard.Ok)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        self.setLayout(layout := column(*self._texts, self._buttons))
        layout.setContentsMargins(24, 20, 24, 18)
        layout.setSpacing(14)
        safe.setDefault(True)
        safe.setFocus()
        width = max(round(_WIDTH * text_scale(self)), self.minimumSizeHint().width())
        self.setFixedSize(width, layout.totalHeightForWidth(width))

    def text(self) -> str:
        return "\n\n".join(each.text() for each in self._texts)

    def buttons(self) -> list[QAbstractButton]:
        return self._buttons.buttons()


def ask(parent: QWidget, question: str, detail: str, yes: str, then: Callable[[], object]) -> None:
    prompt = Prompt(parent, question, detail, yes)
    prompt.accepted.connect(then)
    open_once(prompt)


def inform(parent: QWidget | None, headline: str, detail: str) -> Prompt:
    open_once(prompt := Prompt(parent, headline, detail))
    return prompt


def splash(text: str) -> QWidget:
    """It is painted before this returns, and stays for as long as the caller keeps it."""
    words = label(text, "heading")
    words.setMargin(30)
    screen = QSplashScreen(words.grab())
    screen.setAccessibleName(text)
    screen.show()
    QApplication.processEvents()
    return screen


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
            inform(parent, tr("The file could not be saved."), f"{chosen}: {error.strerror}")

    dialog = _file_dialog(parent, title, kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.fileSelected.connect(try_to_save)
    open_once(dialog)


def _file_dialog(parent: QWidget, title: str, kinds: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return QFileDialog(parent, title, documents if Path(documents).is_dir() else "", kinds)


def confirm(window: QWidget, confirmation: Confirmation, then: Callable[[], object]) -> None:
    """Ask what the play state wants the player to agree to first."""
    question, detail, yes = {
        Stake.UNHINTED_RANK: (
            tr("Use help in the Daily Challenge?"),
            tr(
                "Your result will be marked as hinted. You then cannot earn gold, and you rank "
                "below all who used no help."
            ),
            tr("Use Help"),
        ),
        Stake.UNHINTED_GAME: (
            tr("Ask the coach?"),
            tr("The game is not finished, so this counts as a hint."),
            tr("Use Help"),
        ),
        Stake.GAME_REPLACED: (
            tr("Give up your game of {game}?", game=confirmation.record.rules.title),
            tr("It will count as lost. You can play it again from the Statistics window."),
            tr("Give Up"),
        ),
        Stake.GAME_ENDED: (tr("End this game?"), tr("It will count as lost."), tr("End Game")),
        Stake.GAME_SHOWN: (
            tr("Let the coach play?"),
            tr("Once the coach has played moves for you, the game counts as lost."),
            tr("Show Solution"),
        ),
    }[confirmation.stake]
    ask(window, question, detail, yes, then)
