"""Colours, and the light, dark and high-contrast looks of the widgets."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication

from aiar_desktop.files import resource
from aiar_desktop.profile.settings import Colour, Scheme
from aiar_desktop.ui.art import system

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
_LARGER = {"felt": 1.3, "coach": 1.3, "supposition": 1.3, "figure": 1.6, "title": 2.0}
_OUTLINES = """
QLineEdit, QComboBox { border: 1px solid @text; padding: 2px; }
QSlider::groove:horizontal { height: 4px; background: @line; }
QSlider::handle:horizontal { width: 14px; margin: -7px 0; background: @text; }
QSlider::handle:horizontal:focus { background: @accent; }
"""
"""For high contrast. Fusion's own are a shade of the window, and are lost on black."""


class Colours(NamedTuple):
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
    felt: str = ""
    """In high contrast, the plain colour of the table."""


LIGHT = Colours(
    window="#f4f3ef", card="#ffffff", hover="#e6e5df", line="#cfcdc5", text="#1f2226",
    quiet="#5c6168", faint="#a2a5a8", accent="#17704c", on_accent="#ffffff", bad="#c02634",
    aside="#fdf0c8",
)  # fmt: skip
DARK = Colours(
    window="#202327", card="#2b2f35", hover="#3a3f47", line="#4a5059", text="#eceef0",
    quiet="#aab0b8", faint="#6d737b", accent="#5ccb98", on_accent="#0d2118", bad="#ff7d87",
    aside="#51452a",
)  # fmt: skip


_current = LIGHT


def current() -> Colours:
    return _current


def apply(scheme: Scheme, app: QApplication) -> None:
    global _current
    if scheme is Scheme.SYSTEM and system.has_high_contrast():
        app.setPalette(QPalette())  # which gives the system's back
        theme = _high_contrast(app.palette())
    else:
        system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
        dark = system_is_dark if scheme is Scheme.SYSTEM else scheme is Scheme.DARK
        theme = DARK if dark else LIGHT
        app.setPalette(_palette(theme))
    if theme != current() or not app.styleSheet():
        _current = theme
        sheet = resource("style.qss").read_text(encoding="utf-8")
        sheet += _OUTLINES if theme.felt else ""
        tick = resource("icons", "tick.png").as_posix()
        for name, value in (*theme._asdict().items(), ("tick", tick)):
            sheet = sheet.replace(f"@{name}", value)
        app.setStyleSheet(sheet + font_sizes())


def _high_contrast(palette: QPalette) -> Colours:
    active, role = QPalette.ColorGroup.Active, QPalette.ColorRole
    window, text = palette.color(active, role.Window), palette.color(active, role.WindowText)

    def mixed(share_of_text: float) -> str:
        pairs = (
            (window.red(), text.red()),
            (window.green(), text.green()),
            (window.blue(), text.blue()),
        )
        return QColor(*(round(a + (b - a) * share_of_text) for a, b in pairs)).name()

    dark = window.lightness() < text.lightness()
    return Colours(
        window=window.name(), card=window.name(), hover=mixed(0.18), line=mixed(0.55),
        text=text.name(), quiet=text.name(), faint=mixed(0.55),
        accent=palette.color(active, role.Highlight).name(),
        on_accent=palette.color(active, role.HighlightedText).name(),
        bad=(DARK if dark else LIGHT).bad, aside=mixed(0.18),
        felt=(window if dark else text).name(),
    )  # fmt: skip


def _palette(theme: Colours) -> QPalette:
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
    return palette


def font_sizes(growth: float = 1) -> str:
    """Rules for a style sheet, in proportion to the system's font."""
    points = QFontInfo(QApplication.font()).pointSizeF() * growth
    sizes = {f'QLabel[role="{role}"]': points * larger for role, larger in _LARGER.items()}
    if growth != 1:
        sizes = {"QWidget": points} | sizes
    return "".join(f"{each} {{ font-size: {size:.1f}pt; }}\n" for each, size in sizes.items())
