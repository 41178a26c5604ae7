"""Beside or above the table: how many cards of each rank are in view."""

from functools import lru_cache

from PySide6.QtCore import QEvent, QMarginsF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QPixmap,
    QResizeEvent,
)

from aiar_desktop.engine.card_names import rank_name
from aiar_desktop.engine.cards import ACE, RANKS, Suit
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.one_pile.look.speech import describe_rank
from aiar_desktop.games.one_pile.rank_counts import RankCount, rank_counts
from aiar_desktop.games.one_pile.view import PileView
from aiar_desktop.ui.art.drawings import blank_pixmap, bold_font, drawing, smooth_painter
from aiar_desktop.ui.table.tracker import Tracker
from aiar_desktop.ui.text.language import say, sentences, tr, trn
from aiar_desktop.ui.text.words import rank_label
from aiar_desktop.ui.widgets import text_scale

# It is drawn in these units, and scaled with the font.
_WIDTH, _TALLEST_ROW, _TITLE, _MARGIN = 96, 30, 20, 4
_FLAT_CELL = 34
"""The height of a rank where they lie side by side."""
_DOT_PITCH = 9.5
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Right: 1}


class RankTracker(Tracker):
    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.counts: list[RankCount] = []
        self._table: PileView | None = None
        self._rank: int | None = None
        self._flat = False
        self.setAccessibleName(tr("Ranks left"))

    def show_seen(self, seen: Seen | None, flat: bool) -> None:
        table = PileView.from_seen(seen) if seen else None
        if (table, flat) != (self._table, self._flat):
            self._table, self._flat = table, flat
            self.counts = rank_counts(table) if table else []
            self.setAccessibleDescription(", ".join(map(_spoken, self.counts)))
            self._refresh()

    def row_of(self, rank: int) -> QRectF:
        scale, index = text_scale(self), rank - ACE
        margin, title = _MARGIN * scale, _TITLE * scale
        if self._flat:
            width = (self.width() - 2 * margin) / len(RANKS)
            return QRectF(margin + index * width, title, width, _FLAT_CELL * scale)
        height = min(_TALLEST_ROW * scale, (self.height() - title - margin) / len(RANKS))
        top = (self.height() + title - margin - height * len(RANKS)) / 2
        return QRectF(margin, top + index * height, _WIDTH * scale - 2 * margin, height)

    def sizeHint(self) -> QSize:
        return QSize(_WIDTH, _TITLE + _FLAT_CELL + _MARGIN) * text_scale(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # a label's is the size of its picture

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(next((r for r in RANKS if self.row_of(r).contains(event.position())), None))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._point_at(ACE)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := _STEPS.get(Qt.Key(event.key())):
            self._point_at(((self._rank or ACE) - ACE + way) % len(RANKS) + ACE)
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _paint(self, painter: QPainter) -> None:
        scale, ratio = text_scale(self), self.devicePixelRatioF()
        ranks = self.row_of(RANKS[0]).united(self.row_of(RANKS[-1]))
        whole = ranks + QMarginsF(_MARGIN, _TITLE, _MARGIN, _MARGIN) * scale
        size = (self.row_of(ACE).width() / scale, self.row_of(ACE).height() / scale)
        painter.setBrush(QColor(0, 0, 0, 50))
        painter.drawRoundedRect(whole, 10 * scale, 10 * scale)
        painter.setPen(QColor(255, 255, 255, 220))
        painter.setFont(bold_font(11 * scale))
        whole.setBottom(ranks.top() + 2)
        painter.drawText(whole, Qt.AlignmentFlag.AlignCenter, tr("Ranks left"))
        for count in self.counts:
            picture = _picture(count, count.rank == self._rank, size, scale, ratio)
            painter.drawPixmap(self.row_of(count.rank).topLeft(), picture)

    def _point_at(self, rank: int | None) -> None:
        if rank != self._rank:
            self._rank = rank
            self._refresh()
            if rank and self._table and self.hasFocus():
                self.spoke.emit(describe_rank(self._table, rank))

    def _refresh(self) -> None:
        picture = blank_pixmap(QSizeF(self.size()), self.devicePixelRatioF())
        if self.counts and not self.row_of(ACE).toRect().isEmpty():
            with smooth_painter(picture) as painter:
                self._paint(painter)
        self.setPixmap(picture)
        self.setToolTip(next((_meaning(c) for c in self.counts if c.rank == self._rank), ""))
        cards = self._table.table_cards if self._table else ()
        self.pointed.emit(tuple(card for card in cards if card.rank == self._rank))


@lru_cache(maxsize=64)
def _picture(
    count: RankCount, pointed: bool, size: tuple[float, float], scale: float, ratio: float
) -> QPixmap:
    """Kept, because painting all the ranks afresh takes a third of a frame."""
    rect = QRectF(0, 0, *size)
    picture = blank_pixmap(QSizeF(*size) * scale, ratio)
    with smooth_painter(picture) as painter:
        painter.scale(scale, scale)
        painter.setFont(bold_font(min(14, rect.height() * 0.85)))
        _paint_rank(painter, count, rect, pointed)
    return picture


def _paint_rank(painter: QPainter, count: RankCount, rect: QRectF, pointed: bool) -> None:
    fits, gone = count.fits and count.on_table, not (count.on_table or count.unseen)
    ink = QColor("#22222b") if fits else QColor(255, 255, 255, 150 if gone else 240)
    painter.setPen(QPen(ink, 2) if pointed else Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#f7f2e3") if fits else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 6, 6)

    if rect.height() > _TALLEST_ROW:  # the dots go beneath the name
        pitch = min(_DOT_PITCH, (rect.width() - 6) / len(Suit))
        name = QRectF(0, 2, rect.width() - (15 if count.at_risk else 0), 18)
        first_dot = QPointF(rect.center().x() - 1.5 * pitch, rect.bottom() - 9)
    else:
        pitch, name = _DOT_PITCH, QRectF(1, 0, 26, rect.height())
        first_dot = QPointF(name.right() + 6, name.center().y())
    painter.setPen(ink)
    painter.drawText(name, Qt.AlignmentFlag.AlignCenter, rank_label(count.rank))
    in_play = count.on_table + count.unseen
    for dot in range(len(Suit)):
        ink.setAlpha(240 if dot < in_play else 55)
        painter.setPen(QPen(ink, 1))
        ink.setAlpha(240 if dot < count.on_table else 100 if dot < in_play else 0)
        painter.setBrush(ink)
        painter.drawEllipse(first_dot + QPointF(pitch * dot, 0), pitch * 0.32, pitch * 0.32)
    if count.at_risk:
        sign = QRectF(rect.right() - 19, name.center().y() - 8, 16, 16)
        drawing("icons/warning", "#ffc933").render(painter, sign)


def _meaning(count: RankCount) -> str:
    ranks = rank_name(count.rank, plural=True)
    unseen = trn("{n} has not been seen yet.", "{n} have not been seen yet.", count.unseen)
    warning = tr("Careful: they need every neighbour that is left to be played on.")
    return sentences(
        tr("{ranks} on the table: {count}.", ranks=ranks, count=count.on_table),
        unseen if count.unseen else "",
        warning if count.at_risk else "",
    )


def _spoken(count: RankCount) -> str:
    text = f"{say(rank_name(count.rank, plural=True))} {count.on_table}"
    return tr("{count} at risk", count=text) if count.at_risk else text
