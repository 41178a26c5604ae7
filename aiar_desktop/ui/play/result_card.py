"""The card in the middle of the table: a game's summary with its rewards, or the pause."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QColor, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from aiar_desktop.levels.ladder import STEPS
from aiar_desktop.profile.statistics.report import Reward
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.art.drawings import smooth_painter
from aiar_desktop.ui.play.panel import ButtonRow
from aiar_desktop.ui.play.results import ShownResult
from aiar_desktop.ui.rewards.art import RewardPicture, Stars
from aiar_desktop.ui.rewards.names import reward_name, stars_meaning
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import sentences, tr, trn
from aiar_desktop.ui.widgets import STRETCH, column, empty, label, row, text_scale

_REWARD_SIDE, _ROOM_FOR_A_REWARD = 72, 150
_STAR_SIDE = 40
_LINES_UNDER_REWARDS = 2


class Ladder(QWidget):
    """A level's steps as a staircase, coloured as far as the player has come."""

    def __init__(self, height: int) -> None:
        super().__init__()
        self.step = 0
        self.setFixedSize(round(0.7 * height * len(STEPS)), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, width = theme.current(), self.width() / len(STEPS)
        with smooth_painter(self) as painter:
            for at, step in enumerate(STEPS):
                height = self.height() * step / len(STEPS)
                stair = QRectF(at * width, self.height() - height, 0.88 * width, height)
                painter.setBrush(QColor(colours.accent if step <= self.step else colours.line))
                painter.drawRoundedRect(stair, 3, 3)


class Shelf(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._row = row()
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(round(20 * text_scale(self)))
        self._row.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(self._row)
        self.shown: Mapping[Reward, str] = {}

    def show_rewards(self, captions: Mapping[Reward, str]) -> None:
        self.setVisible(bool(captions))
        if captions == self.shown:
            return
        self.shown = captions
        empty(self._row)
        for reward, caption in captions.items():
            parts = RewardPicture(_REWARD_SIDE, reward), label(caption, "heading")
            self._row.addLayout(_captioned(*parts))
            for part in parts:
                part.show()  # at once, so that the shelf knows its size


class ResultCard(QFrame):
    def __init__(self, actions: Mapping[Do, QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.title, self._deal, self.detail = label(role="title"), label(role="quiet"), label()
        self.highlights, self.suggestion = label(role="reward"), label(role="heading")
        self.stars, self._stars_meaning = Stars(_STAR_SIDE), label(role="quiet")
        self.ladder, self._step = Ladder(self.stars.height()), label(role="quiet")
        self.rewards, self._buttons = Shelf(), ButtonRow(actions)
        self.speech = ""
        below = (self.detail, self.highlights, self.suggestion)
        for text in (self.title, self._deal, *below):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        stars, ladder = (self.stars, self._stars_meaning), (self.ladder, self._step)
        standing = row(STRETCH, _captioned(*stars), _captioned(*ladder), STRETCH)
        standing.setSpacing(_STAR_SIDE)
        buttons = row(STRETCH, self._buttons, STRETCH)
        self._layout = layout = column(
            self.title, self._deal, standing, self.rewards, *below, buttons
        )
        layout.setContentsMargins(28, 14, 28, 16)
        layout.setSpacing(8)
        self.setLayout(layout)
        self.setProperty("role", "panel")
        self.hide()

    def show_result(self, result: ShownResult | None) -> None:
        if result:
            texts = {
                self.title: result.title,
                self._deal: result.deal,
                self._stars_meaning: stars_meaning(result.stars) if result.stars else "",
                self._step: result.step_name,
                self.detail: result.detail,
                self.highlights: "\n".join(self._show_rewards(result)),
                self.suggestion: result.suggestion,
            }
            for widget, text in texts.items():
                widget.setText(text)
                widget.setVisible(bool(text))
            self.stars.show_stars(result.stars)
            self.stars.setVisible(bool(result.stars))
            self.ladder.step = result.step
            self.ladder.setAccessibleName(result.step_name)
            self.ladder.setVisible(bool(result.step))
            self._buttons.offer(result.offers, main=result.offers[-1])
            self.speech = _speech(result)
        self.setVisible(result is not None)
        self._layout.activate()  # now, since the card is placed by its size

    def _show_rewards(self, result: ShownResult) -> list[str]:
        """Draws those that have room, and gives the lines to write beneath them."""
        names = [reward_name(each) for each in result.rewards]
        room = max(2, int(self.window().width() / text_scale(self) / _ROOM_FOR_A_REWARD) - 1)
        self.rewards.show_rewards(dict(zip(result.rewards[:room], names, strict=False)))
        rest = [tr("Achievement: {title}", title=", ".join(names[room:]))] if names[room:] else []
        return [*rest, *result.highlights][: _LINES_UNDER_REWARDS if names else None]


def _captioned(picture: QWidget, caption: QWidget) -> QBoxLayout:
    both = column()
    both.setSpacing(4)
    for part in (picture, caption):
        both.addWidget(part, alignment=Qt.AlignmentFlag.AlignHCenter)
    return both


def _speech(result: ShownResult) -> str:
    stars = trn("{n} star", "{n} stars", result.stars) if result.stars else ""
    special = (stars, result.step_name, *map(reward_name, result.rewards), *result.highlights)
    told = (f"{each}." for each in special if each)
    return sentences(result.title, result.detail, *told, result.suggestion)
