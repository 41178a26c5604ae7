"""What reaches the screen, as against what the scene holds."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QApplication

from aiar_desktop import deal
from aiar_desktop.engine.games import TRI_PEAKS
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level


class Painted(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.region = QRegion()
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.region |= event.region()
        return False


def test_a_new_layout_is_painted_whole_even_if_another_paint_comes_first(player):
    viewport = player.play_screen.viewport()
    player.think()
    painted = Painted(viewport)
    player.deal(deal("golf", 1))
    viewport.repaint(0, 0, 1, 1)  # as a dialog that has just closed can cause
    for _ in range(5):
        QApplication.processEvents()
    assert painted.region == QRegion(viewport.rect())


def test_a_narrow_status_line_leaves_out_whole_notes(launch):
    player = launch(show_light=True)
    player.deal(DealCode(TRI_PEAKS, Level.HARD, 1))
    player.think()
    status, shown = player.play_screen.status, []
    for width in (2000, status.counts.sizeHint().width() + status.notes.sizeHint().width() // 2):
        status.resize(width, status.height())
        shown.append(status.notes.text())
    assert ["King and Ace" in text for text in shown] == [True, False]
    assert shown[1] in ("", "● Can still be won")
