"""Every way of putting another deal on the table, or taking a copy of this one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from aiar_desktop.daily.days import today
from aiar_desktop.engine.board_text import (
    MAX_BOARD_BYTES,
    BoardError,
    read_board,
    read_board_file,
    write_board,
)
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.games import GAMES, GOLF
from aiar_desktop.engine.phrases import PhrasedError
from aiar_desktop.engine.position import Position
from aiar_desktop.files import write_atomically
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.model.controller import Controller
from aiar_desktop.model.request import Request
from aiar_desktop.profile.record import Record
from aiar_desktop.ui.dialogs import prompts
from aiar_desktop.ui.text.language import say, tr
from aiar_desktop.ui.widgets import open_once


class DealRequests(QObject):
    noted = Signal(str)
    took_over = Signal()

    def __init__(self, controller: Controller, window: QWidget) -> None:
        super().__init__(window)
        self._controller = controller
        self._window = window

    def choose_game(self) -> None:
        from aiar_desktop.ui.dialogs.new_game import NewGameDialog

        dialog = NewGameDialog(self._controller, self._window)
        dialog.chosen.connect(self._controller.deal)
        dialog.resumed.connect(self._controller.switch_to)
        open_once(dialog)

    def deal_next(self) -> None:
        self.deal(self._controller.fresh_code(self._controller.rules))

    def deal_level(self, level: Level) -> None:
        self.deal(self._controller.fresh_code(self._controller.rules, level))

    def deal(self, source: DealCode | Position) -> None:
        self._replace(
            self._controller.current(source.rules), partial(self._controller.deal, source)
        )

    def play_again(self, record: Record) -> None:
        self._controller.let_out(record)
        self.deal(record.code or record.game.start)

    def take_over(self, record: Record, game: Game) -> None:
        """Play on from a step of a review."""

        def go() -> None:
            self._controller.play_on(record, game)
            self.took_over.emit()

        self._replace(self._controller.displaced_by(record), go)

    def obey(self, request: Request) -> None:
        """Do what the command line asked."""
        controller = self._controller
        rules = GAMES[request.game] if request.game else controller.rules
        level = Level(request.level) if request.level else None
        if request.daily:
            controller.open_daily(rules if request.game else GOLF, today())
        elif request.board:
            self._import(partial(read_board, request.board))
        elif request.number:
            code = DealCode(rules, level or Level.RANDOM, request.number)
            current = controller.current(rules)
            if current and current.code == code and not current.finished:
                controller.switch_to(rules)
            else:
                self.deal(code)
        elif level:
            self.deal(controller.fresh_code(rules, level))
        elif request.game:
            controller.switch_to(rules)

    def open_board(self) -> None:
        prompts.choose_file(self._window, tr("Open Board"), _board_files(), self.open_file)

    def open_file(self, path: Path) -> None:
        def read() -> Position:
            with path.open("rb") as file:
                return read_board_file(file)

        self._import(read, path.name)

    def paste(self) -> None:
        self.receive(QApplication.clipboard().mimeData())

    def receive(self, data: QMimeData | None) -> None:
        """From the clipboard or a drop: a file, a board or a deal code."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open_file(Path(files[0]))
        else:
            self._import(partial(_board_or_code, data.text() if data else ""))

    def save_board(self, position: Position) -> None:
        def save(path: Path) -> None:
            write_atomically(path, write_board(position).encode())
            self.noted.emit(tr("Saved as {name}.", name=path.name))

        name = f"{self._controller.record.code or position.rules.name}.txt"
        prompts.save_file(self._window, tr("Save Board"), _board_files(), name, save)

    def copy_board(self, position: Position) -> None:
        QApplication.clipboard().setText(write_board(position))
        self.noted.emit(tr("The board is on the clipboard."))

    def copy_code(self, code: DealCode) -> None:
        QApplication.clipboard().setText(str(code))
        self.noted.emit(tr("The deal code {code} is on the clipboard.", code=code))

    def _replace(self, current: Record | None, go: Callable[[], object]) -> None:
        """Asks first if that would lose a game in progress."""
        if current and current.in_progress:
            question = tr("Give up your game of {game}?", game=current.rules.title)
            detail = tr("It will count as lost. You can play it again from the Statistics window.")
            prompts.ask(self._window, question, detail, tr("Give Up"), go)
        else:
            go()

    def _import(self, read: Callable[[], DealCode | Position], name: str = "") -> None:
        try:
            source = read()
        except (PhrasedError, OSError) as error:
            cause = say(error.phrase) if isinstance(error, PhrasedError) else error.strerror
            detail = f"{name}: {cause}" if name else f"{cause}"[:1].upper() + f"{cause}"[1:]
            prompts.warn(self._window, tr("That board cannot be played."), detail)
        else:
            self.deal(source)


def _board_files() -> str:
    return tr("Boards (*.txt *.board);;All files (*)")


def _board_or_code(text: str) -> DealCode | Position:
    try:
        return read_board(text)
    except BoardError:
        if len(text) <= MAX_BOARD_BYTES and (code := DealCode.find_in(text)):
            return code
        raise
