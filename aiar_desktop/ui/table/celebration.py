"""A win: the cards stream out into a carousel around the result, under a shower of suits."""

from collections.abc import Sequence
from math import cos, pi, sin, tau

from PySide6.QtCore import QObject, QPointF, QRectF, Slot
from PySide6.QtWidgets import QGraphicsScene

from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.table.card_item import CardItem
from aiar_desktop.ui.table.shower import Shower

_KEY_FRAMES = 56
_OUT, _STAGGER = 0.12, 0.2
"""Shares of the whole: one card's flight to the ring, and from the first card's to the last's."""
_FAR, _NEAR = 0.5, 0.74
"""A card's size at the back of the carousel, and at the front."""
_BURSTS = ((0.16, 0.3, 0.1), (0.84, 0.3, 0.26), (0.5, 0.2, 0.44))
"""Across, down, and when."""
_SPARK_LIFE = 0.26


class Celebration(QObject):
    """The cards stay upright, so that their edges stay smooth and their faces readable."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._shower: Shower | None = None

    @property
    def running(self) -> bool:
        return self._shower is not None

    def begin(self, pile: Sequence[CardItem], area: QRectF, deck: Deck, milliseconds: int) -> None:
        for index, item in enumerate(pile):
            item.dance(_ride(item.place.rect, index / len(pile), area), milliseconds)
        self._shower = shower = Shower(self._scene, deck, milliseconds)
        for across, down, when in _BURSTS:
            middle = area.topLeft() + QPointF(across * area.width(), down * area.height())
            shower.burst(middle, 0.4 * area.height(), when, _SPARK_LIFE)
        shower.finished.connect(self.end)
        shower.start()

    @Slot()
    def end(self) -> None:
        if self._shower:
            self._shower.clear_away()
            self._shower = None


def _ride(card: QRectF, share: float, area: QRectF) -> list[tuple[QPointF, float]]:
    """The places and sizes of the card that is so far along the pile."""
    across = min(area.width() / 2 - card.width() * _NEAR / 2, 1.1 * area.height())
    down = area.height() / 2 - card.height() * _NEAR * 0.6
    centre = area.center() - (card.center() - card.topLeft())
    path = []
    for frame in range(_KEY_FRAMES + 1):
        time = frame / _KEY_FRAMES
        out = _smooth(min(time - (1 - share) * _STAGGER, 1 - time - share * _STAGGER) / _OUT)
        angle = -tau * (share + 0.9 * time)
        hop = max(0.0, sin(3 * tau * share + 3 * tau * time)) ** 2 * 0.16 * card.height()
        on_ring = centre + QPointF(-across * sin(angle), down * cos(angle) - hop)
        arc = QPointF(0, -0.5 * card.height() * sin(pi * out))
        size = _FAR + (_NEAR - _FAR) * (1 + cos(angle)) / 2
        path.append((card.topLeft() + (on_ring - card.topLeft()) * out + arc, 1 - (1 - size) * out))
    return path


def _smooth(progress: float) -> float:
    progress = max(0.0, min(1.0, progress))
    return progress * progress * (3 - 2 * progress)
