"""The card in the middle of the table: a win's summary, or the pause."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QWidget

from aiar_desktop.ui.play.buttons import ButtonRow
from aiar_desktop.ui.play.shown import ShownResult
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.widgets import STRETCH, column, label, row


class ResultCard(QFrame):
    def __init__(self, actions: Mapping[Do, QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.title, self._deal, self.detail = label(role="title"), label(role="quiet"), label()
        self.highlights, self.suggestion = label(role="reward"), label(role="heading")
        self._buttons = ButtonRow(actions)
        self._texts = (self.title, self._deal, self.detail, self.highlights, self.suggestion)
        for text in self._texts:
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(*self._texts, row(STRETCH, self._buttons, STRETCH))
        layout.setContentsMargins(28, 16, 28, 18)
        layout.setSpacing(8)
        self.setLayout(layout)
        self.setProperty("role", "panel")
        self.hide()

    def show_result(self, result: ShownResult | None) -> None:
        if result:
            starred = "\n".join(f"★ {each}" for each in result.highlights)
            texts = (result.title, result.deal, result.detail, starred, result.suggestion)
            for widget, text in zip(self._texts, texts, strict=True):
                widget.setText(text)
                widget.setVisible(bool(text))
            self._buttons.offer(result.offers, main=result.offers[-1])
        self.setVisible(result is not None)
