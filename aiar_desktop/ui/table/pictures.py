"""Still pictures made from the real cards, for the dialogs."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPixmap

from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.deals import shuffled_deal
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.rules import Rules
from aiar_desktop.engine.seen import Seen
from aiar_desktop.profile.settings import Settings
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.art.drawings import blank_pixmap, smooth_painter
from aiar_desktop.ui.art.furnishings import Caption
from aiar_desktop.ui.table.layout import snap
from aiar_desktop.ui.table.shown import ShownTable

_RUN_CARD, _RUN_GAP = 52, 8


def table_picture(game: Game | Rules, width: int, look: Settings, ratio: float) -> QPixmap:
    """A game as it stands, or a fresh deal by these rules."""
    if isinstance(game, Rules):
        game = Game((shuffled_deal(game, 1),))
    table = ShownTable.of(game, Seen.of(game), {}, paused=False)
    whole = QRectF(0, 0, width, round(width * 0.54))
    layout = table.look.lay_out(table.seen, whole.adjusted(4, 4, -4, -4)).snapped(ratio)
    deck = Deck.of(look, layout.card_width, ratio)
    furniture = [
        (snap(each.rect.topLeft(), ratio), each.picture(deck))
        for each in layout.furniture
        if not (isinstance(each, Caption) or each.on_cards)  # too small to read
    ]
    cards = [
        (place.rect.topLeft(), deck.face(card) if place.face_up else deck.back())
        for card, place in sorted(table.places(layout).items(), key=lambda each: each[1].level)
    ]
    return _on_felt(whole.size(), furniture + cards, look, ratio)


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
        painter.setBrush(QColor(theme.current().felt or theme.FELTS[look.table]))
        painter.drawRoundedRect(QRectF(QPointF(), size), 6, 6)
        for corner, card in cards:
            painter.drawPixmap(corner, card)
    return pixmap
