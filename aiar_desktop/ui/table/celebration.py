"""A win: the pile unwinds into one great ring of cards, circles the table, and winds up again."""

from collections.abc import Sequence
from math import cos, degrees, sin, tau

from PySide6.QtCore import QPointF, QRectF

from aiar_desktop.ui.table.card_item import CardItem

_KEY_FRAMES = 64
_OUT, _STAGGER = 0.13, 0.17
"""Shares of the whole: one card's flight to the ring, and from the first card's to the last's."""
_SIZE = 0.68


def celebrate(pile: Sequence[CardItem], area: QRectF, milliseconds: int) -> None:
    card = pile[0].place.rect
    reach = card.height() * _SIZE / 2
    across, down = min(area.width() / 2 - reach, area.height()), area.height() / 2 - reach
    centre = area.center() - (card.center() - card.topLeft())
    for index, item in enumerate(pile):
        share = index / len(pile)
        home = item.place.rect.topLeft()
        path = []
        for frame in range(_KEY_FRAMES + 1):
            time = frame / _KEY_FRAMES
            out = _smooth(min(time - (1 - share) * _STAGGER, 1 - time - share * _STAGGER) / _OUT)
            angle = tau * (share + 0.8 * time)
            ripple = 1 - 0.05 * (1 + sin(5 * tau * share - 3 * tau * time))
            on_ring = centre + QPointF(-across * sin(angle), down * cos(angle)) * ripple
            # Whole turns are taken off so that a card never spins more than once on its way.
            turn = degrees(angle) - 360 * round(share + 0.4)
            path.append((home + (on_ring - home) * out, turn * out, 1 - (1 - _SIZE) * out))
        item.dance(path, milliseconds)


def _smooth(progress: float) -> float:
    progress = max(0.0, min(1.0, progress))
    return progress * progress * (3 - 2 * progress)
