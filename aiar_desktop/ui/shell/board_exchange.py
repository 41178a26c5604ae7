"""Boards, deal codes and replay codes, in and out: files, the clipboard, and drops."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from aiar_desktop.engine.board_text import (
    MAX_BOARD_BYTES,
    BoardError,
    read_board,
    write_board,
)
from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.engine.typed_text import decode
from aiar_desktop.files import write_atomically
from aiar_desktop.games import RULES
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.model.session import Session
from aiar_desktop.profile.record import Record
from aiar_desktop.profile.replaying import replay_of
from aiar_desktop.replays.envelope import holds_code
from aiar_desktop.ui.dialogs import prompts
from aiar_desktop.ui.text.language import say, sentences, tr
from aiar_desktop.ui.text.words import capitalised


class BoardExchange:
    def __init__(self, session: Session, window: QWidget, note: Callable[[str], object]) -> None:
        self._session, self._window, self._note = session, window, note

    def open_board(self) -> None:
        prompts.choose_file(self._window, tr("Open Board"), _board_files(), self.open_file)

    def open_file(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                data = file.read(MAX_BOARD_BYTES + 1)
        except OSError as error:
            self._refuse_board(f"{path.name}: {error.strerror}")
        else:
            self._import(data, path.name)

    def paste(self) -> None:
        self.receive(QApplication.clipboard().mimeData())

    def receive(self, data: QMimeData | None) -> None:
        """From the clipboard or a drop: a file, a board or a code."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open_file(Path(files[0]))
        elif data and data.text().strip():
            self._import(data.text())
        else:
            self._note(tr("Copy a board or a code first."))

    def save_board(self, position: Position, code: DealCode | None) -> None:
        def save(path: Path) -> None:
            write_atomically(path, write_board(position).encode())
            self._note(tr("Saved as {name}.", name=path.name))

        name = f"{code or position.rules.name}.txt"
        prompts.save_file(self._window, tr("Save Board"), _board_files(), name, save)

    def copy_board(self, position: Position) -> None:
        QApplication.clipboard().setText(write_board(position))
        self._note(tr("The board is on the clipboard."))

    def copy_code(self) -> None:
        code = self._session.controller.state.shown_record.code
        QApplication.clipboard().setText(str(code))
        self._note(tr("The deal code {code} is on the clipboard.", code=code))

    def copy_replay(self, record: Record) -> None:
        try:
            QApplication.clipboard().setText(replay_of(record).code)
        except PhrasedError as error:
            self.refuse_replay(error.phrase)
        else:
            paste = QKeySequence(QKeySequence.StandardKey.Paste)
            copied = tr(
                "This game’s code is on the clipboard. Send it to a friend, who copies it and "
                "presses {keys} in All in a Row.",
                keys=paste.toString(QKeySequence.SequenceFormat.NativeText),
            )
            first = tr("It holds your first result, not the practice.") if record.practice else ""
            self._note(sentences(copied, first))

    def refuse_replay(self, cause: Phrase) -> None:
        prompts.inform(self._window, tr("That code cannot be used."), capitalised(say(cause)))

    def _import(self, content: str | bytes, name: str = "") -> None:
        text = decode(content) if isinstance(content, bytes) else content
        likely = RULES[self._session.controller.state.record.rules.name]
        if holds_code(text):
            self._session.challenger.receive(text)
            return
        try:
            source = _board_or_code(content, text, likely)
        except PhrasedError as error:
            cause = say(error.phrase)
            self._refuse_board(f"{name}: {cause}" if name else capitalised(cause))
            return
        self._session.navigator.deal(source)
        if isinstance(source, Position) and source.rules.name != likely.name:
            self._note(tr("Read as {game}.", game=source.rules.title))

    def _refuse_board(self, detail: str) -> None:
        prompts.inform(self._window, tr("That board cannot be played."), detail)


def _board_files() -> str:
    return tr("Boards (*.txt *.board);;All files (*)")


def _board_or_code(content: str | bytes, text: str, likely: Rules) -> DealCode | Position:
    try:
        return read_board(content, likely)
    except BoardError:
        if len(content) <= MAX_BOARD_BYTES and (code := DealCode.find_in(text)):
            return code
        raise
