"""Clicks and drags. They go by where cards belong, not where an animation has got them to."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtWidgets import QApplication

from aiar_desktop.engine.cards import DRAW, Card, Move
from aiar_desktop.ui.table.scene import TableScene

_BETWEEN_CLICKS_SECONDS = 0.25
_CLICKS_IN_ONE = 3
"""A double or a triple click is one move."""
_STOCK = -1
"""Stands beside the numbers of the columns."""


class _Click(NamedTuple):
    at: QPointF
    pile: int
    time: float
    nth: int
    """1 for the one that made a move."""


@dataclass
class _Press:
    at: QPointF
    pile: int
    move: Move
    nth: int
    held: Card | None = None


class Pointer:
    def __init__(self, scene: TableScene, play: Callable[[Move], object]) -> None:
        self._scene = scene
        self._play = play
        self._press: _Press | None = None
        self._click: _Click | None = None

    @property
    def held(self) -> Card | None:
        return self._press.held if self._press else None

    def press(self, at: QPointF) -> None:
        self.cancel()
        if not self._scene.table.paused and (found := self._under(at)):
            pile, move = found
            last = self._click
            # Where cards overlap, the second click lands on the card that the first uncovered.
            same = last and (last.pile == pile or self._barely_moved(last.at, at))
            soon = last and monotonic() - last.time < _BETWEEN_CLICKS_SECONDS
            nth = last.nth % _CLICKS_IN_ONE + 1 if last and same and soon else 1
            self._press = _Press(at, pile, move, nth)

    def move(self, to: QPointF) -> None:
        press, scene = self._press, self._scene
        if not press or press.move is DRAW:
            return
        item = scene.cards[press.move]
        if not press.held:
            far = (to - press.at).manhattanLength() >= QApplication.startDragDistance()
            if not far or press.move not in scene.table.visible.free.values():
                return
            press.held = press.move
            item.lift()
            scene.furniture.glow.setVisible(self._is_legal(press.move))
        item.setPos(item.place.rect.topLeft() + to - press.at)

    def release(self, at: QPointF) -> None:
        self.move(at)
        press, self._press = self._press, None
        self._scene.furniture.glow.hide()
        if not press:
            return
        counts = press.nth > 1 or self._is_legal(press.move)
        self._click = _Click(press.at, press.pile, monotonic(), press.nth) if counts else None
        if press.held and not self._barely_moved(press.at, at):
            self._click = None
            self._drop(press.held, at)
        elif press.nth == 1:
            self._play(press.move)
        elif press.held:
            self._scene.send_home(press.held)

    def cancel(self) -> bool:
        """Let go of whatever is pressed. Says whether a card was in the hand."""
        held, self._press = self.held, None
        self._scene.furniture.glow.hide()
        if held:
            self._scene.send_home(held)
        return held is not None

    def rank_at(self, at: QPointF) -> int | None:
        """Of the card there, if it lies face up on the table."""
        place = self._place_at(at)
        card = place and self._scene.table.visible.columns[place[0]][place[1]]
        return card.rank if card else None

    def _is_legal(self, move: Move) -> bool:
        return move in self._scene.table.visible.legal_moves

    def _barely_moved(self, start: QPointF, end: QPointF) -> bool:
        """A hasty click slides a little, and is still a click."""
        return QLineF(start, end).length() < self._scene.layout.card.width() / 6

    def _drop(self, card: Card, at: QPointF) -> None:
        scene, item, tray = self._scene, self._scene.cards[card], self._scene.layout.tray
        dropped_at = item.pos()
        rect = item.place.rect.translated(dropped_at - item.place.rect.topLeft())
        # A column may stand right beside the tray, so its card must be well on its way.
        overlap = tray.intersected(rect)
        well_over = overlap.width() * overlap.height() > rect.width() * rect.height() / 5
        if not (tray.contains(at) or well_over):
            scene.send_home(card)
            return
        refused = not self._is_legal(card)
        self._play(card)
        if refused:
            item.setPos(dropped_at)
            scene.send_home(card, then_shake=True)

    def _under(self, at: QPointF) -> tuple[int, Move] | None:
        position, layout = self._scene.table.position, self._scene.layout
        stock = self._scene.stock_rect.united(layout.in_stock())
        if position.rules.has_stock and stock.contains(at):
            return _STOCK, DRAW
        if place := self._place_at(at):
            index, height = place
            return index, position.columns[index][-1 if layout.plan.whole_column_plays else height]
        return None

    def _place_at(self, at: QPointF) -> tuple[int, int] | None:
        """The column and height of the uppermost card there."""
        layout, columns = self._scene.layout, self._scene.table.visible.columns
        places = ((index, h) for index, column in enumerate(columns) for h in range(len(column)))
        return max((each for each in places if layout.in_column(*each).contains(at)), default=None)
