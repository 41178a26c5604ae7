"""The line above the cards: cards left, score, clock, and anything amiss."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.ui.play.shown import ShownStatus
from aiar_desktop.ui.text.language import say, tr
from aiar_desktop.ui.text.words import duration
from aiar_desktop.ui.widgets import STRETCH, label, row

_GAP = "\N{EM SPACE}" * 2


class Status(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.counts, self.clock, self.notes = (label(role="felt") for _ in range(3))
        self.alarm = label(tr("Not saving"), "alarm")
        layout = row(STRETCH, self.counts, self.clock, self.notes, self.alarm, STRETCH)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(28)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_status(self, status: ShownStatus, saving_problem: Phrase | None) -> None:
        self.counts.setText(_GAP.join(status.counts))
        self.clock.setVisible(status.with_clock)
        self.notes.setText(_GAP.join(status.notes))
        self.notes.setVisible(bool(status.notes))
        self.alarm.setVisible(saving_problem is not None)
        self.alarm.setToolTip(say(saving_problem) if saving_problem else "")

    def show_time(self, seconds: float) -> None:
        self.clock.setText(duration(seconds))
