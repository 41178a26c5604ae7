"""Colours, and the light and dark look of the widgets."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication

from aiar_desktop.files import resource
from aiar_desktop.profile.settings import Colour, Scheme

FELTS = {
    Colour.GREEN: "#1c7350",
    Colour.BLUE: "#215a8c",
    Colour.RED: "#7d2a38",
    Colour.SLATE: "#414a57",
}
BACKS = {
    Colour.GREEN: "#1b5e45",
    Colour.BLUE: "#24407e",
    Colour.RED: "#97222f",
    Colour.SLATE: "#30343f",
}
_LARGER = {"felt": 1.3, "coach": 1.3, "figure": 1.6, "title": 2.0}


class Theme(NamedTuple):
    window: str
    card: str
    """Panels, fields and tables."""
    hover: str
    line: str
    text: str
    quiet: str
    faint: str
    accent: str
    on_accent: str
    bad: str
    aside: str
    """For what stands apart: a side line, or a reward."""


LIGHT = Theme(
    window="#f4f3ef", card="#ffffff", hover="#e6e5df", line="#cfcdc5", text="#1f2226",
    quiet="#5c6168", faint="#a2a5a8", accent="#17704c", on_accent="#ffffff", bad="#c02634",
    aside="#fdf0c8",
)  # fmt: skip
DARK = Theme(
    window="#202327", card="#2b2f35", hover="#3a3f47", line="#4a5059", text="#eceef0",
    quiet="#aab0b8", faint="#6d737b", accent="#5ccb98", on_accent="#0d2118", bad="#ff7d87",
    aside="#51452a",
)  # fmt: skip


def current() -> Theme:
    return DARK if QApplication.palette().window().color() == QColor(DARK.window) else LIGHT


def apply(scheme: Scheme, app: QApplication) -> None:
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = system_is_dark if scheme is Scheme.SYSTEM else scheme is Scheme.DARK
    theme = DARK if dark else LIGHT
    if app.styleSheet() and theme is current():
        return
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.card), QColor(theme.window))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (theme.card, (role.Base, role.ToolTipBase)),
        (theme.window, (role.AlternateBase,)),
        (theme.text, texts),
        (theme.quiet, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Accent, role.Link)),
        (theme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faint))
    app.setPalette(palette)
    sheet = resource("style.qss").read_text(encoding="utf-8")
    tick = resource("icons", "tick.png").as_posix()
    for name, value in (*theme._asdict().items(), ("tick", tick)):
        sheet = sheet.replace(f"@{name}", value)
    app.setStyleSheet(sheet + font_sizes())


def font_sizes(growth: float = 1) -> str:
    """Rules for a style sheet, in proportion to the system's font."""
    points = QFontInfo(QApplication.font()).pointSizeF() * growth
    sizes = {f'QLabel[role="{role}"]': points * larger for role, larger in _LARGER.items()}
    if growth != 1:
        sizes = {"QWidget": points} | sizes
    return "".join(f"{each} {{ font-size: {size:.1f}pt; }}\n" for each, size in sizes.items())
