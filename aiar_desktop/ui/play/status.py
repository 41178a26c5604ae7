"""The line above the cards: cards left, score, clock, and anything amiss."""

from PySide6.QtWidgets import QWidget

from aiar_desktop.engine.position import Position
from aiar_desktop.model.controller import Controller
from aiar_desktop.profile.record import Record
from aiar_desktop.ui.text.language import say, tr, trn
from aiar_desktop.ui.text.words import duration
from aiar_desktop.ui.widgets import STRETCH, label, row


class Status(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.counter, self.score, self.clock, self.note = (label(role="felt") for _ in range(4))
        self.alarm = label(role="alarm")
        layout = row(STRETCH, self.counter, self.score, self.clock, self.note, self.alarm, STRETCH)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(28)
        self.setLayout(layout)
        controller.clock.ticked.connect(self._show_time)

    def refresh(self, position: Position, reviewing: bool, light: bool | None) -> None:
        controller = self._controller
        self.counter.setText(trn("{n} card left", "{n} cards left", position.cards_left))
        self.score.setText(tr("Score {score}", score=position.score))
        self.score.setVisible(position.rules.has_stock)
        self.clock.setVisible(controller.preferences.now.show_clock and not reviewing)
        self._show_time()
        notes = _standing(controller.record)
        if light is not None and not controller.paused and not position.is_won:
            notes.append(tr("● Can still be won") if light else tr("○ Cannot be won"))
        self.note.setText(tr("Review") if reviewing else "    ".join(notes))
        self.note.setVisible(bool(self.note.text()))
        problem = controller.saving_problem
        self.alarm.setVisible(problem is not None)
        if problem:
            self.alarm.setText(tr("Not saving"))
            self.alarm.setToolTip(say(problem))

    def _show_time(self) -> None:
        self.clock.setText(duration(self._controller.clock.seconds))


def _standing(record: Record) -> list[str]:
    if record.practice or (record.day and not record.ranked):
        return [tr("Practice")]
    if record.ranked:
        return [tr("Daily Challenge, hinted") if record.hints else tr("Daily Challenge")]
    return []
