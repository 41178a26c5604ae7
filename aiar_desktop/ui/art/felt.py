"""What the cards lie on. It is always dark enough for pale words to be read on it."""

from functools import cache, lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap, QRadialGradient, QTransform

from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.settings import Settings
from aiar_desktop.ui.art import theme

_TILE = 128
_BRIGHTEST = "#6b6b6b"
"""What becomes of white in the player's picture. Captions have a contrast of 4.8 with it."""


def felt(settings: Settings, size: QSize, ratio: float) -> QBrush:
    """Painted once, so that a frame only has to copy it."""
    if plain := theme.current().felt:
        return QBrush(QColor(plain))
    pixmap = QPixmap(size.expandedTo(QSize(1, 1)) * ratio)  # opaque, so nothing is blended
    pixmap.setDevicePixelRatio(ratio)
    whole, picture = QRectF(QPointF(), pixmap.deviceIndependentSize()), _picture(settings.picture)
    with QPainter(pixmap) as painter:
        if picture.isNull():
            _paint_cloth(painter, whole, QColor(theme.FELTS[settings.table]), ratio)
        else:
            fitted = whole.size().scaled(QSizeF(picture.size()), Qt.AspectRatioMode.KeepAspectRatio)
            part = QRectF(QPointF(), fitted)
            part.moveCenter(QRectF(picture.rect()).center())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(whole, picture, part)
    return QBrush(pixmap)


def _paint_cloth(painter: QPainter, whole: QRectF, colour: QColor, ratio: float) -> None:
    """Lit from above, with a fine grain."""
    light = QRadialGradient(QPointF(0.5, 0.38), 0.8)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for stop, shade in ((0, colour.lighter(112)), (0.45, colour), (1, colour.darker(185))):
        light.setColorAt(stop, shade)
    grain = QBrush(_grain())
    grain.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    painter.fillRect(whole, light)
    painter.setOpacity(0.035)
    painter.fillRect(whole, grain)


@lru_cache(maxsize=1)
def _picture(stamp: str) -> QImage:
    """Null if there is none. Bright parts are dimmed most, so that dark ones keep their detail."""
    picture = QImage(str(Folders.of_user().picture)) if stamp else QImage()
    if picture.isNull():
        return picture
    dimmed = picture.convertToFormat(QImage.Format.Format_RGB32).copy()
    with QPainter(dimmed) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Screen)
        painter.drawImage(0, 0, picture)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        painter.fillRect(dimmed.rect(), QColor(_BRIGHTEST))
    return dimmed


@cache
def _grain() -> QImage:
    noise = Random(0).randbytes(_TILE * _TILE)
    image = QImage(noise, _TILE, _TILE, QImage.Format.Format_Grayscale8)
    return image.convertToFormat(QImage.Format.Format_RGB32)
