"""The table with everything that stands on it, kept in step with the models."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QApplication, QGridLayout

from aiar_desktop.engine.cards import DRAW, Move
from aiar_desktop.engine.rank_counts import rank_counts
from aiar_desktop.engine.visible import Visible
from aiar_desktop.model.coach import Advice, Coach, Kind
from aiar_desktop.model.controller import Controller
from aiar_desktop.model.table import Change
from aiar_desktop.profile.record import Record
from aiar_desktop.ui.art.deck import Mark
from aiar_desktop.ui.play.messages import POINTER_MOVES, Message, message_for
from aiar_desktop.ui.play.panel import Panel
from aiar_desktop.ui.play.result_card import ResultCard
from aiar_desktop.ui.play.status import Status
from aiar_desktop.ui.play.tracker import Tracker
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.table.view import TableView
from aiar_desktop.ui.widgets import STRETCH, column, row

if TYPE_CHECKING:  # loaded at the first review, like a dialog
    from aiar_desktop.model.review import Review
    from aiar_desktop.ui.play.review_panel import ReviewPanel

_NOTE_MS = 2500


class PlayScreen(TableView):
    refreshed = Signal()
    take_over = Signal(object, object)
    """A reviewed record, and the game at the step to play on from."""

    def __init__(self, controller: Controller, coach: Coach, actions: Mapping[Do, QAction]) -> None:
        super().__init__(controller.table, controller.preferences.now)
        self._controller, self._coach = controller, coach
        self.status, self.tracker = Status(controller), Tracker()
        self.panel, self.summary = Panel(actions), ResultCard(actions)
        self.review: Review | None = None
        self.review_panel: ReviewPanel | None = None
        self._note: Message | None = None
        self._closed: Message | None = None
        """The message that the player put away with Esc."""
        self._said = ""
        self._focused_advice: Advice | None = None
        self._note_timer = QTimer(self, singleShot=True)

        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(10, 6, 10, 6)
        grid.setSpacing(4)
        grid.addWidget(self.status, 0, 1)
        grid.addWidget(self.tracker, 1, 0)
        grid.addWidget(self.play_area, 1, 1)
        self._middle = row(STRETCH, self.summary, STRETCH)
        grid.addLayout(column(STRETCH, self._middle, STRETCH), 1, 1)
        grid.addLayout(row(STRETCH, self.panel, STRETCH), 2, 0, 1, 2)
        grid.setRowStretch(1, 1)

        self._note_timer.timeout.connect(self._drop_note)
        controller.table.changed.connect(self._table_changed)
        controller.preferences.changed.connect(self.refresh)
        controller.changed.connect(self.refresh)
        coach.changed.connect(self._advised)

    def note(self, text: str, milliseconds: int = _NOTE_MS) -> None:
        """A passing word, such as that something was copied."""
        self._note = Message(text)
        self._note_timer.start(milliseconds)
        self.refresh()

    def escape(self) -> None:
        """Cancel the drag, or else close whatever is open."""
        if self.pointer.cancel():
            return
        if self.review:
            self.end_review()
        elif self._controller.paused:
            self._controller.pause(False)
        elif self._coach.advice:
            self._coach.dismiss()
        else:
            self._closed = self._message()
            self.refresh()

    def begin_review(self, record: Record) -> None:
        from aiar_desktop.model.review import Review
        from aiar_desktop.ui.play.review_panel import ReviewPanel

        self.end_review()
        self._coach.dismiss()
        self._controller.pause(False)
        self._controller.count_hint(record)
        self._controller.clock.hold("review", True)
        self.review = Review(record.hinted(), self)  # as it has just been counted
        self.review_panel = panel = ReviewPanel(self.review)
        panel.changed.connect(self.refresh)
        panel.closed.connect(self.end_review)
        panel.take_over.connect(self._take_over)
        self._grid.addWidget(panel, 2, 0, 1, 2)
        self.table_scene.bind(self.review.table)
        self.setFocusProxy(panel.timeline)
        panel.timeline.setFocus()
        self.refresh()

    def end_review(self) -> None:
        if self.review and self.review_panel:
            self.review.close()
            self.table_scene.bind(self._controller.table)
            self.setFocusProxy(None)  # type: ignore[arg-type]
            self.review_panel.hide()
            for finished_with in (self.review, self.review_panel):
                finished_with.deleteLater()
            self.review = self.review_panel = None
            self._controller.clock.hold("review", False)
            self.setFocus()
            self.refresh()

    def refresh(self) -> None:
        controller, table = self._controller, self.table_scene.table
        settings = controller.preferences.now
        focused = QApplication.focusWidget()
        self.restyle(settings)
        self.table_scene.hide_faces(controller.paused)
        self.keyboard.refresh()
        self.status.refresh(table.position, self.review is not None, self._coach.light)
        self.tracker.setVisible(settings.show_tracker)
        self.tracker.show_counts([] if controller.paused else rank_counts(Visible.of(table.game)))
        message = self._message()
        self.panel.tell(None if message == self._closed else message)
        self._show_summary()
        self.table_scene.set_marks(self._marks(message))
        self._speak_news(message)
        self.refreshed.emit()
        if focused and self.isAncestorOf(focused) and not focused.isVisible():
            self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        summary_ready = self.summary.isVisible() and not self.table_scene.celebrating
        if event.key() == Qt.Key.Key_Space and self._coach.showing_solution:
            self._coach.play_solution(not self._coach.playing_solution)
        elif (
            event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            and summary_ready
            and not event.isAutoRepeat()
        ):
            self.summary.buttons[Do.PAUSE if self._controller.paused else Do.NEXT_DEAL].click()
        else:
            super().keyPressEvent(event)

    def _message(self) -> Message | None:
        return None if self.review else self._note or message_for(self._controller, self._coach)

    def _marks(self, message: Message | None) -> dict[Move, Mark]:
        if self.review_panel:
            return self.review_panel.marks
        position = self._controller.table.position
        fitting = (
            position.legal_moves
            if self._controller.preferences.now.show_fits and position.top
            else ()
        )
        marks: dict[Move, Mark] = {move: Mark.FITS for move in fitting if move is not DRAW}
        return marks | (message.marks if message else {})

    def _show_summary(self) -> None:
        controller = self._controller
        if controller.paused:
            self.summary.show_pause(controller.record)
        elif controller.table.position.is_won and not self.review:
            self.summary.show_win(controller.record, self._coach.adviser.deal_solution)
        else:
            self.summary.hide()
            return
        # It stands clear of the pile, unless that is in the very middle and can be covered whole.
        pile, middle = self.table_scene.pile_rect, self.table_scene.layout.area.center().y()
        overlap = middle + self.summary.sizeHint().height() / 2 + 12 - pile.top()
        self._middle.setContentsMargins(
            0, 0, 0, max(0, int(2 * overlap)) if pile.top() > middle else 0
        )

    def _speak_news(self, message: Message | None) -> None:
        news = message.text if message else ""
        if self.review_panel:
            news = f"{self.review_panel.comment.text()} {self.review_panel.verdict.text()}"
        elif not self.summary.isHidden():
            news = self.summary.spoken
        if news and news != self._said:
            self.speak(news)
        self._said = news

    def _advised(self) -> None:
        advice = self._coach.advice
        if advice and advice.kind is not Kind.THINKING and advice is not self._focused_advice:
            self._note = self._closed = None
            if advice.move and advice.kind is not Kind.FATAL_MOVE:
                self.keyboard.focus_on(advice.move)
        self._focused_advice = advice
        self.refresh()

    def _table_changed(self, change: Change) -> None:
        self._note = self._closed = None
        if change is Change.DEAL:
            self.end_review()
        if self._controller.table.game.played >= POINTER_MOVES:
            self._controller.preferences.change(newcomer=False)
        self.refresh()

    def _drop_note(self) -> None:
        self._note = None
        self.refresh()

    def _take_over(self) -> None:
        if self.review:
            self.take_over.emit(self.review.record, self.review.table.game)
