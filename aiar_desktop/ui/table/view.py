"""The widget that shows the table and takes its input."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from aiar_desktop.engine.cards import Move
from aiar_desktop.play.transition import Event
from aiar_desktop.profile.settings import Settings
from aiar_desktop.ui.art.felt import felt
from aiar_desktop.ui.look import Cheer
from aiar_desktop.ui.table import speech
from aiar_desktop.ui.table.hand import Hand
from aiar_desktop.ui.table.keyboard import Keyboard
from aiar_desktop.ui.table.pointer import Pointer, now
from aiar_desktop.ui.table.scene import TableScene
from aiar_desktop.ui.table.shown import ShownTable
from aiar_desktop.ui.table.touch import TouchPad, repeats_a_touch
from aiar_desktop.ui.table.tracker import TrackerSlot
from aiar_desktop.ui.text.language import tr


class PlayArea(QWidget):
    placed = Signal()
    rescaled = Signal()
    """Its screen now has finer or coarser pixels."""

    def event(self, event: QEvent) -> bool:
        if event.type() in (
            QEvent.Type.Resize,
            QEvent.Type.Move,
            QEvent.Type.DevicePixelRatioChange,
        ):
            self.placed.emit()
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.rescaled.emit()
        return super().event(event)


_STILL_CLICKING_SECONDS = 1.5


class TableView(QGraphicsView):
    """The scene's units are the widget's, so cards are drawn at their size and never scaled."""

    played = Signal(object)
    """The move that the player has chosen, legal or not."""
    spoke = Signal(str)

    def __init__(self, table: ShownTable, settings: Settings) -> None:
        super().__init__()
        # Ours, since PySide loads every kind of widget to learn the type of one that Qt made.
        self.setViewport(QWidget(self, mouseTracking=True))
        self.table_scene = TableScene(table, settings, self)
        self.hand = Hand(self.table_scene)
        self.pointer = Pointer(self.table_scene, self.hand)
        self.keyboard = Keyboard(self.table_scene, self.hand)
        self.play_area = PlayArea(self)
        self.tracker_slot = TrackerSlot(self)
        self._settings = settings
        self._on_screen = False
        self._last_stir = 0.0
        self._touch_pad = TouchPad(self.pointer)
        self._touch_pad.touched.connect(self._pressed)
        self.table_scene.addItem(self._touch_pad)
        self._resting_at = QPointF()
        self._dwell = QTimer(self, singleShot=True)
        self._dwell.timeout.connect(self._dwelt)
        self.setScene(self.table_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        # The other modes repaint where an item was last painted, which Qt forgets if any paint
        # comes between the item's move and its repaint. That leaves torn cards on the felt.
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setAcceptDrops(False)  # files are dropped on the window
        self.setAccessibleName(tr("Card table"))
        self.play_area.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.play_area.placed.connect(self.fit)
        self.hand.played.connect(self.played)
        self.keyboard.spoke.connect(self.speak)
        self.tracker_slot.spoke.connect(self.speak)
        self.tracker_slot.pointed.connect(self.table_scene.point_out)
        self._describe()

    def show_table(
        self, table: ShownTable, settings: Settings, event: Event | None, move: Move | None
    ) -> None:
        scene, before, earlier = self.table_scene, self.table_scene.table, self._settings
        self._settings = settings
        dealt = event is Event.DEALT
        changed = dealt or (table.seen, table.paused) != (before.seen, before.paused)
        if changed:
            self.pointer.cancel()
            self._stop_pointing()
        area = None
        if table.deal != before.deal:
            self.keyboard.start_afresh()
            area = self._coming_area()
        cheer = _cheer(before, table, event, settings.show_score)
        lay_at = scene.rect_of(cheer.card) if cheer else QRectF()
        scene.show(table, settings, dealt, area)
        if cheer:
            scene.cheer(cheer, lay_at)
        if event is Event.WON:
            self._last_stir = now()
        if (settings.table, settings.picture) != (earlier.table, earlier.picture):
            self._lay_felt()
        if changed:
            self.keyboard.refresh()
            self._describe()
            if news := speech.describe_change(before, table, event, cheer):
                self.speak(news)
        if event is Event.REFUSED and move:
            scene.refuse(move)
            self.speak(speech.describe_refusal(table.seen, move))
        if table.hint and table.hint != before.hint:
            self.keyboard.turn_to_hint()

    def restyle(self) -> None:
        """After a change of theme."""
        self._lay_felt()
        self.table_scene.show(self.table_scene.table, self._settings)

    def fit(self) -> None:
        if self._on_screen:
            self.pointer.let_go()
            self.table_scene.fit(QRectF(self.play_area.geometry()), self.devicePixelRatioF())

    def speak(self, text: str) -> None:
        speech.announce(self, text)
        self.spoke.emit(text)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        # The desktop is asked for the window first, so that it works while the cards are drawn.
        QTimer.singleShot(0, self, self._appear)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setSceneRect(QRectF(self.rect()))
        self._touch_pad.setGeometry(self.sceneRect())
        self._lay_felt()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if repeats_a_touch(event):
            return
        self._pressed()
        if event.buttons() == Qt.MouseButton.LeftButton:
            self.pointer.press(event.position())
        else:
            self.pointer.cancel()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if repeats_a_touch(event):
            return
        at = event.position()
        self.pointer.move(at)
        if not event.buttons() and self._settings.show_related:
            if self.pointer.card_at(at) != self.pointer.card_at(self._resting_at):
                self._stop_pointing()
            self._resting_at = at
            self._dwell.start(self.table_scene.table.look.dwell_ms)

    def leaveEvent(self, event: QEvent) -> None:
        self._stop_pointing()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if repeats_a_touch(event):
            return
        if event.button() == Qt.MouseButton.LeftButton:
            self.pointer.release(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._stir()
        if self.pointer.let_go() or not self.keyboard.handle(event):
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        by_tab = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        if by_tab:
            self.keyboard.show()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointer.cancel()
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.keyboard.hide()

    def _appear(self) -> None:
        self._on_screen = True
        self.fit()

    def _coming_area(self) -> QRectF | None:
        """Another game may leave the cards more room, or less. Fitting later would end the deal."""
        if not (self._on_screen and (layout := self.layout())):
            return None
        with QSignalBlocker(self.play_area):
            layout.activate()
        return QRectF(self.play_area.geometry())

    def _pressed(self) -> None:
        self._stir()
        self.keyboard.hide()
        self._stop_pointing()

    def _stir(self) -> None:
        """A click or a key ends a celebration, unless the player is only still clicking on."""
        last, self._last_stir = self._last_stir, now()
        if self._last_stir - last > _STILL_CLICKING_SECONDS:
            self.table_scene.end_celebration()

    def _lay_felt(self) -> None:
        self.setBackgroundBrush(felt(self._settings, self.size(), self.devicePixelRatioF()))

    def _dwelt(self) -> None:
        self.table_scene.point_at(self.pointer.card_at(self._resting_at))

    def _stop_pointing(self) -> None:
        self._dwell.stop()
        self.table_scene.point_at(None)

    def _describe(self) -> None:
        self.setAccessibleDescription(speech.describe_table(self.table_scene.table))


def _cheer(
    before: ShownTable, after: ShownTable, event: Event | None, with_points: bool
) -> Cheer | None:
    played = event in (Event.PLAYED, Event.DREW, Event.STUCK, Event.WON)
    by_one_move = played and len(after.seen.moves) == len(before.seen.moves) + 1
    cheer = after.look.cheer(before.seen, after.seen) if by_one_move else None
    if cheer and cheer.points and with_points:
        return cheer._replace(text=f"{cheer.text} +{cheer.points}")
    return cheer
