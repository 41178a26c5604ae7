"""Small makers of widgets, so that the same thing looks and behaves the same everywhere."""

from collections.abc import Callable, Mapping
from math import sqrt

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QBoxLayout,
    QComboBox,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSlider,
    QVBoxLayout,
    QWidget,
)

STRETCH = None
"""Among the parts of a row or column, takes up the spare room."""

_USUAL_LINE = 16
_NARROW = 900
_MOST_OF_THE_SCREEN = 0.92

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


def choice_box(name: str, choices: Mapping[str, str]) -> QComboBox:
    """`choices` has each item's text by its data."""
    box = QComboBox()
    box.setAccessibleName(name)
    for value, text in choices.items():
        box.addItem(text, value)
    return box


def row(*parts: _Part) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts)


def column(*parts: _Part) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts)


def frame(role: str, layout: QLayout) -> QFrame:
    result = QFrame()
    result.setProperty("role", role)
    result.setLayout(layout)
    return result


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


class _WheelGuard(QObject):
    """Over a box that has no focus, the wheel scrolls the page and changes no value."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and watched is not QApplication.focusWidget():
            event.ignore()
            return True
        return False


def fit_on_screen(dialog: QDialog, layout: QLayout, width: int = 0, height: int = 0) -> None:
    """Size it for the system's font. If the screen is too small for that, it scrolls."""
    content = QWidget()
    content.setLayout(layout)
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    outer = column(area)
    outer.setContentsMargins(0, 0, 0, 0)
    dialog.setLayout(outer)
    guard = _WheelGuard(content)
    for child in content.findChildren(QWidget):
        if isinstance(child, QComboBox | QSlider | QAbstractSpinBox):
            child.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # which the wheel does not give
            child.installEventFilter(guard)
    content.ensurePolished()
    wanted = (QSize(width, height) * text_scale(dialog)).expandedTo(content.minimumSizeHint())
    if not height:
        wanted.setHeight(max(content.sizeHint().height(), content.heightForWidth(wanted.width())))
    dialog.resize(wanted.boundedTo(dialog.screen().availableSize() * _MOST_OF_THE_SCREEN))


def open_once(dialog: QDialog) -> None:
    """Open without a nested event loop, and free the dialog when it closes."""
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
