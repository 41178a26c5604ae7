"""Small makers of widgets, so that the same thing looks and behaves the same everywhere."""

from collections.abc import Callable
from math import sqrt
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDialog

STRETCH = None
"""Among the parts of a row or column, takes up the spare room."""

_USUAL_LINE = 16
_NARROW = 900

_Part = QWidget | QLayout | None


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Always plain text, whoever wrote it. Roles are styled in resources/style.qss."""
    result = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setProperty("role", role)
    return result


def button(text: str, then: Callable[[], object], role: str = "") -> QPushButton:
    result = QPushButton(text, autoDefault=False)
    result.setProperty("role", role)
    result.clicked.connect(then)
    return result


def row(*parts: _Part) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts)


def column(*parts: _Part) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts)


def frame(role: str, layout: QLayout) -> QFrame:
    result = QFrame()
    result.setProperty("role", role)
    result.setLayout(layout)
    return result


def empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            empty(inner)


def repolish(widget: QWidget) -> None:
    """Have the style sheet notice a changed property."""
    widget.style().unpolish(widget)
    widget.style().polish(widget)


def text_scale(widget: QWidget) -> float:
    """How much larger than usual the system's font is."""
    return max(1, widget.fontMetrics().height() / _USUAL_LINE)


def is_narrow(widget: QWidget) -> bool:
    """Whether its window needs things one above another that usually stand side by side."""
    return widget.window().width() < _NARROW * sqrt(text_scale(widget))


def open_once(dialog: "QDialog") -> None:
    """Open without a nested event loop, and free the dialog when it closes.

    It is no wider than its window, which may be tiled to half of a small screen.
    """
    if (parent := dialog.parentWidget()) and dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):
        dialog.resize(min(dialog.width(), parent.window().width()), dialog.height())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def _filled(layout: QBoxLayout, parts: tuple[_Part, ...]) -> QBoxLayout:
    for part in parts:
        if part is STRETCH:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        elif part:
            layout.addWidget(part)
    return layout
