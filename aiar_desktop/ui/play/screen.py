"""The table with everything that stands on it. It shows what it is given, and decides nothing."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QSizePolicy, QWidget

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.play.transition import Event, Transition
from aiar_desktop.profile.settings import Settings
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.play.panel import Message, Panel
from aiar_desktop.ui.play.shown import Shown, ShownStatus
from aiar_desktop.ui.shell.actions import SIDE_BUTTONS, Do
from aiar_desktop.ui.table.view import TableView
from aiar_desktop.ui.text.language import say, sentences, tr
from aiar_desktop.ui.text.words import duration
from aiar_desktop.ui.widgets import STRETCH, frame, is_narrow, label, row

if TYPE_CHECKING:  # loaded when first needed, like a dialog
    from aiar_desktop.ui.play.result_card import ResultCard
    from aiar_desktop.ui.review.panel import ReviewPanel

_GAP = "\N{EM SPACE}" * 2
_SPACING = 28


class Status(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.counts, self.clock, self.notes = (label(role="felt") for _ in range(3))
        self._notes: tuple[str, ...] = ()
        self.alarm = label(tr("Not saving"), "alarm")
        self.supposition = label(role="supposition")
        self._others = (self.supposition, self.counts, self.clock, self.alarm)
        layout = row(STRETCH, *self._others[:-1], self.notes, self.alarm, STRETCH)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(_SPACING)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_status(self, status: ShownStatus, saving_problem: Phrase | None) -> None:
        self.counts.setText(_GAP.join(status.counts))
        self.supposition.setText(status.supposition)
        self.supposition.setVisible(bool(status.supposition))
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
        others = (each for each in self._others if not each.isHidden())
        room = self.width() - sum(each.sizeHint().width() + _SPACING for each in others)
        texts = (_GAP.join(self._notes[first:]) for first in range(len(self._notes)))
        width_of = self.notes.fontMetrics().horizontalAdvance
        text = next((text for text in texts if width_of(text) <= room), "")
        self.notes.setText(text)
        self.notes.setVisible(bool(text))


_NOTE_MS = 4000
_USUAL_SIZE = (1400, 800)
"""In a larger window, the text grows."""
_MARGIN = 6
_STEPS: dict[int, Do] = {Qt.Key.Key_Left: Do.STEP_BACK, Qt.Key.Key_Right: Do.STEP}
_SETTLING_MS = 500
"""An Enter that comes this soon after a move was meant for the card, not for the new button."""


class PlayScreen(TableView):
    stepped = Signal(int)
    """To that step of a review, or of a game that is being watched."""
    moment_chosen = Signal(int)

    def __init__(self, shown: Shown, settings: Settings, actions: Mapping[Do, QAction]) -> None:
        super().__init__(shown.table, settings)
        self.shown, self._actions = shown, actions
        self.status = Status()
        self.review_panel: ReviewPanel | None = None
        self._note: Message | None = None
        self._said = ""
        self._growth = 1.0
        self._note_timer = QTimer(self, singleShot=True)
        self._note_timer.timeout.connect(self._drop_note)

        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._choosing_a_card = False
        """Whether the keys have moved among the cards since the message came."""

        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(10, _MARGIN, 10, _MARGIN)
        grid.setSpacing(4)
        grid.addWidget(self.status, 0, 1)
        grid.addWidget(self.play_area, 2, 1)
        grid.setRowStretch(2, 1)
        self._supposing, self._shade = frame("supposition", row()), frame("shade", row())
        for overlay in (self._supposing, self._shade):
            overlay.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            grid.addWidget(overlay, 2, 1)
        self.panel = Panel(actions, self)
        self.panel.slider.valueChanged.connect(self.stepped)
        self._arrange()
        self.table_scene.laid_out.connect(self._place_panels)

    @cached_property
    def result_card(self) -> "ResultCard":
        from aiar_desktop.ui.play.result_card import ResultCard

        return ResultCard(self._actions, self)

    def present(self, shown: Shown, transition: Transition, saving_problem: Phrase | None) -> None:
        state, event = transition.state, transition.event
        focused = QApplication.focusWidget()
        if shown.message != self.shown.message or shown.table.position != self.shown.table.position:
            self._note, self._choosing_a_card = None, False
        if event in (Event.WON, Event.STUCK, Event.PLAYED, Event.DREW):
            self._settling.start()
        had_result, self.shown = self.shown.result, shown
        self.status.show_status(shown.status, saving_problem)
        self._supposing.setVisible(bool(shown.status.supposition))
        self._shade.setVisible(bool(shown.summary))
        tracker = shown.table.look.tracker if state.settings.show_tracker else None
        self.tracker_slot.hold(tracker, shown.table.seen if shown.tracked else None)
        self._show_review()
        self.keyboard.in_one_loop = shown.review is not None
        self.show_table(shown.table, state.settings, event, transition.move)
        if event is Event.WON and shown.result:
            self.table_scene.celebrate()
        if shown.result or had_result:
            self.result_card.show_result(shown.result)
        self._show_message()
        if focused and self.isAncestorOf(focused) and not focused.isVisible():
            self.setFocus()

    def note(self, text: str, milliseconds: int = _NOTE_MS) -> None:
        """A passing word, such as that something was copied."""
        self._note = Message(text)
        self._note_timer.start(milliseconds)
        self._show_message()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, main = event.key(), self.shown.on_enter
        if key == Qt.Key.Key_Space and self.shown.enabled[Do.TOGGLE_PLAYBACK]:
            self._actions[Do.TOGGLE_PLAYBACK].trigger()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and main and not self._choosing_a_card:
            if not self._settling.isActive():
                self._actions[main].trigger()
        elif key in _STEPS and self.shown.enabled[Do.STOP_PLAYBACK]:
            self._actions[_STEPS[key]].trigger()
        else:
            before = self.shown.table.position
            super().keyPressEvent(event)
            self._choosing_a_card |= event.isAccepted() and self.shown.table.position == before

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() in SIDE_BUTTONS:
            event.ignore()  # they are the window's
        else:
            super().mousePressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        larger = min(self.width() / _USUAL_SIZE[0], self.height() / _USUAL_SIZE[1])
        if (growth := max(1.0, round(larger, 1))) != self._growth:
            self._growth = growth
            self.setStyleSheet(theme.font_sizes(growth))
        self._arrange()
        self._place_panels()

    def _arrange(self) -> None:
        """In a narrow window the tracker lies above the cards, and leaves them the whole width."""
        self.tracker_slot.lie_flat(flat := is_narrow(self))
        self._grid.addWidget(self.tracker_slot, *((1, 1) if flat else (2, 0)))
        # The cards must not jump when the panel comes and goes.
        self._grid.setRowMinimumHeight(3, self.panel.usual_height() + 4)

    def _show_review(self) -> None:
        shown, panel = self.shown, self.review_panel
        if shown.review and not panel:
            from aiar_desktop.ui.review.panel import ReviewPanel

            self.review_panel = panel = ReviewPanel(self._actions, self)
            panel.timeline.stepped.connect(self.stepped)
            panel.summary_card.chosen.connect(self.moment_chosen)
            self._grid.addWidget(panel, 3, 0, 1, 2)
            panel.show()
            self.setFocusProxy(panel.timeline)
            self.setFocus()
        if shown.review and panel:
            panel.show_review(shown.review, shown.summary, shown.meanings)
        elif panel:
            self.review_panel = None
            self.setFocusProxy(None)  # type: ignore[arg-type]
            self.setFocus()
            for each in (panel, panel.summary_card):
                each.hide()
                each.deleteLater()

    def _show_message(self) -> None:
        shown = self.shown
        message = self._note or shown.message
        self.panel.tell(message, "" if self._note else shown.meanings)
        self._place_panels()
        news = message.text if message else ""
        if shown.summary and not self._note:
            news = shown.summary.speech
        elif shown.review and not self._note:
            news = sentences(shown.review.heading, shown.review.message.text)
        elif shown.result:
            news = self.result_card.speech
        news = sentences(shown.status.supposition, news)
        # A reason that arrives after its verdict is not a cause to say the verdict again.
        if addition := news.removeprefix(self._said).strip():
            self.speak(addition)
        self._said = news

    def _place_panels(self) -> None:
        if not self.panel.isHidden():
            room = self.rect().adjusted(10, 0, -10, -_MARGIN)
            room.setTop(room.bottom() + 1 - self.panel.usual_height())
            self.panel.stand_in(room)
            self.panel.raise_()
        if self.review_panel:
            self.review_panel.summary_card.stand_in(self.play_area.geometry())
        if self.shown.result:
            # In the middle and clear of the tray, as far as that leaves the counter in view.
            card, layout = self.result_card, self.table_scene.layout
            size, middle = card.sizeHint(), layout.area.center().toPoint()
            floor = int(layout.keep_clear.top()) - 8 if layout.keep_clear else self.height()
            top = min(middle.y() - size.height() // 2, floor - size.height())
            top = max(top, self.status.geometry().bottom() + _MARGIN)
            card.setGeometry(middle.x() - size.width() // 2, top, size.width(), size.height())

    def _drop_note(self) -> None:
        self._note = None
        self._show_message()
