"""The panel of a review: a word on the move in hand, a few buttons, and the timeline."""

from collections.abc import Mapping
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QMenu, QPushButton, QSizePolicy, QWidget

from aiar_desktop.ui.play.panel import ActionButton, ButtonRow
from aiar_desktop.ui.review.shown import ShownReview
from aiar_desktop.ui.review.strips import HiddenCards, ScoreChart
from aiar_desktop.ui.review.summary import Summary
from aiar_desktop.ui.review.summary_card import SummaryCard
from aiar_desktop.ui.review.timeline import Timeline
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.widgets import column, is_narrow, label, repolish, row, text_scale

_LONGEST_COMMENT = 260
"""In letters."""
_LARGE_FONT = 1.4
_MORE = (
    *(Do.PLAY_FROM_HERE, Do.SUMMARY, Do.NEXT_MOMENT, Do.OWN_LINE, Do.SHOW_SOLUTION),
    *(Do.HINDSIGHT, Do.SHOW_SIGHTING, Do.SHOW_FURTHEST, Do.STOP_THINKING),
)


class ReviewPanel(QFrame):
    def __init__(self, actions: Mapping[Do, QAction], table: QWidget) -> None:
        super().__init__()
        self._actions, self.summary_card = actions, SummaryCard(table)
        self.heading, self.comment = label(role="heading"), label(wrap=True)
        self.comment.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.timeline, self.aside = Timeline(), label(role="quiet")
        self.chart, self.hidden_cards = ScoreChart(self.timeline), HiddenCards()
        self._buttons, self.more = ButtonRow(actions), QMenu(self)
        self.more.aboutToShow.connect(self._list_more)
        self._more_button = QPushButton(tr("More"))
        self._more_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._more_button.setMenu(self.more)
        for text in (self.heading, self.aside, self.comment):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        words = column(self.heading, self.aside)
        words.setSpacing(0)
        controls = row(self._buttons, self._more_button, ActionButton(actions[Do.CLOSE_REVIEW]))
        controls.setSpacing(6)
        controls.setStretch(0, 1)
        self._top = row(words, controls)
        self._top.setStretch(0, 1)
        layout = column(self._top, self.comment, self.chart, self.hidden_cards, self.timeline)
        layout.setContentsMargins(14, 6, 10, 8)
        layout.setSpacing(2)
        self.setLayout(layout)
        self.setProperty("role", "panel")

    def show_review(self, review: ShownReview, summary: Summary | None, meanings: str) -> None:
        self.summary_card.show_summary(summary)
        self.heading.setText(review.heading)
        self.comment.setText(review.message.text)
        self.aside.setText(meanings or review.figures)
        self._buttons.offer(review.message.buttons, review.message.main, review.message.page)
        self._more_button.setVisible(not summary)
        self.timeline.show_cells(review.cells, review.played)
        self.chart.setVisible(review.is_fair and not (summary and self._is_cramped))
        self.chart.show_account(review.account, review.played)
        self.hidden_cards.setVisible(review.stock is not None)
        self.hidden_cards.show_stock(review.stock or {})

    def resizeEvent(self, event: QResizeEvent) -> None:
        way = QBoxLayout.Direction
        self._top.setDirection(way.TopToBottom if is_narrow(self) else way.LeftToRight)
        self.comment.setProperty("role", "" if self._is_cramped else "coach")
        repolish(self.comment)
        # A height of its own, or the cards would change size with every comment.
        metrics = self.comment.fontMetrics()
        lines = ceil(_LONGEST_COMMENT * metrics.averageCharWidth() / self.window().width())
        self.comment.setFixedHeight(max(2, lines) * metrics.lineSpacing() + 2)

    @property
    def _is_cramped(self) -> bool:
        return is_narrow(self) or text_scale(self) > _LARGE_FONT

    def _list_more(self) -> None:
        self.more.clear()
        self.more.addActions([each for name in _MORE if (each := self._actions[name]).isEnabled()])
