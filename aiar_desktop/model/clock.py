"""Time played. It never reads the wall clock."""

from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer, Signal

_ASLEEP_SECONDS = 10
"""A gap this long between ticks means that the computer slept."""


class Clock(QObject):
    ticked = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._seconds = 0.0
        self._since = 0.0
        self._holds: set[str] = set()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._tick()

    @property
    def seconds(self) -> float:
        running = 0 if self._holds else monotonic() - self._since
        return self._seconds + (running if running < _ASLEEP_SECONDS else 0)

    def set(self, seconds: float) -> None:
        self._seconds, self._since = seconds, monotonic()
        if self._holds:
            self._timer.stop()
        else:
            self._timer.start(round(1000 * (1 - seconds % 1)) + 1)
        self.ticked.emit()

    def hold(self, reason: str, held: bool) -> None:
        """The clock runs only while nothing holds it."""
        if held != (reason in self._holds):
            seconds = self.seconds
            self._holds ^= {reason}
            self.set(seconds)

    def _tick(self) -> None:
        self.set(self.seconds)
