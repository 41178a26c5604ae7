"""The panel of a review: the verdict, the timeline, and a word on the move in hand."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QFrame, QSizePolicy

from aiar_desktop.ui.play.buttons import ActionButton
from aiar_desktop.ui.play.review_words import ShownReview
from aiar_desktop.ui.play.timeline import Timeline
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.widgets import column, label, row

_ROOMY = 160
"""Letters in a line."""
_WHEN_POSSIBLE = (Do.OWN_LINE, Do.SHOW_FURTHEST, Do.SHOW_WINNING, Do.SHOW_MISTAKE)


class ReviewPanel(QFrame):
    def __init__(self, actions: Mapping[Do, QAction]) -> None:
        super().__init__()
        self.verdict, self.comment = label(role="heading"), label(wrap=True)
        self.comment.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.timeline, self._legend = Timeline(), label(role="quiet", wrap=True)
        self._judge_all = QCheckBox(actions[Do.JUDGE_ALL].text())
        self._judge_all.clicked.connect(actions[Do.JUDGE_ALL].trigger)
        for text in (self.verdict, self._legend):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        own_line, *lines = (ActionButton(actions[name], hides=True) for name in _WHEN_POSSIBLE)
        leaving = (ActionButton(actions[name]) for name in (Do.PLAY_FROM_HERE, Do.CLOSE_REVIEW))
        top = row(self.verdict, own_line, *leaving)
        bottom = row(*lines, self._legend, self._judge_all)
        top.setStretch(0, 1)
        bottom.setStretch(len(lines), 1)
        bottom.addStrut(own_line.sizeHint().height())  # the cards must not jump as buttons come
        layout = column(top, self.comment, self.timeline, bottom)
        layout.setContentsMargins(14, 8, 10, 6)
        layout.setSpacing(4)
        self.setLayout(layout)
        self.setProperty("role", "panel")
        for button in (own_line, *lines):
            button.follow()

    def show_review(self, review: ShownReview) -> None:
        self.verdict.setText(review.verdict)
        # A height of its own, or the cards would change size with every comment.
        metrics = self.comment.fontMetrics()
        lines = 2 if self.window().width() > _ROOMY * metrics.averageCharWidth() else 3
        self.comment.setFixedHeight(lines * metrics.lineSpacing() + 2)
        self.comment.setText(review.comment)
        self._legend.setText(review.legend)
        self._judge_all.setChecked(review.judge_all)
        self.timeline.show_cells(review.cells, review.played)
