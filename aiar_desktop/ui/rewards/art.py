"""The pictures of medals, trophies and badges."""

from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QLabel, QWidget

from aiar_desktop.profile.statistics.achievements import Achievement, Emblem
from aiar_desktop.profile.statistics.dailies import Medal
from aiar_desktop.profile.statistics.report import Reward
from aiar_desktop.profile.statistics.stars import MOST_STARS
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.art.drawings import blank_pixmap, bold_font, drawing, smooth_painter
from aiar_desktop.ui.rewards.names import stars_meaning
from aiar_desktop.ui.text.language import trn
from aiar_desktop.ui.widgets import text_scale

_METALS = {
    Medal.GOLD: ("#fff1b0", "#f2c037", "#a8760a"),
    Medal.SILVER: ("#ffffff", "#c6ccd4", "#737c88"),
    Medal.BRONZE: ("#f8d2ac", "#cf8a4e", "#834a1e"),
}
"""Light, middle and dark. The drawings are in gold."""
_STAR_GOLD = "#e0a410"
_ENAMELS = {
    Emblem.STAR: "#1f8a5d",
    Emblem.CROWN: "#7a45b8",
    Emblem.ARROW: "#1f83a8",
    Emblem.STOPWATCH: "#2f62b8",
    Emblem.MOUNTAIN: "#4d5f80",
    Emblem.EYE: "#4a45a8",
    Emblem.TARGET: "#c02f48",
    Emblem.FLAME: "#d4581c",
    Emblem.CARDS: "#14858a",
    Emblem.CALENDAR: "#b83a80",
    Emblem.JIGSAW: "#5c8a1c",
}
_UNIT = QRectF(0, 0, 96, 96)
"""Every picture is drawn in this square, and scaled."""
_SCALLOPS, _OUTLINE_POINTS = 14, 168


class RewardPicture(QLabel):
    """It grows with the font. Words beside it say what it shows."""

    def __init__(self, side: int, reward: Reward | None = None, earned: bool = True) -> None:
        super().__init__()
        # Half as fast as the words, which need the room more.
        self._side = round(side * (1 + text_scale(self)) / 2)
        self.setFixedSize(self._side, self._side)
        self.show_reward(reward, earned)

    def show_reward(self, reward: Reward | None, earned: bool = True) -> None:
        self.clear()
        if reward:
            self.setPixmap(reward_picture(reward, self._side, self.devicePixelRatioF(), earned))


class Stars(QWidget):
    """Three stars, of which those that were earned are gold."""

    def __init__(self, side: int) -> None:
        super().__init__()
        self._stars = 0
        side = round(side * (1 + text_scale(self)) / 2)
        self.setFixedSize(MOST_STARS * side, side)

    def show_stars(self, stars: int) -> None:
        self._stars = stars
        self.setAccessibleName(trn("{n} star", "{n} stars", stars))
        self.setToolTip(stars_meaning(stars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.height()
        with QPainter(self) as painter:
            for at in range(MOST_STARS):
                colour = _STAR_GOLD if at < self._stars else theme.current().line
                drawing("rewards/star", colour).render(painter, QRectF(at * side, 0, side, side))


def reward_picture(reward: Reward, side: int, ratio: float, earned: bool = True) -> QPixmap:
    """One that is still to be earned has no colour."""
    pixmap = blank_pixmap(QSizeF(side, side), ratio)
    with smooth_painter(pixmap) as painter:
        painter.scale(side / _UNIT.width(), side / _UNIT.height())
        if isinstance(reward, Achievement):
            _paint_badge(painter, reward, earned)
        else:
            name = "medal" if isinstance(reward, Medal) else "trophy"
            metal = reward if isinstance(reward, Medal) else reward.metal
            recoloured = tuple(zip(_METALS[Medal.GOLD], _METALS[metal], strict=True))
            drawing(f"rewards/{name}", recoloured=recoloured).render(painter, _UNIT)
            if not earned:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
                painter.fillRect(_UNIT, QColor(theme.current().line))
    return pixmap


def _paint_badge(painter: QPainter, achievement: Achievement, earned: bool) -> None:
    colours, middle = theme.current(), _UNIT.center()
    light, metal, dark = _METALS[Medal.GOLD] if earned else (colours.line,) * 3
    painter.setBrush(_shaded(light, metal, dark))
    painter.drawPolygon(_rosette(middle))
    enamel = QColor(_ENAMELS[achievement.emblem])
    face = _shaded(enamel.lighter(135), enamel, enamel.darker(140))
    painter.setBrush(face if earned else QColor(colours.hover))
    painter.setPen(QPen(QColor(dark), 1.5))
    painter.drawEllipse(middle, 36, 36)
    ink, counted = "#ffffff" if earned else colours.faint, achievement.needed > 1
    place = QRectF(30, 18, 36, 36) if counted else QRectF(25, 25, 46, 46)
    drawing(f"rewards/{achievement.emblem}", ink).render(painter, place)
    if counted:
        painter.setFont(bold_font(17))
        painter.setPen(QColor(ink))
        painter.drawText(
            QRectF(0, 54, 96, 20), Qt.AlignmentFlag.AlignCenter, str(achievement.needed)
        )


def _rosette(middle: QPointF) -> QPolygonF:
    angles = (tau * step / _OUTLINE_POINTS for step in range(_OUTLINE_POINTS))
    return QPolygonF(
        [middle + QPointF(sin(a), -cos(a)) * (45 + 2 * cos(_SCALLOPS * a)) for a in angles]
    )


def _shaded(*colours: QColor | str) -> QLinearGradient:
    gradient = QLinearGradient(20, 4, 76, 92)
    for at, colour in enumerate(colours):
        gradient.setColorAt(at / (len(colours) - 1), QColor(colour))
    return gradient
