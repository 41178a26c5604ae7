"""The widget that shows the table and takes its input."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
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

from aiar_desktop.engine.card_names import rank_name
from aiar_desktop.engine.cards import Move
from aiar_desktop.model.table import Change, TableModel
from aiar_desktop.profile.settings import Settings
from aiar_desktop.ui.art.felt import felt
from aiar_desktop.ui.table import speech
from aiar_desktop.ui.table.keyboard import Keyboard
from aiar_desktop.ui.table.pointer import Pointer
from aiar_desktop.ui.table.scene import TableScene
from aiar_desktop.ui.text.language import tr


class _PlayArea(QWidget):
    """Stands in a layout for the room that the cards may use."""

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


class TableView(QGraphicsView):
    """The scene's units are the widget's, so cards are drawn at their size and never scaled."""

    spoke = Signal(str)

    def __init__(
        self, table: TableModel, settings: Settings, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.table_scene = TableScene(table, settings, self)
        self.pointer = Pointer(self.table_scene)
        self.keyboard = Keyboard(self.table_scene)
        self.play_area = _PlayArea(self)
        self._colour = settings.table
        self.setScene(self.table_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setAcceptDrops(False)  # files are dropped on the window
        self.setAccessibleName(tr("Card table"))
        self.play_area.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.play_area.placed.connect(self.fit)
        self.keyboard.focus_moved.connect(self._speak_focus)
        self.keyboard.no_such_rank.connect(self._speak_no_such_rank)
        table.changed.connect(self._changed)
        table.refused.connect(self._refused)

    def restyle(self, settings: Settings) -> None:
        self.table_scene.restyle(settings)
        if settings.table != self._colour:
            self._colour = settings.table
            self._lay_felt()

    def fit(self) -> None:
        if self.isVisible():
            self.pointer.cancel()
            self.table_scene.fit(QRectF(self.play_area.geometry()), self.devicePixelRatioF())

    def speak(self, text: str) -> None:
        speech.announce(self, text)
        self.spoke.emit(text)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setSceneRect(QRectF(self.rect()))
        self._lay_felt()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.table_scene.end_celebration()
        self.keyboard.hide()
        if event.buttons() == Qt.MouseButton.LeftButton:
            self.pointer.press(event.position())
        else:
            self.pointer.cancel()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer.move(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pointer.release(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.table_scene.end_celebration()
        if self.pointer.cancel() or not self.keyboard.handle(event):
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        by_tab = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        if by_tab and self.keyboard.focused:
            self.keyboard.focus_on(self.keyboard.focused, shown=True)
            self._speak_focus()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointer.cancel()
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.keyboard.hide()

    def _lay_felt(self) -> None:
        self.setBackgroundBrush(felt(self._colour, self.size(), self.devicePixelRatioF()))

    def _changed(self, change: Change) -> None:
        self.pointer.cancel()
        self.keyboard.refresh()
        described = speech.describe_table(self.table_scene.table.position)
        self.setAccessibleDescription(described)
        lead = {Change.DEAL: tr("Cards dealt."), Change.BACK: tr("Taken back.")}.get(change, "")
        self.speak(f"{lead} {described}".strip())

    def _refused(self, move: Move) -> None:
        self.speak(speech.describe_refusal(self.table_scene.table.position, move))

    def _speak_focus(self) -> None:
        if move := self.keyboard.focused:
            self.speak(speech.describe_focus(self.table_scene.table.position, move))

    def _speak_no_such_rank(self, rank: int) -> None:
        self.speak(tr("No {rank} is free.", rank=rank_name(rank)))
