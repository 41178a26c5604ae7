"""In hindsight, the stock as the solver knows it."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from aiar_desktop.engine.cards import Card, Suit
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.odds.score_chart import strip_size
from aiar_desktop.ui.text.language import tr

_RED = (Suit.HEARTS, Suit.DIAMONDS)
_GAP = 3


class HiddenCards(QWidget):
    """As tall as the chart whose place it takes, so that the table stays put."""

    def __init__(self) -> None:
        super().__init__(focusPolicy=Qt.FocusPolicy.TabFocus)
        self.labels: dict[Card, str] = {}
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_stock(self, stock: Mapping[Card, tuple[str, str]]) -> None:
        """Each card has its label and its name."""
        if [*stock] != [*self.labels] or not self.accessibleName():
            self.labels = {card: label for card, (label, _) in stock.items()}
            names = ", ".join(name for _, name in stock.values())
            self.setAccessibleName(f"{self._title()} {names}")
            self.update()

    def sizeHint(self) -> QSize:
        return strip_size(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, metrics = theme.current(), self.fontMetrics()
        roomy, top = metrics.horizontalAdvance("10♥") + 5 * _GAP, metrics.height() + _GAP
        step = min(roomy, self.width() / max(1, len(self.labels)))
        stacked = self.height() - top > 2 * metrics.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawText(0, metrics.ascent(), self._title())
            for at, (card, label) in enumerate(self.labels.items()):
                tile = QRectF(at * step + 0.5, top + 0.5, step - _GAP, self.height() - top - 2)
                painter.setPen(QColor(colours.text if self.hasFocus() else colours.line))
                painter.setBrush(QColor(colours.window))
                painter.drawRoundedRect(tile, 4, 4)
                painter.setPen(QColor(colours.bad if card.suit in _RED else colours.text))
                centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
                painter.drawText(tile, centred, f"{label[:-1]}\n{label[-1]}" if stacked else label)

    def _title(self) -> str:
        if self.labels:
            return tr("Hindsight knows the stock, from the next card on:")
        return tr("No card of the stock is hidden now.")
