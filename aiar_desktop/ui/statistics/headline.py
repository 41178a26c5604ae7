"""One figure that stands out, beside an emblem in a ring."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QWidget

from aiar_desktop.profile.statistics.achievements import Emblem
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.art.drawings import drawing, smooth_painter
from aiar_desktop.ui.widgets import STRETCH, column, label, row

HEADLINE_WIDTH = 230
_RING_SIDE, _RING_WIDTH = 62, 7
_FULL_TURN = 360 * 16
"""Qt counts sixteenths of a degree."""


class _Ring(QWidget):
    """An emblem, in a ring that fills."""

    def __init__(self, emblem: Emblem) -> None:
        super().__init__()
        self._emblem = emblem
        self.share: float | None = None
        self.setFixedSize(_RING_SIDE, _RING_SIDE)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, inset = theme.current(), _RING_WIDTH / 2 + 1
        ring = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        with smooth_painter(self) as painter:
            if self.share is None:
                painter.setBrush(QColor(colours.window))
                painter.drawEllipse(QRectF(self.rect()).adjusted(1, 1, -1, -1))
            else:
                for colour, share in ((colours.hover, 1), (colours.accent, self.share)):
                    painter.setPen(QPen(QColor(colour), _RING_WIDTH, c=Qt.PenCapStyle.RoundCap))
                    painter.drawArc(ring, _FULL_TURN // 4, -round(_FULL_TURN * share))
            emblem = drawing(f"rewards/{self._emblem}", colours.accent)
            emblem.render(painter, ring.adjusted(12, 12, -12, -12))


class Headline(QFrame):
    def __init__(self, emblem: Emblem) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a screen reader can come to it
        self._ring, self._figure = _Ring(emblem), label(role="figure")
        self._title, self._detail = label(role="heading", wrap=True), label(role="quiet", wrap=True)
        words = column(STRETCH, self._figure, self._title, self._detail, STRETCH)
        words.setSpacing(0)
        self.setLayout(layout := row(self._ring, words))
        layout.setSpacing(12)
        self.setProperty("role", "tile")

    def tell(self, title: str, figure: str, detail: str, share: float | None = None) -> None:
        self._title.setText(title)
        self._figure.setText(figure)
        self._detail.setText(detail)
        self._detail.setVisible(bool(detail))
        self.setAccessibleName(f"{title}: {figure}. {detail}".strip())
        self._ring.share = share
        self._ring.update()
