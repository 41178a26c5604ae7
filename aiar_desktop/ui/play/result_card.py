"""The card in the middle of the table: a win's summary, or the pause."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from aiar_desktop.profile.record import Record
from aiar_desktop.solver.answers import Solution
from aiar_desktop.ui.play.messages import score_line
from aiar_desktop.ui.play.panel import ActionButton
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import tr, trn
from aiar_desktop.ui.text.words import deal_title, duration
from aiar_desktop.ui.widgets import STRETCH, column, label, row


class ResultCard(QFrame):
    def __init__(self, actions: Mapping[Do, QAction]) -> None:
        super().__init__()
        self.title, self._deal, self.detail = label(role="title"), label(role="quiet"), label()
        self.buttons = {
            Do.REVIEW: ActionButton(actions[Do.REVIEW]),
            Do.STATISTICS: ActionButton(actions[Do.STATISTICS]),
            Do.DAILY: ActionButton(actions[Do.DAILY]),
            Do.NEXT_DEAL: ActionButton(actions[Do.NEXT_DEAL], "main"),
            Do.PAUSE: ActionButton(actions[Do.PAUSE], "main"),
        }
        for text in (self.title, self._deal, self.detail):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(
            self.title, self._deal, self.detail, row(STRETCH, *self.buttons.values(), STRETCH)
        )
        layout.setContentsMargins(28, 20, 28, 20)
        layout.setSpacing(10)
        self.setLayout(layout)
        self.setProperty("role", "panel")

    @property
    def spoken(self) -> str:
        return f"{self.title.text()} {self.detail.text()}"

    def show_pause(self, record: Record) -> None:
        self._show(tr("Paused"), record, tr("The clock is stopped."), paused=True)

    def show_win(self, record: Record, best: Solution | None) -> None:
        if record.practice:
            detail = tr("That was practice: the game's first result stands.")
            self._show(tr("Table cleared"), record, detail, paused=False)
            return
        help_used = [
            trn("{n} hint", "{n} hints", record.hints),
            trn("{n} undo", "{n} undos", record.undos),
        ]
        if not record.hints and not record.undos:
            help_used = [tr("no hints, no undos")]
        lines = [" · ".join([tr("Time {time}", time=duration(record.seconds)), *help_used])]
        if record.rules.has_stock:
            lines.insert(0, score_line(record, best))
        self._show(tr("You won!"), record, "\n".join(lines), paused=False)

    def _show(self, title: str, record: Record, detail: str, paused: bool) -> None:
        self.title.setText(title)
        self._deal.setText(deal_title(record))
        self.detail.setText(detail)
        offers = (Do.REVIEW, Do.DAILY if record.day else Do.STATISTICS, Do.NEXT_DEAL)
        for name, each in self.buttons.items():
            each.setVisible(name is Do.PAUSE if paused else name in offers)
        self.show()
