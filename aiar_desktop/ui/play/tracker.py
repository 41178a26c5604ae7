"""Beside the table: how many cards of each rank are in view."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRegion,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from aiar_desktop.engine.card_names import rank_name
from aiar_desktop.engine.cards import ACE, RANKS, Suit
from aiar_desktop.engine.rank_counts import RankCount
from aiar_desktop.ui.art.deck import Mark
from aiar_desktop.ui.art.drawings import drawing
from aiar_desktop.ui.text.language import say, tr
from aiar_desktop.ui.text.words import rank_label
from aiar_desktop.ui.widgets import text_scale

# It is drawn in these units, and scaled with the font.
_WIDTH, _TALLEST_ROW = 96, 30
_REPAINT_AFTER_MS = 40


class Tracker(QWidget):
    pointed = Signal(object)
    """The rank under the pointer or the keyboard's focus, or None."""

    def __init__(self) -> None:
        super().__init__(mouseTracking=True, focusPolicy=Qt.FocusPolicy.TabFocus)
        self.counts: list[RankCount] = []
        self._rank: int | None = None
        self._outdated: set[int] = set()
        """The ranks whose rows have changed since they were painted."""
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(tr("Rank tracker"))

    def show_counts(self, counts: list[RankCount]) -> None:
        if counts != self.counts:
            before, self.counts = self.counts, counts
            self.setAccessibleDescription(", ".join(map(_spoken, counts)))
            if before and counts:
                # Painting every row, or any at once, would hold up the move's first frames.
                self._outdated |= {count.rank for count in set(counts).difference(before)}
                QTimer.singleShot(_REPAINT_AFTER_MS, self, self._update_rows)
            else:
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
        scale = self._scale
        rows = [self.row_of(rank) for rank in RANKS]
        rows = [QRectF(row.topLeft() / scale, row.size() / scale) for row in rows]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 50))
            painter.drawRoundedRect(rows[0].united(rows[-1]).adjusted(-4, -4, 4, 4), 10, 10)
            font = self.font()
            font.setPixelSize(max(1, min(14, round(rows[0].height() * 0.85))))
            font.setBold(True)
            painter.setFont(font)
            for count, row in zip(self.counts, rows, strict=True):
                if event.region().intersects(self._pixels_of(count.rank)):
                    _paint_row(painter, count, row, count.rank == self._rank)
        if event.region() == QRegion(self.rect()):  # as in a deal's first frame
            self._outdated.clear()

    def _update_rows(self) -> None:
        while self._outdated:
            self.update(self._pixels_of(self._outdated.pop()))

    def _pixels_of(self, rank: int) -> QRect:
        return self.row_of(rank).toAlignedRect()

    @property
    def _scale(self) -> float:
        return text_scale(self)

    def _point_at(self, rank: int | None) -> None:
        if rank != self._rank:
            self._rank = rank
            self.pointed.emit(rank)
            self.update()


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
