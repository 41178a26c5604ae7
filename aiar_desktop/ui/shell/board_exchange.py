"""Boards, deal codes and replay codes, in and out: files, the clipboard, and drops."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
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
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.profile.record import Record
from aiar_desktop.ui.dialogs import prompts
from aiar_desktop.ui.text.language import say, sentences, tr


class BoardExchange(QObject):
    received = Signal(object)
    """A Position or a DealCode."""
    replay_received = Signal(str)
    noted = Signal(str)

    def __init__(self, window: QWidget, in_play: Callable[[], Rules]) -> None:
        super().__init__(window)
        self._window, self._in_play = window, in_play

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
            self.noted.emit(tr("Copy a board or a code first."))

    def save_board(self, position: Position, code: DealCode | None) -> None:
        def save(path: Path) -> None:
            write_atomically(path, write_board(position).encode())
            self.noted.emit(tr("Saved as {name}.", name=path.name))

        name = f"{code or position.rules.name}.txt"
        prompts.save_file(self._window, tr("Save Board"), _board_files(), name, save)

    def copy_board(self, position: Position) -> None:
        QApplication.clipboard().setText(write_board(position))
        self.noted.emit(tr("The board is on the clipboard."))

    def copy_code(self, code: DealCode) -> None:
        QApplication.clipboard().setText(str(code))
        self.noted.emit(tr("The deal code {code} is on the clipboard.", code=code))

    def copy_replay(self, record: Record) -> None:
        from aiar_desktop.profile.replaying import replay_of  # not needed for start-up

        try:
            QApplication.clipboard().setText(replay_of(record).code)
        except PhrasedError as error:
            self.refuse_replay(error.phrase)
        else:
            copied = tr(
                "This game’s code is on the clipboard. Send it to a friend, who pastes it into "
                "their window."
            )
            first = tr("It holds your first result, not the practice.") if record.practice else ""
            self.noted.emit(sentences(copied, first))

    def refuse_replay(self, cause: Phrase) -> None:
        prompts.inform(self._window, tr("That code cannot be used."), _as_sentence(say(cause)))

    def _import(self, content: str | bytes, name: str = "") -> None:
        from aiar_desktop.replays.envelope import holds_code  # not needed for start-up

        text, likely = decode(content) if isinstance(content, bytes) else content, self._in_play()
        if holds_code(text):
            self.replay_received.emit(text)
            return
        try:
            source = _board_or_code(content, text, likely)
        except PhrasedError as error:
            cause = say(error.phrase)
            self._refuse_board(f"{name}: {cause}" if name else _as_sentence(cause))
            return
        self.received.emit(source)
        if isinstance(source, Position) and source.rules.name != likely.name:
            self.noted.emit(tr("Read as {game}.", game=source.rules.title))

    def _refuse_board(self, detail: str) -> None:
        prompts.inform(self._window, tr("That board cannot be played."), detail)


def _as_sentence(cause: str) -> str:
    return cause[:1].upper() + cause[1:]


def _board_files() -> str:
    return tr("Boards (*.txt *.board);;All files (*)")


def _board_or_code(content: str | bytes, text: str, likely: Rules) -> DealCode | Position:
    try:
        return read_board(content, likely)
    except BoardError:
        if len(content) <= MAX_BOARD_BYTES and (code := DealCode.find_in(text)):
            return code
        raise
