"""The panel of a review: the verdict, the timeline, and a word on the move in hand."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QSizePolicy

from aiar_desktop.engine.cards import Move
from aiar_desktop.model.review import Review
from aiar_desktop.solver.analysis.explain import explain
from aiar_desktop.solver.analysis.review import Merit
from aiar_desktop.ui.art.deck import Mark
from aiar_desktop.ui.play.messages import fatal_text, never_winnable_text, reason_marks
from aiar_desktop.ui.play.timeline import SIGNS, Timeline
from aiar_desktop.ui.text.language import say, tr, trn
from aiar_desktop.ui.text.words import move_name
from aiar_desktop.ui.widgets import STRETCH, button, column, label, row


def _merit_names() -> dict[Merit, str]:
    return {
        Merit.FORCED: tr("forced"),
        Merit.SAFE: tr("safe"),
        Merit.ONLY_WIN: tr("the only winning move"),
        Merit.FATAL: tr("fatal"),
    }


class ReviewPanel(QFrame):
    changed = Signal()
    take_over = Signal()
    closed = Signal()

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review
        self.verdict, self.comment = label(role="heading"), label(wrap=True)
        self.comment.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.timeline = Timeline(review)
        self.all_moves = QCheckBox(tr("Judge every possible move"))
        self.all_moves.setChecked(True)
        self.all_moves.setToolTip(tr("Show which of the possible moves win and which lose"))
        keys = [f"{SIGNS[merit]} {name}" for merit, name in _merit_names().items()]
        if review.record.rules.has_stock:
            keys += [tr("↓ draw"), tr("number: points lost")]
        legend = label("   ".join(keys), "quiet")
        for text in (self.verdict, legend):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.take_over_button = button(tr("Play From Here"), self.take_over.emit)
        top = row(self.verdict, self.take_over_button, button(tr("Close"), self.closed.emit))
        bottom = row(legend, STRETCH, self.all_moves)
        for line in (top, bottom):
            line.setStretch(0, 1)
        layout = column(top, self.comment, self.timeline, bottom)
        layout.setContentsMargins(14, 8, 10, 6)
        layout.setSpacing(3)
        self.setLayout(layout)
        self.setProperty("role", "panel")
        self.timeline.valueChanged.connect(self._steered)
        self.all_moves.toggled.connect(self.changed)
        review.changed.connect(self._refresh)
        self._refresh()

    @property
    def marks(self) -> dict[Move, Mark]:
        review = self._review
        step, verdict = review.steps.get(review.played), review.verdict
        marks: dict[Move, Mark] = {}
        if verdict and verdict.fatal == review.played + 1:
            marks = reason_marks(verdict.reason) | {review.game.line[review.played]: Mark.LOSES}
        if step and self.all_moves.isChecked():
            marks |= {move: Mark.WINS if wins else Mark.LOSES for move, wins in step.wins.items()}
        return marks | {step.better: Mark.HINT} if step and step.better else marks

    def _steered(self, played: int) -> None:
        if played != self._review.played:
            self._review.go_to(played)

    def _refresh(self) -> None:
        self.timeline.setValue(self._review.played)
        self.timeline.update()
        self.verdict.setText(self._verdict())
        self.comment.setText(self._comment())
        self.take_over_button.setEnabled(not self._review.table.position.is_won)
        self.changed.emit()

    def _verdict(self) -> str:
        verdict, game = self._review.verdict, self._review.game
        if verdict is None:
            return tr("Thinking…")
        if not verdict.winnable:
            return never_winnable_text()
        if verdict.fatal and game.start.rules.has_stock:
            return tr("A clear was possible until move {number}.", number=verdict.fatal)
        if verdict.fatal:
            return tr("The game was lost at move {number}.", number=verdict.fatal)
        return tr("Won.") if game.position.is_won else tr("No move so far has lost the game.")

    def _comment(self) -> str:
        review, rules = self._review, self._review.record.rules
        verdict, step, played = review.verdict, review.steps.get(review.played), review.played
        if played == review.game.played:
            parts = [
                tr("The table is clear.")
                if review.table.position.is_won
                else tr("This is where the game stopped.")
            ]
            if verdict and verdict.reason and not verdict.winnable:
                parts.append(say(explain(verdict.reason, rules)))
        elif verdict and verdict.fatal == played + 1:
            parts = [fatal_text(review.game.line[played], verdict.reason, rules)]
        else:
            what = [move_name(review.game.line[played])]
            what += [_merit_names()[step.merit]] if step and step.merit else []
            parts = [tr("Move {number}: {move}.", number=played + 1, move=", ".join(what))]
        if step and step.cost:
            parts.append(
                trn(
                    "The marked move would have scored {n} more point.",
                    "The marked move would have scored {n} more points.",
                    step.cost,
                )
            )
        if rules.has_stock and not (verdict and verdict.fatal == played + 1):
            parts.append(tr("The review knows the order of the stock, which you did not."))
        return " ".join(parts)
