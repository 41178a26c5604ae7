"""The card in the middle of the table: a game's summary with its rewards, or the pause."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from aiar_desktop.profile.statistics.report import Reward
from aiar_desktop.ui.play.buttons import ButtonRow
from aiar_desktop.ui.play.results import ShownResult
from aiar_desktop.ui.rewards.art import RewardPicture
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import sentences, tr
from aiar_desktop.ui.widgets import STRETCH, column, empty, label, row, text_scale

_MIDDLE = Qt.AlignmentFlag.AlignHCenter


class Shelf(QWidget):
    def __init__(self, side: int) -> None:
        super().__init__()
        self._side, self._row = side, row()
        self._row.setContentsMargins(0, 4, 0, 6)
        self._row.setSpacing(round(20 * text_scale(self)))
        self._row.setAlignment(_MIDDLE)
        self.setLayout(self._row)
        self.shown: Mapping[Reward, str] = {}

    def show_rewards(self, captions: Mapping[Reward, str]) -> None:
        self.setVisible(bool(captions))
        if captions == self.shown:
            return
        self.shown = captions
        empty(self._row)
        for reward, caption in captions.items():
            parts: tuple[QLabel, ...] = RewardPicture(self._side, reward), label(caption, "heading")
            self._row.addLayout(both := column())
            both.setSpacing(4)
            for part in parts:
                both.addWidget(part, alignment=_MIDDLE)
                part.show()  # at once, so that the shelf knows its size


if TYPE_CHECKING:  # loaded with the first result, not at start-up
    from aiar_desktop.ui.play.result_card import Shelf

_REWARD_SIDE, _ROOM_FOR_A_REWARD = 84, 150
_LINES_UNDER_REWARDS = 2


class ResultCard(QFrame):
    def __init__(self, actions: Mapping[Do, QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.title, self._deal, self.detail = label(role="title"), label(role="quiet"), label()
        self.highlights, self.suggestion = label(role="reward"), label(role="heading")
        self._buttons = ButtonRow(actions)
        self.speech = ""
        self._texts = (self.title, self._deal, self.detail, self.highlights, self.suggestion)
        for text in self._texts:
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._layout = layout = column(*self._texts, row(STRETCH, self._buttons, STRETCH))
        layout.setContentsMargins(28, 16, 28, 18)
        layout.setSpacing(8)
        self.setLayout(layout)
        self.setProperty("role", "panel")
        self.hide()

    @cached_property
    def rewards(self) -> "Shelf":
        from aiar_desktop.ui.play.result_card import Shelf

        self._layout.insertWidget(2, shelf := Shelf(_REWARD_SIDE))
        return shelf

    def show_result(self, result: ShownResult | None) -> None:
        if result:
            starred = "\n".join(f"★ {each}" for each in self._show_what_is_special(result))
            texts = (result.title, result.deal, result.detail, starred, result.suggestion)
            for widget, text in zip(self._texts, texts, strict=True):
                widget.setText(text)
                widget.setVisible(bool(text))
            self._buttons.offer(result.offers, main=result.offers[-1])
        self.setVisible(result is not None)
        self._layout.activate()  # now, since the card is placed by its size

    def _show_what_is_special(self, result: ShownResult) -> list[str]:
        """Draws the rewards that have room, and gives the lines to write beneath them."""
        from aiar_desktop.ui.rewards.names import reward_name

        names = [reward_name(each) for each in result.rewards]
        room = max(2, int(self.window().width() / text_scale(self) / _ROOM_FOR_A_REWARD) - 1)
        self.rewards.show_rewards(dict(zip(result.rewards[:room], names, strict=False)))
        special = (f"{each}." for each in (*names, *result.highlights))
        self.speech = sentences(result.title, result.detail, *special, result.suggestion)
        rest = [tr("Achievement: {title}", title=", ".join(names[room:]))] if names[room:] else []
        return [*rest, *result.highlights][: _LINES_UNDER_REWARDS if names else None]
