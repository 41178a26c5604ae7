"""Beside the table: how many cards of each rank are in view."""

from functools import lru_cache

from PySide6.QtCore import QEvent, QMarginsF, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from aiar_desktop.engine.card_names import rank_name
from aiar_desktop.engine.cards import ACE, RANKS, Suit
from aiar_desktop.engine.seen import RankCount
from aiar_desktop.ui.art.drawings import blank_pixmap, drawing, smooth_painter
from aiar_desktop.ui.art.marks import Mark
from aiar_desktop.ui.text.language import say, tr
from aiar_desktop.ui.text.words import rank_label
from aiar_desktop.ui.widgets import text_scale

# It is drawn in these units, and scaled with the font.
_WIDTH, _TALLEST_ROW = 96, 30


class Tracker(QWidget):
    pointed = Signal(object)
    """The rank under the pointer or the keyboard's focus, or None."""

    def __init__(self) -> None:
        super().__init__(mouseTracking=True, focusPolicy=Qt.FocusPolicy.TabFocus)
        self.counts: list[RankCount] = []
        self._rank: int | None = None
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(tr("Rank tracker"))

    def show_counts(self, counts: list[RankCount]) -> None:
        if counts != self.counts:
            self.counts = counts
            self.setAccessibleDescription(", ".join(map(_spoken, counts)))
            self.update()

    def row_of(self, rank: int) -> QRectF:
        scale = self._scale
        height = min(_TALLEST_ROW * scale, (self.height() - 8 * scale) / len(RANKS))
        top = (self.height() - height * len(RANKS)) / 2
        return QRectF(4 * scale, top + (rank - ACE) * height, (_WIDTH - 8) * scale, height)

    def sizeHint(self) -> QSize:
        return QSize(round(_WIDTH * self._scale), 0)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(next((r for r in RANKS if self.row_of(r).contains(event.position())), None))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._point_at(ACE)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key())):
            self._point_at(((self._rank or ACE) - ACE + way) % len(RANKS) + ACE)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.counts:
            return
        scale, ratio = self._scale, self.devicePixelRatioF()
        first, last = self.row_of(RANKS[0]), self.row_of(RANKS[-1])
        margin = QMarginsF(4, 4, 4, 4) * scale
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 50))
            painter.drawRoundedRect(first.united(last) + margin, 10 * scale, 10 * scale)
            height, family = first.height(), self.font().family()
            for count in self.counts:
                pointed = count.rank == self._rank
                picture = _row_picture(count, pointed, height / scale, scale, ratio, family)
                top = first.top() + (count.rank - ACE) * height
                painter.drawPixmap(QPointF(first.left() - scale, top), picture)

    @property
    def _scale(self) -> float:
        return text_scale(self)

    def _point_at(self, rank: int | None) -> None:
        if rank != self._rank:
            self._rank = rank
            self.pointed.emit(rank)
            self.update()


@lru_cache(maxsize=64)
def _row_picture(
    count: RankCount, pointed: bool, height: float, scale: float, ratio: float, family: str
) -> QPixmap:
    """Kept, because painting all the rows afresh takes a third of a frame."""
    row = QRectF(1, 0, _WIDTH - 8, height)  # with room on each side for the outline
    picture = blank_pixmap(QSizeF(row.width() + 2, height) * scale, ratio)
    font = QFont(family)
    font.setPixelSize(max(1, min(14, round(height * 0.85))))
    font.setBold(True)
    with smooth_painter(picture) as painter:
        painter.scale(scale, scale)
        painter.setFont(font)
        _paint_row(painter, count, row, pointed)
    return picture


def _paint_row(painter: QPainter, count: RankCount, rect: QRectF, pointed: bool) -> None:
    fits = count.fits and count.on_table
    ink = (
        QColor("#22222b")
        if fits
        else QColor(255, 255, 255, 240 if count.on_table or count.unseen else 95)
    )
    painter.setPen(QPen(QColor("#c9b2ff"), 2) if pointed else Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#f7f2e3") if fits else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect.adjusted(0, 1, 0, -1), 6, 6)
    painter.setPen(ink)
    name = QRectF(rect.left() + 1, rect.top(), 26, rect.height())
    painter.drawText(name, Qt.AlignmentFlag.AlignCenter, rank_label(count.rank))
    for dot in range(len(Suit)):
        left = dot < count.on_table
        ink.setAlpha(240 if dot < count.on_table + count.unseen else 55)
        painter.setPen(QPen(ink, 1))
        painter.setBrush(ink if left else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(name.right() + 6 + 9.5 * dot, rect.center().y()), 3, 3)
    if count.at_risk:
        badge = QRectF(rect.right() - 19, rect.center().y() - 8, 16, 16)
        drawing("icons/badge-reason", Mark.REASON.value).render(painter, badge)


def _spoken(count: RankCount) -> str:
    text = f"{say(rank_name(count.rank, plural=True))} {count.on_table}"
    return tr("{count} at risk", count=text) if count.at_risk else text
