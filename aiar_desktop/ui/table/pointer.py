"""Clicks and drags. They go by where cards belong, not where an animation has got them to."""

from dataclasses import dataclass
from math import inf
from time import monotonic

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtWidgets import QApplication

from aiar_desktop.engine.cards import DRAW, Card, Move
from aiar_desktop.ui.table.scene import TableScene

_DOUBLE_CLICK_SECONDS = 0.25
_STOCK = -1
"""Stands beside the numbers of the columns."""


@dataclass
class _Press:
    at: QPointF
    pile: int
    move: Move
    repeated: bool
    """The second half of a double click."""
    held: Card | None = None


class Pointer:
    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._press: _Press | None = None
        self._clicked_at: dict[int, float] = {}
        """When the last pile touched was played by a click, if it was."""

    @property
    def held(self) -> Card | None:
        return self._press.held if self._press else None

    def press(self, at: QPointF) -> None:
        self.cancel()
        if not self._scene.table.locked and (found := self._under(at)):
            pile, move = found
            if pile not in self._clicked_at:
                self._clicked_at = {}
            repeated = monotonic() - self._clicked_at.get(pile, -inf) < _DOUBLE_CLICK_SECONDS
            self._press = _Press(at, pile, move, repeated)

    def move(self, to: QPointF) -> None:
        press, scene = self._press, self._scene
        if not press or press.move is DRAW:
            return
        item = scene.cards[press.move]
        if not press.held:
            far = (to - press.at).manhattanLength() >= QApplication.startDragDistance()
            if not far or press.move not in scene.table.position.free_cards:
                return
            press.held = press.move
            item.lift()
            scene.glow.setPos(scene.pile_rect.topLeft())
            scene.glow.setVisible(scene.table.position.is_legal(press.move))
        item.setPos(item.place.rect.topLeft() + to - press.at)

    def release(self, at: QPointF) -> None:
        self.move(at)
        press, self._press = self._press, None
        self._scene.glow.hide()
        if not press:
            return
        if press.held and not self._barely_moved(press, at):
            self._drop(press.held, at)
        elif not press.repeated and self._scene.table.play(press.move):
            self._clicked_at = {press.pile: monotonic()}
        elif press.repeated and press.held:
            self._scene.send_home(press.held)

    def cancel(self) -> bool:
        """Let go of whatever is pressed. Says whether a card was in the hand."""
        held, self._press = self.held, None
        self._scene.glow.hide()
        if held:
            self._scene.send_home(held)
        return held is not None

    def _barely_moved(self, press: _Press, at: QPointF) -> bool:
        """A hasty click slides a little, and is still a click."""
        return QLineF(press.at, at).length() < self._scene.layout.card.width() / 6

    def _drop(self, card: Card, at: QPointF) -> None:
        scene, item = self._scene, self._scene.cards[card]
        dropped_at = item.pos()
        middle = item.place.rect.translated(dropped_at - item.place.rect.topLeft()).center()
        pile = scene.pile_rect.united(scene.layout.on_pile())
        reach = scene.layout.card.width() * 0.75
        target = pile.adjusted(-reach, -reach, reach, reach)
        # A column beside the pile lies within that reach, so its card must have left home.
        nearer = (
            QLineF(middle, pile.center()).length()
            < QLineF(middle, item.place.rect.center()).length()
        )
        if not (pile.contains(at) or (nearer and (target.contains(middle) or target.contains(at)))):
            scene.send_home(card)
        elif not scene.table.play(card):
            item.setPos(dropped_at)
            scene.send_home(card, then_shake=True)

    def _under(self, at: QPointF) -> tuple[int, Move] | None:
        position, layout = self._scene.table.position, self._scene.layout
        if position.rules.has_stock and self._scene.stock_rect.united(layout.in_stock()).contains(
            at
        ):
            return _STOCK, DRAW
        for index, column in enumerate(position.columns):
            for height in reversed(range(len(column))):
                if layout.in_column(index, height).contains(at):
                    return index, column[-1 if layout.whole_column_plays else height]
        return None
