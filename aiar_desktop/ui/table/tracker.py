"""The place beside the table where a family of games may keep count of the cards."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QSizePolicy, QVBoxLayout, QWidget

from aiar_desktop.engine.seen import Seen


class Tracker(QLabel):
    """It shows a picture, since every frame paints it, and no frame should wait for Python."""

    pointed = Signal(object)
    """The cards that the player is asking about, if any."""
    spoke = Signal(str)

    def show_seen(self, seen: Seen | None, flat: bool) -> None:
        """It is blank for None. If `flat` it lies above the cards, and not beside them."""
        raise NotImplementedError


class TrackerSlot(QWidget):
    """Holds the tracker of whichever game is on the table."""

    pointed = Signal(object)
    spoke = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.tracker: Tracker | None = None
        self._seen: Seen | None = None
        self._flat = False
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self.hide()

    def hold(self, kind: type[Tracker] | None, seen: Seen | None) -> None:
        """Without a tracker it takes no room."""
        if kind and type(self.tracker) is not kind:
            if self.tracker:
                self.tracker.hide()
                self.tracker.deleteLater()
            self.tracker = kind()
            self.tracker.pointed.connect(self.pointed)
            self.tracker.spoke.connect(self.spoke)
            self._layout.addWidget(self.tracker)
        self._seen = seen if kind else None
        self.lie_flat(self._flat)
        self.setVisible(kind is not None)

    def lie_flat(self, flat: bool) -> None:
        self._flat = flat
        policies = (QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.setSizePolicy(*(policies[::-1] if flat else policies))
        if self.tracker:
            self.tracker.show_seen(self._seen, flat)
