"""The medals' pictures and names."""

from PySide6.QtGui import QPixmap
from PySide6.QtSvg import QSvgRenderer

from aiar_desktop.profile.statistics.dailies import Medal
from aiar_desktop.ui.art.drawings import drawing, rendered
from aiar_desktop.ui.text.language import tr


def medal_name(medal: Medal) -> str:
    return {Medal.GOLD: tr("Gold"), Medal.SILVER: tr("Silver"), Medal.BRONZE: tr("Bronze")}[medal]


def medal_drawing(medal: Medal) -> QSvgRenderer:
    return drawing(f"icons/medal-{medal}")


def medal_picture(medal: Medal, side: int, ratio: float) -> QPixmap:
    return rendered(f"medal-{medal}", side, ratio=ratio)
