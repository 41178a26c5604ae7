"""Fingers. Qt turns only the first into a mouse, so one at rest would silence all the others."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QGraphicsWidget

from aiar_desktop.ui.table.layout import Height
from aiar_desktop.ui.table.pointer import Pointer, now

_RESTING_SECONDS = 1.0
"""A finger that stays this long in one place has not tapped."""


def repeats_a_touch(event: QMouseEvent) -> bool:
    """Windows follows each touch with mouse events, even if the touch was accepted."""
    if event.deviceType() == QInputDevice.DeviceType.Mouse:
        return event.source() == Qt.MouseEventSource.MouseEventSynthesizedBySystem
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen


class _Landing(NamedTuple):
    at: QPointF
    time: float


class TouchPad(QGraphicsWidget):
    """Lies unseen over the whole table. Any finger may tap, and one at a time may drag."""

    touched = Signal()

    def __init__(self, pointer: Pointer) -> None:
        super().__init__()
        self._pointer = pointer
        self._landings: dict[int, _Landing] = {}
        """Of the fingers that have not left their places."""
        self._dragging: int | None = None
        self.setFlag(QGraphicsWidget.GraphicsItemFlag.ItemHasNoContents)
        self.setZValue(Height.TOUCH_PAD)
        self.setAcceptTouchEvents(True)

    def sceneEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent):
            return super().sceneEvent(event)
        if event.type() == QEvent.Type.TouchCancel:
            self._pointer.let_go()
        elif event.deviceType() == QInputDevice.DeviceType.TouchScreen:
            for finger in event.points():
                if finger.state() != QEventPoint.State.Stationary:
                    self._follow(finger)
        return True

    def _follow(self, finger: QEventPoint) -> None:
        which, at, hand = finger.id(), finger.position(), self._pointer
        lifted, landing = finger.state() == QEventPoint.State.Released, self._landings.get(which)
        if finger.state() == QEventPoint.State.Pressed:
            self._landings[which] = _Landing(at, now())
            self.touched.emit()
        elif hand.held:
            if which == self._dragging:
                (hand.release if lifted else hand.move)(at)
        elif landing and not hand.barely_moved(landing.at, at):
            self._dragging = which
            hand.press(self._landings.pop(which).at)
            hand.move(at)
        elif landing and lifted and now() - landing.time < _RESTING_SECONDS:
            hand.press(landing.at)
            hand.release(landing.at)
