"""Still pictures made from the real cards, for the dialogs."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPixmap

from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.deals import shuffled_deal
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.one_pile.visible import Visible
from aiar_desktop.engine.rules import Rules
from aiar_desktop.profile.settings import Settings
from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.art.drawings import blank_pixmap, smooth_painter
from aiar_desktop.ui.art.theme import FELTS
from aiar_desktop.ui.table.furniture import tray_picture
from aiar_desktop.ui.table.layouts import TableLayout

_RUN_CARD, _RUN_GAP = 52, 8


def table_picture(rules: Rules, width: int, look: Settings, ratio: float) -> QPixmap:
    """A fresh deal of this game."""
    whole = QRectF(0, 0, width, round(width * 0.54))
    layout = TableLayout(rules, whole.adjusted(4, 4, -4, -4), ratio)
    deck = Deck.of(look, layout.card.width(), ratio)
    deal = shuffled_deal(rules, 1)
    seen = Visible.of(Game((deal,)))
    cards = [(layout.tray.topLeft(), tray_picture(layout.tray.size(), deck))]
    cards += [
        (layout.in_column(index, height).topLeft(), deck.face(card) if card else deck.back())
        for index, column in enumerate(seen.columns)
        for height, card in enumerate(column)
    ]
    top = deck.face(deal.top) if deal.top else deck.pile_space()
    cards.append((layout.pile(1)[0].topLeft(), top))
    if deal.stock:
        cards.append((layout.in_stock().topLeft(), deck.back()))
    return _on_felt(whole.size(), cards, look, ratio)


def run_picture(cards: Sequence[Card], look: Settings, ratio: float) -> QPixmap:
    """These cards side by side."""
    deck = Deck.of(look, _RUN_CARD, ratio)
    pitch = _RUN_CARD + _RUN_GAP
    placed = [
        (QPointF(_RUN_GAP + pitch * at, _RUN_GAP), deck.face(card)) for at, card in enumerate(cards)
    ]
    height = placed[0][1].deviceIndependentSize().height() + 2 * _RUN_GAP
    return _on_felt(QSizeF(pitch * len(cards) + _RUN_GAP, height), placed, look, ratio)


def _on_felt(
    size: QSizeF, cards: list[tuple[QPointF, QPixmap]], look: Settings, ratio: float
) -> QPixmap:
    pixmap = blank_pixmap(size, ratio)
    with smooth_painter(pixmap) as painter:
        painter.setBrush(QColor(FELTS[look.table]))
        painter.drawRoundedRect(QRectF(QPointF(), size), 6, 6)
        for corner, card in cards:
            painter.drawPixmap(corner, card)
    return pixmap
