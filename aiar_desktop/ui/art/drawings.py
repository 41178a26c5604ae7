"""The shipped SVG drawings, in any colour."""

from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QByteArray, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QGuiApplication,
    QIcon,
    QPaintDevice,
    QPainter,
    QPixmap,
)
from PySide6.QtSvg import QSvgRenderer

from aiar_desktop.files import resource


def icon_side() -> int:
    """It follows the system's font."""
    return max(20, round(1.15 * QFontMetrics(QGuiApplication.font()).height()))


@cache
def drawing(
    name: str, colour: str = "#000000", recoloured: tuple[tuple[str, str], ...] = ()
) -> QSvgRenderer:
    """`name` is a path within the resources, less its ending. `colour` is its `currentColor`."""
    source = resource(f"{name}.svg").read_bytes()
    for old, new in recoloured:
        source = source.replace(old.encode(), new.encode())
    source = source.replace(b'color="#000000"', f'color="{colour}"'.encode(), 1)
    return QSvgRenderer(QByteArray(source))


def blank_pixmap(size: QSizeF, ratio: float) -> QPixmap:
    """Transparent, with one pixel for each of the screen's."""
    pixmap = QPixmap((size * ratio).toSize())
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def smooth_painter(device: QPaintDevice) -> QPainter:
    """It starts with no pen."""
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    return painter


def bold_font(pixels: float) -> QFont:
    font = QFont()
    font.setBold(True)
    font.setPixelSize(max(1, round(pixels)))
    return font


def rendered(name: str, side: int, colour: str = "#000000", ratio: float = 1) -> QPixmap:
    pixmap = blank_pixmap(QSizeF(side, side), ratio)
    with smooth_painter(pixmap) as painter:
        drawing(f"icons/{name}", colour).render(painter, QRectF(0, 0, side, side))
    return pixmap


def icon(
    name: str, colour: str = "#000000", disabled: str = "", sizes: Iterable[int] = ()
) -> QIcon:
    """Without `sizes`, a button's icon for the pixels of each screen."""
    screens = QGuiApplication.screens()
    result = QIcon()
    for side in sizes or {round(icon_side() * screen.devicePixelRatio()) for screen in screens}:
        pixmap = rendered(name, side, colour)
        result.addPixmap(pixmap)
        if disabled:
            with smooth_painter(pixmap) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
                painter.fillRect(pixmap.rect(), QColor(disabled))
            result.addPixmap(pixmap, QIcon.Mode.Disabled)
    return result
