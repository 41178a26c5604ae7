"""Beside the table: how many cards of each rank are still in the columns."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from aiar_desktop.engine.card_names import rank_name
from aiar_desktop.engine.cards import RANKS, Suit
from aiar_desktop.engine.rank_counts import RankCount
from aiar_desktop.ui.art.deck import Mark
from aiar_desktop.ui.art.drawings import drawing
from aiar_desktop.ui.text.language import say, tr
from aiar_desktop.ui.text.words import rank_label

_WIDTH, _TALLEST_ROW = 96, 30


class Tracker(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.counts: list[RankCount] = []
        self.setFixedWidth(_WIDTH)
        self.setAccessibleName(tr("Rank tracker"))
        self.setToolTip(
            tr(
                "Cards of each rank still in the columns.\nA light row fits the pile.\n“!” warns "
                "that a rank has no neighbour to spare."
            )
        )

    def show_counts(self, counts: list[RankCount]) -> None:
        if counts != self.counts:
            self.counts = counts
            self.setAccessibleDescription(", ".join(map(_spoken, counts)))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.counts:
            return
        height = min(_TALLEST_ROW, (self.height() - 8) // len(RANKS))
        top = (self.height() - height * len(RANKS)) // 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 50))
            painter.drawRoundedRect(QRectF(0, top - 4, _WIDTH, height * len(RANKS) + 8), 10, 10)
            font = self.font()
            font.setPixelSize(14)
            font.setBold(True)
            painter.setFont(font)
            for index, count in enumerate(self.counts):
                _paint_row(painter, count, QRectF(4, top + index * height, _WIDTH - 8, height))


def _paint_row(painter: QPainter, count: RankCount, rect: QRectF) -> None:
    ink = QColor(255, 255, 255, 240 if count.on_table else 95)
    if count.fits and count.on_table:
        ink = QColor("#22222b")
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#f7f2e3"))
        painter.drawRoundedRect(rect.adjusted(0, 1, 0, -1), 6, 6)
    painter.setPen(ink)
    name = QRectF(rect.left() + 1, rect.top(), 26, rect.height())
    painter.drawText(name, Qt.AlignmentFlag.AlignCenter, rank_label(count.rank))
    for dot in range(len(Suit)):
        left = dot < count.on_table
        ink.setAlpha(240 if left else 70)
        painter.setPen(QPen(ink, 1))
        painter.setBrush(ink if left else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(name.right() + 6 + 9.5 * dot, rect.center().y()), 3, 3)
    if count.at_risk:
        badge = QRectF(rect.right() - 19, rect.center().y() - 8, 16, 16)
        drawing("icons/badge-reason", Mark.REASON.value).render(painter, badge)


def _spoken(count: RankCount) -> str:
    text = f"{say(rank_name(count.rank, plural=True))} {count.on_table}"
    return tr("{count} at risk", count=text) if count.at_risk else text
