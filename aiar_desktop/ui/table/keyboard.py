"""Playing by keyboard: a focus that moves among the columns and the stock."""

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from aiar_desktop.engine.cards import DRAW, RANK_LETTERS, TEN, Move
from aiar_desktop.ui.table.scene import TableScene

_RANK_KEYS = {letter: rank for rank, letter in RANK_LETTERS.items()} | {"0": TEN}
_ACROSS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_DOWN = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_PLAY = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_COMMAND = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class Keyboard(QObject):
    focus_moved = Signal()
    no_such_rank = Signal(int)

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._spot = 0
        """A column's number; the stock comes after the last."""
        self._shown = False
        scene.laid_out.connect(self.refresh)

    @property
    def focused(self) -> Move | None:
        """What Enter would play."""
        return self._moves().get(self._spot)

    def handle(self, event: QKeyEvent) -> bool:
        key, letter = Qt.Key(event.key()), event.text().upper()
        if self._scene.table.locked or event.modifiers() & _COMMAND or not self._moves():
            return False
        if key in _ACROSS or key in _DOWN:
            self._focus(self._neighbour(key) if self._shown else self._spot)
        elif event.isAutoRepeat():
            return False  # a key held a moment too long must not play a second card
        elif key in _PLAY:
            self._play_focused()
        elif letter in _RANK_KEYS:
            self._play_rank(_RANK_KEYS[letter])
        elif letter == "D" and self._scene.table.position.rules.has_stock:
            self._scene.table.play(DRAW)
        else:
            return False
        return True

    def focus_on(self, move: Move, shown: bool = False) -> None:
        """The ring appears only for those who are using the keys."""
        self._spot = next(
            (spot for spot, free in self._moves().items() if free == move), self._spot
        )
        self._shown |= shown
        self.refresh()

    def hide(self) -> None:
        self._shown = False
        self.refresh()

    def refresh(self) -> None:
        """Keep the focus on a card, after the table has changed."""
        if self._scene.layout.rules is not self._scene.table.position.rules:
            return  # the scene has yet to hear of the new game
        moves = self._moves()
        if moves and self._spot not in moves:
            self._spot = min(moves, key=lambda spot: abs(spot - self._spot))
        shown = self._shown and moves and not self._scene.table.locked
        self._scene.show_focus(self._rect(self._spot) if shown else None)

    def _moves(self) -> dict[int, Move]:
        position = self._scene.table.position
        moves: dict[int, Move] = {
            at: cards[-1] for at, cards in enumerate(position.columns) if cards
        }
        return moves | {len(position.columns): DRAW} if position.stock and moves else moves

    def _rect(self, spot: int) -> QRectF:
        columns = self._scene.table.position.columns
        if spot == len(columns):
            return self._scene.stock_rect
        return self._scene.layout.in_column(spot, len(columns[spot]) - 1)

    def _corner(self, spot: int) -> QPointF:
        layout, columns = self._scene.layout, self._scene.table.position.columns
        return (layout.in_stock() if spot == len(columns) else layout.in_column(spot, 0)).topLeft()

    def _neighbour(self, key: Qt.Key) -> int:
        spots = list(self._moves())
        if key in _ACROSS:
            return spots[(spots.index(self._spot) + _ACROSS[key]) % len(spots)]
        here = self._corner(self._spot)
        offsets = {spot: self._corner(spot) - here for spot in spots}
        beyond = [spot for spot in spots if offsets[spot].y() * _DOWN[key] > 0]
        return min(
            beyond,
            key=lambda spot: (abs(offsets[spot].y()), abs(offsets[spot].x())),
            default=self._spot,
        )

    def _focus(self, spot: int) -> None:
        self._spot, self._shown = spot, True
        self.refresh()
        self.focus_moved.emit()

    def _play_focused(self) -> None:
        move = self.focused
        if move and (self._shown or move in self._scene.marks):
            self._shown = True
            self._scene.table.play(move)
            self.refresh()
        else:
            self._focus(self._spot)  # show what would be played before playing it

    def _play_rank(self, rank: int) -> None:
        moves = self._moves()
        spots = [spot for spot, move in moves.items() if move is not DRAW and move.rank == rank]
        if not spots:
            self.no_such_rank.emit(rank)
        elif len(spots) == 1:
            self._spot = spots[0]
            self._scene.table.play(moves[spots[0]])
        else:
            later = [spot for spot in spots if spot > self._spot and self._shown]
            self._focus((later or spots)[0])
