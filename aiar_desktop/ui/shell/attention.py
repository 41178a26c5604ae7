"""Tells when the player cannot be looking at the table: behind a dialog, or out of sight."""

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtWidgets import QWidget

from aiar_desktop.play.state import Interruption

_POLL_MS = 250


class AttentionWatch(QWidget):
    """A hidden child hears of these things. A filter on the window would run in every frame."""

    interrupted = Signal(object, bool)
    """An Interruption, and whether it holds."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.hide()
        # Wayland never says that a window is minimised, and no system says that it is on another
        # workspace. Both only stop exposing it, after taking the keyboard away.
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self.look)
        self._has_appeared = False

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self.interrupted.emit(Interruption.DIALOG, event.type() == QEvent.Type.WindowBlocked)
        return super().event(event)

    def look(self) -> None:
        """Call it when the window's state or activation changes."""
        window = self.window()
        active = window.isActiveWindow()
        in_sight = not window.isMinimized() and (active or _is_exposed(window))
        if in_sight and active:
            self._poll.stop()
        else:
            self._poll.start()
        self._has_appeared |= in_sight or window.isMinimized()
        if self._has_appeared and window.isVisible():
            self.interrupted.emit(Interruption.OUT_OF_SIGHT, not in_sight)


def _is_exposed(window: QWidget) -> bool:
    handle = window.windowHandle()
    return bool(handle and handle.isExposed())
