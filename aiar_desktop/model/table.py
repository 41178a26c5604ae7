"""The game on the table. Every way of making a move comes through here."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import Position


class Change(Enum):
    DEAL = auto()
    MOVE = auto()
    """Played or redone."""
    BACK = auto()
    """Undo, Restart, or a jump to another position of the same deal."""


class TableModel(QObject):
    changed = Signal(Change)
    refused = Signal(object)
    """With the move that the rules do not allow."""

    def __init__(self, game: Game, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game = game
        self.locked = False
        """While paused, or in a review, the player's moves are ignored."""

    @property
    def position(self) -> Position:
        return self.game.position

    def play(self, move: Move) -> bool:
        if self.locked:
            return False
        if not self.position.is_legal(move):
            self.refused.emit(move)
            return False
        self.show(self.game.play(move), Change.MOVE)
        return True

    def undo(self) -> None:
        self._try(self.game.undo(), Change.BACK)

    def redo(self) -> None:
        if self.game.can_redo:
            self._try(self.game.redo(), Change.MOVE)

    def restart(self) -> None:
        self._try(self.game.restart(), Change.BACK)

    def jump(self, game: Game) -> None:
        self._try(game, Change.BACK)

    def show(self, game: Game, change: Change) -> None:
        self.game = game
        self.changed.emit(change)

    def _try(self, game: Game, change: Change) -> None:
        if not self.locked and game != self.game:
            self.show(game, change)
