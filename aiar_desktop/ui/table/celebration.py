"""A win: the cards stream out into a carousel around the result, under a shower of suits."""

from collections.abc import Iterator, Sequence
from math import cos, pi, sin, tau
from random import Random

from PySide6.QtCore import QObject, QParallelAnimationGroup, QPointF, QPropertyAnimation, QRectF, Qt
from PySide6.QtWidgets import QGraphicsScene, QGraphicsWidget

from aiar_desktop.engine.cards import Suit
from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.table.card_item import CardItem, through
from aiar_desktop.ui.table.heights import Height

_KEY_FRAMES = 56
_OUT, _STAGGER = 0.12, 0.2
"""Shares of the whole: one card's flight to the ring, and from the first card's to the last's."""
_FAR, _NEAR = 0.5, 0.74
"""A card's size at the back of the carousel, and at the front."""
_BURSTS = ((0.16, 0.3, 0.1), (0.84, 0.3, 0.26), (0.5, 0.2, 0.44))
"""Across, down, and when."""
_SPARKS, _SPARK_LIFE, _SPARK_FRAMES = 16, 0.26, 10
_SPARK_COLOURS = ("#ffd75e", "#fffdf7", "#ff8a80", "#8fd6ff")


class Celebration(QObject):
    """The cards stay upright, so that their edges stay smooth and their faces readable."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._sparks: list[QGraphicsWidget] = []
        self._shower: QParallelAnimationGroup | None = None

    @property
    def running(self) -> bool:
        return self._shower is not None

    def begin(self, pile: Sequence[CardItem], area: QRectF, deck: Deck, milliseconds: int) -> None:
        for index, item in enumerate(pile):
            item.dance(_ride(item.place.rect, index / len(pile), area), milliseconds)
        self._shower = shower = QParallelAnimationGroup(self)
        luck = Random(len(pile))
        for across, down, when in _BURSTS:
            middle = area.topLeft() + QPointF(across * area.width(), down * area.height())
            for index in range(_SPARKS):
                angle, speed = tau * (index + luck.random()) / _SPARKS, luck.uniform(0.2, 0.4)
                push = QPointF(cos(angle), sin(angle)) * speed * area.height()
                for animation in self._spark(deck, index, middle, push, when, milliseconds):
                    shower.addAnimation(animation)
        shower.finished.connect(self.end)
        shower.start()

    def end(self) -> None:
        if self._shower:
            self._shower.stop()
            self._shower.deleteLater()
            self._shower = None
        while self._sparks:
            self._sparks.pop().deleteLater()

    def _spark(
        self, deck: Deck, index: int, start: QPointF, push: QPointF, when: float, milliseconds: int
    ) -> Iterator[QPropertyAnimation]:
        spark = QGraphicsWidget()
        spark.setOpacity(0)
        # Only an item that Qt has made can be painted without asking Python for overrides.
        spark.setFlag(QGraphicsWidget.GraphicsItemFlag.ItemHasNoContents)
        suit, colour = list(Suit)[index % len(Suit)], _SPARK_COLOURS[index // 3 % 4]
        picture = self._scene.addPixmap(deck.pip(suit, colour))
        picture.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        spark.setZValue(Height.SPARKS)
        self._scene.addItem(spark)
        picture.setParentItem(spark)
        self._sparks.append(spark)
        ages = [frame / _SPARK_FRAMES for frame in range(_SPARK_FRAMES + 1)]
        times = [0, *(when + age * _SPARK_LIFE for age in ages), 1]
        fall = QPointF(0, deck.width * 1.6)
        path = [start + push * (1 - (1 - age) ** 3) + fall * age**2 for age in ages]
        glow = [0.0, *(min(1.0, 2.5 * (1 - age)) for age in ages[1:])]
        for name, values in ((b"pos", path), (b"opacity", glow)):
            held = [values[0], *values, values[-1]]
            yield through(spark, name, milliseconds, held, times)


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
