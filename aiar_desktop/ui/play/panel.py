"""The strip beneath the cards where the game speaks, and the buttons that stand on the table."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from PySide6.QtCore import QRect, QSignalBlocker, Qt
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QPushButton, QSlider, QWidget

from aiar_desktop.engine.cards import Move
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.widgets import STRETCH, column, is_narrow, label, row


class ActionButton(QPushButton):
    """Follows its action's words and state. A click leaves the keyboard with the table."""

    def __init__(self, action: QAction, role: str = "") -> None:
        super().__init__(autoDefault=True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._action = action
        self._pressed_before = False
        self.setProperty("role", role)
        self.clicked.connect(action.trigger)
        action.changed.connect(self.follow)
        self.follow()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_before = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Otherwise the first click was on the button that this one has just replaced.
        if self._pressed_before:
            super().mouseDoubleClickEvent(event)

    def follow(self) -> None:
        action = self._action
        self.setText(action.iconText())
        self.setToolTip(action.toolTip() if action.toolTip() != action.text() else "")
        self.setAccessibleName("" if action.iconText()[1:] else action.text())  # for an arrow
        self.setEnabled(action.isEnabled())


class ButtonRow(QWidget):
    """Its buttons are made anew whenever the offer changes."""

    def __init__(self, actions: Mapping[Do, QAction]) -> None:
        super().__init__()
        self._actions = actions
        self._offer: object = None
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.addStretch()
        self._buttons: list[QPushButton] = []
        self.page = label()
        self._row.addWidget(self.page)

    def offer(self, names: Iterable[Do], main: Do | None, page: str = "") -> None:
        """`page` stands after the first button, which turns back."""
        self.page.setText(page)
        self.page.setVisible(bool(page))
        offer = (names := tuple(names), main)
        if offer == self._offer:
            return
        self._offer = offer
        for old in self._buttons:
            self._row.removeWidget(old)
            old.hide()
            old.deleteLater()
        self._buttons = [
            ActionButton(self._actions[name], "main" if name is main else "") for name in names
        ]
        for at, new in enumerate(self._buttons):
            self._row.insertWidget(-1 if at else 1, new)
            new.show()
        self.updateGeometry()

    @property
    def count(self) -> int:
        return len(self._buttons)


_LEFT, _RIGHT, _ABOVE, _SPACING = 20, 12, 3, 14
LONGEST_LINE, _WIDEST = 80, 135
"""Of the text, and of the panel with its buttons, in letters."""
_SAMPLE = "The quick brown fox jumps over the lazy dog, and runs off into the woods. "
_BUTTON_LINES = 1.7


class Message(NamedTuple):
    text: str
    main: Do | None = None
    """The obvious next step, which Enter takes."""
    offers: tuple[Do, ...] = ()
    highlights: Mapping[Move, Highlight] = MappingProxyType({})
    steps: tuple[Move, ...] = ()
    """Moves to be numbered on their cards."""
    page: str = ""
    """Which of several this is."""
    progress: tuple[int, int] | None = None
    """For a slider: how many moves have been played, and how many there are."""

    @property
    def buttons(self) -> tuple[Do, ...]:
        """The main one comes first, unless it has a place among the offers."""
        return (
            (self.main, *self.offers) if self.main and self.main not in self.offers else self.offers
        )


class Panel(QFrame):
    def __init__(self, actions: Mapping[Do, QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.text, self._buttons = label(role="coach", wrap=True), ButtonRow(actions)
        self.meanings = label(role="quiet", wrap=True)
        """Of the highlights that the player has not met before."""
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setAccessibleName(tr("Moves"))
        self._words = column(STRETCH, self.text, self.meanings, self.slider, STRETCH)
        self._words.setSpacing(0)
        self._layout = layout = row(self._words, self._buttons)
        layout.setContentsMargins(_LEFT, _ABOVE, _RIGHT, _ABOVE)
        self.setLayout(layout)
        self.setProperty("role", "panel")
        self.hide()

    def usual_height(self) -> int:
        self.ensurePolished()
        lines = 3 + _BUTTON_LINES if is_narrow(self) else 3
        return round(lines * self.text.fontMetrics().lineSpacing()) + 2 * _ABOVE + 2

    def tell(self, message: Message | None, meanings: str) -> None:
        if message:
            self._buttons.offer(message.buttons, message.main, message.page)
            self._buttons.setVisible(bool(message.buttons))
        self.slider.setVisible(bool(message and message.progress))
        if message and message.progress:
            with QSignalBlocker(self.slider):
                self.slider.setMaximum(message.progress[1])
                self.slider.setValue(message.progress[0])
        self.text.setText(message.text if message else "")
        self.meanings.setText(meanings)
        self.meanings.setVisible(bool(meanings))
        self.setVisible(message is not None)

    def stand_in(self, room: QRect) -> None:
        """With several buttons it has one width, so that they stay put. A long text grows up."""
        metrics, buttons = self.text.fontMetrics(), self._buttons
        texts = (self.text, self.meanings)
        stacked = is_narrow(self) and not buttons.isHidden()
        way = QBoxLayout.Direction
        self._layout.setDirection(way.TopToBottom if stacked else way.LeftToRight)
        self._layout.setSpacing(_ABOVE if stacked else _SPACING)
        letter = metrics.horizontalAdvance(_SAMPLE) / len(_SAMPLE)
        line = round(LONGEST_LINE * letter)
        width, beside, below = round(_WIDEST * letter), _LEFT + _RIGHT + 2, 0
        if buttons.isHidden():
            lengths = (each.fontMetrics().horizontalAdvance(each.text()) for each in texts)
            width = min(line, max(lengths) + 4) + beside
        elif stacked:
            below = buttons.sizeHint().height() + _ABOVE
        else:
            beside += buttons.sizeHint().width() + _SPACING
            width = line + beside if buttons.count == 1 else width
        width = min(width, room.width())
        for each in texts:
            each.setFixedWidth(max(0, min(line, width - beside)))
        heights = (each.heightForWidth(each.width()) for each in texts if each.text())
        below += 0 if self.slider.isHidden() else self.slider.sizeHint().height()
        needed = sum(heights) + below + 2 * _ABOVE + 2
        height = max(room.height(), needed)
        self.setGeometry(room.center().x() - width // 2, room.bottom() + 1 - height, width, height)
