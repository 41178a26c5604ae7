"""The panel of a review: the verdict, the timeline, and a word on the move in hand."""

from collections.abc import Mapping
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QFrame, QSizePolicy

from aiar_desktop.ui.odds.hidden_cards import HiddenCards
from aiar_desktop.ui.odds.score_chart import ScoreChart
from aiar_desktop.ui.play.buttons import ActionButton
from aiar_desktop.ui.play.review_words import ShownReview
from aiar_desktop.ui.play.timeline import Timeline
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.widgets import STRETCH, column, is_narrow, label, row

_LONGEST_COMMENT = 340
"""In letters."""
_OF_THE_REASON = (Do.NEXT_POINT, Do.SHOW_SIGHTING, Do.NEXT_SLIP)
_WHEN_POSSIBLE = (*_OF_THE_REASON, Do.SHOW_FURTHEST, Do.SHOW_WINNING, Do.SHOW_MISTAKE)


class ReviewPanel(QFrame):
    def __init__(self, actions: Mapping[Do, QAction]) -> None:
        super().__init__()
        self.verdict, self.comment = label(role="heading", wrap=True), label(wrap=True)
        self.comment.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.timeline, self._legend = Timeline(), label(role="quiet", wrap=True)
        self.chart, self.hidden_cards = ScoreChart(self.timeline), HiddenCards()
        self._judge_all = QCheckBox(actions[Do.JUDGE_ALL].text())
        self._judge_all.clicked.connect(actions[Do.JUDGE_ALL].trigger)
        for text in (self.verdict, self._legend):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        own_line = ActionButton(actions[Do.OWN_LINE], hides=True)
        hindsight = ActionButton(actions[Do.HINDSIGHT], hides=True)
        lines = [
            ActionButton(actions[name], "main" if name in _OF_THE_REASON else "", hides=True)
            for name in _WHEN_POSSIBLE
        ]
        leaving = (ActionButton(actions[name]) for name in (Do.PLAY_FROM_HERE, Do.CLOSE_REVIEW))
        offers, key = row(hindsight, *lines, STRETCH), row(self._legend, self._judge_all)
        offers.addStrut(own_line.sizeHint().height())  # the cards must not jump as buttons come
        top, bottom = row(self.verdict, row(STRETCH, own_line, *leaving)), row(offers, key)
        for stretching, part in ((top, 0), (key, 0), (bottom, 1)):
            stretching.setStretch(part, 1)
        bottom.setSpacing(12)
        self._pairs = (top, bottom)
        layout = column(top, self.comment, self.chart, self.hidden_cards, self.timeline, bottom)
        layout.setContentsMargins(14, 8, 10, 6)
        layout.setSpacing(4)
        self.setLayout(layout)
        self.setProperty("role", "panel")
        for button in (own_line, hindsight, *lines):
            button.follow()

    def show_review(self, review: ShownReview) -> None:
        self.verdict.setText(review.verdict)
        self.comment.setText(review.comment)
        self._legend.setText(review.legend)
        self._judge_all.setChecked(review.judge_all)
        self.timeline.show_cells(review.cells, review.played)
        self.chart.setVisible(review.is_fair)
        self.chart.show_account(review.account, review.played)
        self.hidden_cards.setVisible(review.stock is not None)
        self.hidden_cards.show_stock(review.stock or {})

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow, way = is_narrow(self), QBoxLayout.Direction
        for pair in self._pairs:
            pair.setDirection(way.TopToBottom if narrow else way.LeftToRight)
        # A height of its own, or the cards would change size with every comment.
        metrics = self.comment.fontMetrics()
        lines = ceil(_LONGEST_COMMENT * metrics.averageCharWidth() / self.window().width())
        self.comment.setFixedHeight(max(2, lines) * metrics.lineSpacing() + 2)
