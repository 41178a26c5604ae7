"""Playing by keyboard: a focus that moves among the free cards and the stock."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from aiar_desktop.engine.cards import DRAW, RANK_LETTERS, TEN, Move
from aiar_desktop.ui.art.deck import Mark
from aiar_desktop.ui.table.keys import plain_key
from aiar_desktop.ui.table.scene import TableScene

_RANK_KEYS = {ord(letter): rank for rank, letter in RANK_LETTERS.items()} | {ord("0"): TEN}
_ACROSS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_DOWN = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_PLAY = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_COMMAND = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class Keyboard(QObject):
    """The focus ring looks like a hint, so it shows only while the keys are choosing a card."""

    focus_moved = Signal()
    no_such_rank = Signal(int)

    def __init__(self, scene: TableScene, play: Callable[[Move], object]) -> None:
        super().__init__(scene)
        self._scene = scene
        self._play = play
        self._spot = 0
        """A column's number; the stock comes after the last."""
        self._shown = False
        self.in_one_loop = False
        """Whether Up and Down pass through every card, since Left and Right are taken."""
        scene.laid_out.connect(self.refresh)

    @property
    def focused(self) -> Move | None:
        """What Enter would play."""
        return self._moves().get(self._spot)

    def handle(self, event: QKeyEvent) -> bool:
        key = plain_key(event)
        if event.modifiers() & _COMMAND or not self._moves():
            return False
        if key in _ACROSS or key in _DOWN:
            self._focus(self._neighbour(key) if self._shown else self._spot)
        elif event.isAutoRepeat():
            return False  # a key held a moment too long must not play a second card
        elif key in _PLAY:
            self._play_focused()
        elif key in _RANK_KEYS:
            self._play_rank(_RANK_KEYS[key])
        elif key == Qt.Key.Key_D and self._scene.layout.rules.has_stock:
            self._play(DRAW)
        else:
            return False
        return True

    def focus_on(self, move: Move) -> None:
        spots = (spot for spot, free in self._moves().items() if free == move)
        self._spot = next(spots, self._spot)
        self.refresh()

    def show(self) -> None:
        self._focus(self._spot)

    def hide(self) -> None:
        self._shown = False
        self.refresh()

    def refresh(self) -> None:
        """Keep the focus on a card, after the table has changed."""
        moves = self._moves()
        if moves and self._spot not in moves:
            here = self._corner(min(self._spot, self._scene.layout.rules.columns))
            self._spot = min(moves, key=lambda spot: (self._corner(spot) - here).manhattanLength())
        self._scene.show_focus(self._rect(self._spot) if self._shown and moves else None)

    def _moves(self) -> dict[int, Move]:
        """In the order in which the arrow keys pass through them."""
        table, spots = self._scene.table.visible, self._scene.layout.plan.columns
        order = sorted(table.free, key=lambda index: (spots[index].row, spots[index].across))
        moves: dict[int, Move] = {index: table.free[index] for index in order}
        if table.stock_size and moves:
            moves[len(table.columns)] = DRAW
        return {} if self._scene.table.paused else moves

    def _rect(self, spot: int) -> QRectF:
        columns = self._scene.table.visible.columns
        if spot == len(columns):
            return self._scene.stock_rect
        return self._scene.layout.in_column(spot, len(columns[spot]) - 1)

    def _corner(self, spot: int) -> QPointF:
        layout = self._scene.layout
        rect = layout.in_stock() if spot == layout.rules.columns else layout.in_column(spot, 0)
        return rect.topLeft()

    def _neighbour(self, key: Qt.Key) -> int:
        spots = list(self._moves())
        if key in _ACROSS or self.in_one_loop:
            return spots[(spots.index(self._spot) + (_ACROSS | _DOWN)[key]) % len(spots)]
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
        if move and (self._shown or self._scene.marks.get(move) is Mark.HINT):
            self._play(move)
        else:
            self._focus(self._spot)  # show what would be played before playing it

    def _play_rank(self, rank: int) -> None:
        moves = self._moves()
        spots = [spot for spot, move in moves.items() if move is not DRAW and move.rank == rank]
        if not spots:
            self.no_such_rank.emit(rank)
        elif len(spots) == 1:
            self._spot = spots[0]
            self._play(moves[spots[0]])
        else:
            on_one = self._shown and self._spot in spots
            self._focus(spots[(spots.index(self._spot) + 1) % len(spots) if on_one else 0])
