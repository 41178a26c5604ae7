"""Time played. It never reads the wall clock."""

from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer, Signal

_ASLEEP_SECONDS = 10
"""A gap this long between ticks means that the computer slept."""


class Clock(QObject):
    ticked = Signal()
    """Each whole second, while it runs."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._seconds = self._since = 0.0
        self._running = False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def seconds(self) -> float:
        running = monotonic() - self._since if self._running else 0
        return self._seconds + (running if running < _ASLEEP_SECONDS else 0)

    def follow(self, seconds: float | None, running: bool) -> None:
        """Start or stop; from `seconds`, if that is given."""
        self._seconds = self.seconds if seconds is None else seconds
        self._since, self._running = monotonic(), running
        if running:
            self._timer.start(round(1000 * (1 - self._seconds % 1)) + 1)
        else:
            self._timer.stop()

    def _tick(self) -> None:
        self.follow(None, self._running)
        self.ticked.emit()
