"""Rewards side by side, each above its words."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from aiar_desktop.profile.statistics.report import Reward
from aiar_desktop.ui.rewards.art import RewardPicture
from aiar_desktop.ui.widgets import column, empty, label, row, text_scale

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
