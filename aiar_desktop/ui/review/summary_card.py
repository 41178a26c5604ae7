"""A review's summary, on a card in the middle of the table."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QLayout, QPushButton, QWidget

from aiar_desktop.ui.art.drawings import blank_pixmap, smooth_painter
from aiar_desktop.ui.review.summary import ShownMoment, Summary
from aiar_desktop.ui.review.timeline import paint_cell
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.widgets import STRETCH, column, empty, label, row, text_scale

_WIDTH = 620


class SummaryCard(QFrame):
    chosen = Signal(int)
    """The index of a moment."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.summary: Summary | None = None
        self._verdict, self._praise = label(role="figure", wrap=True), label(wrap=True)
        self._caption = label(tr("Moments that mattered"), "heading")
        self._figures, self._moments = row(), row()
        for text in (self._verdict, self._praise, self._caption):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._layout = column(
            self._verdict, self._praise, self._figures, self._caption, self._moments
        )
        self._layout.setContentsMargins(16, 12, 16, 14)
        self._layout.setSpacing(8)
        self._layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._layout)
        self.setProperty("role", "panel")

    def show_summary(self, summary: Summary | None) -> None:
        before, self.summary = self.summary, summary
        self.setVisible(summary is not None)
        if not summary or summary == before:
            return
        self._verdict.setText(summary.verdict)
        self._praise.setText(summary.praise)
        self._praise.setVisible(bool(summary.praise))
        self._caption.setVisible(bool(summary.moments))
        empty(self._figures)
        for figure in summary.figures:
            texts = label(figure.value, "title"), label(figure.name, "quiet", wrap=True)
            self._figures.addLayout(column(*texts, STRETCH), 1)
            for text in texts:
                text.setAlignment(Qt.AlignmentFlag.AlignCenter)
                text.show()
        if before and before.moments == summary.moments:
            return  # one of them may have the focus, or be under a click
        empty(self._moments)
        for index, moment in enumerate(summary.moments):
            self._moments.addWidget(button := self._button(moment, main=not index))
            button.clicked.connect(partial(self._choose, index))
            button.show()

    def stand_in(self, room: QRect) -> None:
        """In the middle. If it is too tall, it grows upward first."""
        width = min(round(_WIDTH * text_scale(self)), room.width())
        height = self._layout.totalHeightForWidth(width)
        top = min(room.center().y() - height / 2, room.bottom() - height)
        self.setGeometry(round(room.center().x() - width / 2), max(0, round(top)), width, height)
        self.raise_()

    def _button(self, moment: ShownMoment, main: bool) -> QPushButton:
        size = QSizeF(2, 3) * self.fontMetrics().height()
        picture = blank_pixmap(size + QSizeF(8, 0), self.devicePixelRatioF())
        with smooth_painter(picture) as painter:
            paint_cell(painter, QRectF(0.5, 0.5, size.width() - 1, size.height() - 1), moment.cell)
        button = QPushButton(QIcon(picture), f"{moment.title}\n{moment.what}", autoDefault=True)
        button.setIconSize(picture.deviceIndependentSize().toSize())
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setProperty("role", "main" if main else "")
        return button

    def _choose(self, index: int, _checked: bool = False) -> None:
        self.chosen.emit(index)
