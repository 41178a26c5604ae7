"""Cheers and the celebration of a win. They pass over the table, and clear themselves away."""

from collections.abc import Sequence
from math import cos, pi, sin, tau
from random import Random

from PySide6.QtCore import QParallelAnimationGroup, QPointF, QRectF, QSizeF, Qt, Slot
from PySide6.QtGui import QColor, QFontMetricsF, QPixmap
from PySide6.QtWidgets import QGraphicsScene, QGraphicsWidget

from aiar_desktop.engine.cards import Suit
from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.art.drawings import blank_pixmap, bold_font, smooth_painter
from aiar_desktop.ui.art.furnishings import write
from aiar_desktop.ui.look import Cheer
from aiar_desktop.ui.table.card_item import CardItem, through
from aiar_desktop.ui.table.layout import Height

_SPARKS = 16
_AGES = [frame / 10 for frame in range(11)]
_COLOURS = ("#ffd75e", "#fffdf7", "#ff8a80", "#8fd6ff")


class Shower(QParallelAnimationGroup):
    def __init__(self, scene: QGraphicsScene, deck: Deck, milliseconds: int) -> None:
        super().__init__(scene)
        self._scene, self._deck, self.milliseconds = scene, deck, milliseconds
        self._items: list[QGraphicsWidget] = []
        self._luck = Random(0)
        self.finished.connect(self.clear_away)

    def burst(self, middle: QPointF, reach: float, when: float, life: float) -> None:
        """`when` and `life` are shares of the whole time."""
        fall = QPointF(0, self._deck.width * 1.6)
        for index in range(_SPARKS):
            angle = tau * (index + self._luck.random()) / _SPARKS
            push = QPointF(cos(angle), sin(angle)) * reach * self._luck.uniform(0.5, 1)
            path = [middle + push * (1 - (1 - age) ** 3) + fall * age**2 for age in _AGES]
            pip = self._deck.pip(list(Suit)[index % len(Suit)], _COLOURS[index // 3 % 4])
            self._add(pip, path, when, life)

    def cheer(self, cheer: Cheer, lay_at: QRectF, lands: QRectF, within: QRectF) -> None:
        width = self._deck.width
        if cheer.grand:
            self.burst(lay_at.center(), 1.8 * width, 0.05, 0.9)
            self._rise(cheer.text, lay_at.center(), 0.26 * width, within)
        else:
            self._rise(cheer.text, QPointF(lands.center().x(), lands.top()), 0.18 * width, within)

    def _rise(self, text: str, middle: QPointF, pixels: float, within: QRectF) -> None:
        label = _label(text, pixels, self._deck.ratio)
        half = label.deviceIndependentSize().width() / 2
        across = max(within.left() + half, min(middle.x(), within.right() - half))
        path = [QPointF(across, middle.y() - 1.5 * pixels * (1 - (1 - age) ** 2)) for age in _AGES]
        self._add(label, path, 0.01, 0.98)

    @Slot()
    def clear_away(self) -> None:
        self.stop()
        self.deleteLater()
        while self._items:
            self._items.pop().deleteLater()

    def _add(self, pixmap: QPixmap, path: Sequence[QPointF], when: float, life: float) -> None:
        item = QGraphicsWidget()
        item.setOpacity(0)
        item.setZValue(Height.SPARKS)
        # Only an item that Qt has made can be painted without asking Python for overrides.
        item.setFlag(QGraphicsWidget.GraphicsItemFlag.ItemHasNoContents)
        picture = self._scene.addPixmap(pixmap)
        picture.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        picture.setOffset(-QRectF(QPointF(), pixmap.deviceIndependentSize()).center())
        self._scene.addItem(item)
        picture.setParentItem(item)
        self._items.append(item)
        times = [0, *(when + age * life for age in _AGES), 1]
        glow = [0.0, *(min(1.0, 2.5 * (1 - age)) for age in _AGES[1:])]
        for name, values in ((b"pos", path), (b"opacity", glow)):
            held = [values[0], *values, values[-1]]
            self.addAnimation(through(item, name, self.milliseconds, held, times))


def _label(text: str, pixels: float, ratio: float) -> QPixmap:
    font = bold_font(pixels)
    size = QSizeF(QFontMetricsF(font).horizontalAdvance(text) + 1.4 * pixels, 1.7 * pixels)
    pixmap, whole = blank_pixmap(size, ratio), QRectF(QPointF(), size)
    with smooth_painter(pixmap) as painter:
        painter.setBrush(QColor(_COLOURS[0]))
        painter.drawRoundedRect(whole, size.height() / 2, size.height() / 2)
        write(painter, whole, text, pixels, "#2a2100")
    return pixmap


_KEY_FRAMES = 56
_OUT, _STAGGER = 0.12, 0.2
"""Shares of the whole: one card's flight to the ring, and from the first card's to the last's."""
_FAR, _NEAR = 0.5, 0.74
"""A card's size at the back of the carousel, and at the front."""
_BURSTS = ((0.16, 0.3, 0.1), (0.84, 0.3, 0.26), (0.5, 0.2, 0.44))
"""Across, down, and when."""
_SPARK_LIFE = 0.26


def celebrate(shower: Shower, pile: Sequence[CardItem], area: QRectF) -> None:
    """The cards stream out into a carousel. They stay upright, so that they can be read."""
    for index, item in enumerate(pile):
        item.dance(_ride(item.place.rect, index / len(pile), area), shower.milliseconds)
    for across, down, when in _BURSTS:
        middle = area.topLeft() + QPointF(across * area.width(), down * area.height())
        shower.burst(middle, 0.4 * area.height(), when, _SPARK_LIFE)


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
