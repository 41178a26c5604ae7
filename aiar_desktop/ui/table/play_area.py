"""Stands in a layout for the room that the cards may use."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QWidget


class PlayArea(QWidget):
    placed = Signal()
    rescaled = Signal()
    """Its screen now has finer or coarser pixels."""

    def event(self, event: QEvent) -> bool:
        if event.type() in (
            QEvent.Type.Resize,
            QEvent.Type.Move,
            QEvent.Type.DevicePixelRatioChange,
        ):
            self.placed.emit()
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.rescaled.emit()
        return super().event(event)
