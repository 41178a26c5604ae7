"""The cloth: lit from above, with a fine grain."""

from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap, QRadialGradient, QTransform

from aiar_desktop.profile.settings import Colour
from aiar_desktop.ui.art.theme import FELTS

_TILE = 128


def felt(colour: Colour, size: QSize, ratio: float) -> QBrush:
    """Painted once, so that a frame only has to copy it."""
    pixmap = QPixmap(size.expandedTo(QSize(1, 1)) * ratio)  # opaque, so nothing is blended
    pixmap.setDevicePixelRatio(ratio)
    whole = QRectF(QPointF(), pixmap.deviceIndependentSize())
    light = QRadialGradient(QPointF(0.5, 0.38), 0.8)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    middle = QColor(FELTS[colour])
    for stop, shade in ((0, middle.lighter(112)), (0.45, middle), (1, middle.darker(185))):
        light.setColorAt(stop, shade)
    grain = QBrush(_grain())
    grain.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    with QPainter(pixmap) as painter:
        painter.fillRect(whole, light)
        painter.setOpacity(0.035)
        painter.fillRect(whole, grain)
    return QBrush(pixmap)


@cache
def _grain() -> QImage:
    noise = Random(0).randbytes(_TILE * _TILE)
    image = QImage(noise, _TILE, _TILE, QImage.Format.Format_Grayscale8)
    return image.convertToFormat(QImage.Format.Format_RGB32)
