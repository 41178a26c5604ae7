"""The card in the middle of the table: a game's summary with its rewards, or the pause."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QWidget

from aiar_desktop.ui.play.buttons import ButtonRow
from aiar_desktop.ui.play.shown import ShownResult
from aiar_desktop.ui.rewards.names import reward_name
from aiar_desktop.ui.rewards.shelf import Shelf
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import sentences, tr
from aiar_desktop.ui.widgets import STRETCH, column, label, row, text_scale

_ROOM_FOR_A_REWARD = 150


class ResultCard(QFrame):
    def __init__(self, actions: Mapping[Do, QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.title, self._deal, self.detail = label(role="title"), label(role="quiet"), label()
        self.highlights, self.suggestion = label(role="reward"), label(role="heading")
        self.rewards, self._buttons = Shelf(84), ButtonRow(actions)
        self.speech = ""
        self._texts = (self.title, self._deal, self.detail, self.highlights, self.suggestion)
        for text in self._texts:
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(*self._texts, row(STRETCH, self._buttons, STRETCH))
        layout.insertWidget(2, self.rewards)
        layout.setContentsMargins(28, 16, 28, 18)
        layout.setSpacing(8)
        self.setLayout(layout)
        self.setProperty("role", "panel")
        self.hide()

    def show_result(self, result: ShownResult | None) -> None:
        if result:
            names = {each: reward_name(each) for each in result.rewards}
            room = max(2, int(self.window().width() / text_scale(self) / _ROOM_FOR_A_REWARD) - 1)
            self.rewards.show_rewards(dict(list(names.items())[:room]))
            unseen = [tr("Achievement: {title}", title=name) for name in names.values()][room:]
            starred = "\n".join(f"★ {each}" for each in (*unseen, *result.highlights))
            special = (f"{each}." for each in (*names.values(), *result.highlights))
            self.speech = sentences(result.title, result.detail, *special, result.suggestion)
            texts = (result.title, result.deal, result.detail, starred, result.suggestion)
            for widget, text in zip(self._texts, texts, strict=True):
                widget.setText(text)
                widget.setVisible(bool(text))
            self._buttons.offer(result.offers, main=result.offers[-1])
        self.setVisible(result is not None)
