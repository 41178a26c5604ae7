"""One card in the scene.

Nothing here overrides a Qt virtual or runs in a frame: a frame that had to enter Python would wait
for the solver's thread to let go of the interpreter.
"""

from collections import deque
from collections.abc import Iterable, Sequence

from PySide6.QtCore import (
    QAbstractAnimation,
    QEasingCurve,
    QObject,
    QParallelAnimationGroup,
    QPointF,
    QPropertyAnimation,
    QRectF,
    QSequentialAnimationGroup,
    Qt,
    QTimer,
    Slot,
)
from PySide6.QtGui import QPixmap, QVector3D
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScale, QGraphicsWidget

from aiar_desktop.engine.cards import Card
from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.table.layout import Height, Place

_LIFT = 1.07


class CardItem(QGraphicsWidget):
    """Has at most one animation, which may be cut short at any moment."""

    def __init__(self, card: Card, deck: Deck) -> None:
        super().__init__()
        self.card = card
        self.place = Place(QRectF(), 0)
        self.face_up = True
        self._deck = deck
        self._lit: QPixmap | None = None
        self._animation: QAbstractAnimation | None = None
        self._shadow, self._picture, self._highlight = (QGraphicsPixmapItem(self) for _ in range(3))
        for layer in (self._shadow, self._picture, self._highlight):
            layer.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            layer.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._flip: QGraphicsScale | None = None
        """Made at the first turning over, which most cards never come to."""
        # The commonest motion is kept for life: making or freeing an animation enters Python often.
        self._glide = QSequentialAnimationGroup(self)
        self._wait = self._glide.addPause(0)
        self._travel = _eased(self, b"pos", 0, QPointF())
        self._glide.addAnimation(self._travel)
        self._glide.finished.connect(self.settle)
        self._glide.finished.connect(self.show_side)  # on a busy machine, FacePainter lags behind

    @property
    def moving(self) -> bool:
        return self._animation is not None

    def dress(self, deck: Deck) -> None:
        """It shows the new deck's back until `show_side` is called.

        It keeps its middle and its size on the screen, to grow from there when it next moves.
        """
        growth, old_middle = (
            deck.width / (self._deck.width or deck.width),
            self.transformOriginPoint(),
        )
        self._stop()
        self._deck = deck
        self._shadow.setPixmap(deck.shadow())
        self._highlight.setOffset(deck.margin)
        self._shadow.setOffset(deck.margin)
        middle = QRectF(QPointF(), deck.back().deviceIndependentSize()).center()
        self.setTransformOriginPoint(middle)
        self.setPos(self.pos() + old_middle - middle)
        self.setScale(self.scale() / growth)
        self._picture.setPixmap(deck.back())

    @Slot()
    def show_side(self) -> None:
        self._picture.setPixmap(self._deck.face(self.card) if self.face_up else self._deck.back())

    def show_highlight(self, picture: QPixmap | None) -> None:
        if picture is not self._lit:
            self._lit = picture
            self._highlight.setPixmap(QPixmap() if picture is None else picture)

    def go(self, place: Place, milliseconds: int, delay: int = 0, then_shake: int = 0) -> None:
        """Travel from wherever the card is now."""
        self._stop()
        self.place = place
        if not milliseconds:
            self.settle()
            return
        # Those that wait in one stack would blacken its edge.
        self._shadow.setVisible(not (delay or place.buried))
        self.setZValue(Height.IN_THE_AIR + place.level)
        if then_shake or place.face_up != self.face_up or self.scale() != 1:
            self._run(self._flying(milliseconds, then_shake))
            return
        self._wait.setDuration(delay)
        self._travel.setDuration(milliseconds)
        self._travel.setStartValue(self.pos())
        self._travel.setEndValue(place.rect.topLeft())
        self._animation = self._glide
        self._glide.start()

    def shake(self, milliseconds: int) -> None:
        self.settle()
        if milliseconds:
            self._run(self._shaking(milliseconds))

    def dance(self, path: Sequence[tuple[QPointF, float]], milliseconds: int) -> None:
        """Pass through these places and sizes, evenly spaced in time, and come home."""
        self._stop()
        dance = QParallelAnimationGroup()
        for name, values in zip((b"pos", b"scale"), zip(*path, strict=True), strict=True):
            dance.addAnimation(through(self, name, milliseconds, values))
        self.setZValue(Height.IN_THE_AIR + self.place.level)
        self._shadow.hide()
        self._run(dance)

    def lift(self) -> None:
        self.settle()
        self.setZValue(Height.IN_THE_HAND + self.place.level)
        self.setScale(_LIFT)
        self._shadow.setPos(self._deck.margin / -2)

    @Slot()
    def settle(self) -> None:
        """Be exactly at `place`, now."""
        self._stop()
        self.setPos(self.place.rect.topLeft())
        self.setZValue(self.place.level)
        self.setScale(1)
        self._shadow.setVisible(not self.place.buried)
        if self.face_up != self.place.face_up:
            self._turn_over()

    def _turn_over(self) -> None:
        self.face_up = self.place.face_up
        self.show_side()

    def _flying(self, milliseconds: int, then_shake: int) -> QAbstractAnimation:
        flight = QParallelAnimationGroup()
        for name, end in ((b"pos", self.place.rect.topLeft()), (b"scale", 1.0)):
            flight.addAnimation(_eased(self, name, milliseconds, end))
        if self.place.face_up != self.face_up:
            flight.addAnimation(self._flipping(milliseconds))
        steps = QSequentialAnimationGroup()
        steps.addAnimation(flight)
        if then_shake:
            steps.addAnimation(self._shaking(then_shake))
        return steps

    def _flipping(self, milliseconds: int) -> QAbstractAnimation:
        if not self._flip:
            self._flip = QGraphicsScale(self)
            self.setTransformations([self._flip])
        self._flip.setOrigin(QVector3D(self.transformOriginPoint()))
        closing = through(self._flip, b"xScale", milliseconds // 2, (1.0, 0.0))
        closing.finished.connect(self._turn_over)
        flip = QSequentialAnimationGroup()
        flip.addAnimation(closing)
        flip.addAnimation(through(self._flip, b"xScale", milliseconds // 2, (0.0, 1.0)))
        return flip

    def _shaking(self, milliseconds: int) -> QAbstractAnimation:
        home, reach = self.place.rect.topLeft(), QPointF(self.place.rect.width() / 14, 0)
        swings = [home + reach * swing for swing in (0, -1, 1, -0.7, 0.5, -0.25, 0)]
        return through(self, b"pos", milliseconds, swings)

    def _run(self, animation: QAbstractAnimation) -> None:
        self._animation = animation
        animation.setParent(self)
        animation.finished.connect(self.settle)
        animation.start()

    def _stop(self) -> None:
        if self._animation:
            self._animation.stop()
            if self._animation is not self._glide:
                self._animation.deleteLater()
            self._animation = None
        if self._flip:
            self._flip.setXScale(1)
        self._shadow.setPos(0, 0)


class FacePainter(QObject):
    """Painting a new deck's faces takes longer than a frame, so the table waits for few."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[CardItem] = deque()
        self._when_idle = QTimer(self, interval=0)
        self._when_idle.timeout.connect(self._paint_next)

    def paint(self, items: Iterable[CardItem]) -> None:
        """At once, but for the cards that lie exactly under another, as in a stack being dealt."""
        upwards = sorted(items, key=lambda item: (item.isVisible(), item.zValue()))
        on_top = set({(item.x(), item.y()): item for item in upwards}.values())
        for item in on_top:
            item.show_side()
        self._waiting.extend(item for item in upwards if item not in on_top)
        self._when_idle.start()

    def _paint_next(self) -> None:
        if self._waiting:
            self._waiting.popleft().show_side()
        else:
            self._when_idle.stop()


def _eased(target: QObject, name: bytes, milliseconds: int, end: object) -> QPropertyAnimation:
    animation = QPropertyAnimation(target, name)
    animation.setDuration(milliseconds)
    animation.setEasingCurve(QEasingCurve.Type.OutCubic)
    animation.setEndValue(end)
    return animation


def through(
    target: QObject,
    name: bytes,
    milliseconds: int,
    values: Sequence[object],
    times: Sequence[float] = (),
) -> QPropertyAnimation:
    """Evenly spaced, unless `times` gives each value's share of the whole."""
    animation = QPropertyAnimation(target, name)
    animation.setDuration(milliseconds)
    for index, value in enumerate(values):
        animation.setKeyValueAt(times[index] if times else index / (len(values) - 1), value)
    return animation
