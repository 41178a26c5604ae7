"""The line above the cards: cards left, score, clock, and anything amiss."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.ui.play.shown import ShownStatus
from aiar_desktop.ui.text.language import say, tr
from aiar_desktop.ui.text.words import duration
from aiar_desktop.ui.widgets import STRETCH, label, row

_GAP = "\N{EM SPACE}" * 2
_SPACING = 28


class Status(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.counts, self.clock, self.notes = (label(role="felt") for _ in range(3))
        self._notes: tuple[str, ...] = ()
        self.alarm = label(tr("Not saving"), "alarm")
        layout = row(STRETCH, self.counts, self.clock, self.notes, self.alarm, STRETCH)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(_SPACING)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_status(self, status: ShownStatus, saving_problem: Phrase | None) -> None:
        self.counts.setText(_GAP.join(status.counts))
        self.clock.setVisible(status.with_clock)
        self.alarm.setVisible(saving_problem is not None)
        self.alarm.setToolTip(say(saving_problem) if saving_problem else "")
        self._notes = status.notes
        self._fit_notes()

    def show_time(self, seconds: float) -> None:
        self.clock.setText(duration(seconds))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_notes()

    def _fit_notes(self) -> None:
        """In a narrow window whole notes are left out, from the first on."""
        others = (each for each in (self.counts, self.clock, self.alarm) if not each.isHidden())
        room = self.width() - sum(each.sizeHint().width() + _SPACING for each in others)
        texts = (_GAP.join(self._notes[first:]) for first in range(len(self._notes)))
        width_of = self.notes.fontMetrics().horizontalAdvance
        text = next((text for text in texts if width_of(text) <= room), "")
        self.notes.setText(text)
        self.notes.setVisible(bool(text))
