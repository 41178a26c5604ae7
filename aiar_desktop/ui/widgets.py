"""Small makers of widgets, so that the same thing looks and behaves the same everywhere."""

from collections.abc import Callable, Mapping
from math import sqrt

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, QSize, Qt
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
    QTableView,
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


def list_table(name: str, model: QAbstractItemModel) -> QTableView:
    """A table in which one whole row is chosen, and which Tab leaves."""
    table = QTableView(showGrid=False, wordWrap=False)
    table.setAlternatingRowColors(True)
    table.setTabKeyNavigation(False)
    table.setAccessibleName(name)
    table.setModel(model)
    table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    table.verticalHeader().hide()
    table.horizontalHeader().setHighlightSections(False)
    return table


def row(*parts: _Part) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts)


def column(*parts: _Part) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts)


def frame(role: str, layout: QLayout) -> QFrame:
    result = QFrame()
    result.setProperty("role", role)
    result.setLayout(layout)
    return result


def scrolling(layout: QLayout) -> QScrollArea:
    """It scrolls only where the layout has too little room."""
    content = QWidget()
    content.setLayout(layout)
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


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


class _WheelGuard(QObject):
    """Over a box that has no focus, the wheel scrolls the page and changes no value."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and watched is not QApplication.focusWidget():
            event.ignore()
            return True
        return False


def fit_on_screen(
    dialog: QDialog, layout: QLayout, width: int = 0, height: int = 0, foot: QLayout | None = None
) -> None:
    """Size it for the system's font. On a screen too small for that, all but the `foot` scrolls."""
    outer = column(area := scrolling(layout))
    content = area.widget()
    assert content
    outer.setContentsMargins(0, 0, 0, 0)
    dialog.setLayout(outer)
    if foot:
        margins = layout.contentsMargins()
        foot.setContentsMargins(margins.left(), 0, margins.right(), margins.bottom())
        outer.addLayout(foot)
        outer.setStretch(0, 1)
    guard = _WheelGuard(content)
    for child in content.findChildren(QWidget):
        if isinstance(child, QComboBox | QSlider | QAbstractSpinBox):
            child.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # which the wheel does not give
            child.installEventFilter(guard)
    dialog.ensurePolished()
    wanted = (QSize(width, height) * text_scale(dialog)).expandedTo(content.minimumSizeHint())
    if not height:
        wanted.setHeight(_height_needed(layout, wanted.width()))
    if foot:
        wanted += QSize(0, _height_needed(foot, wanted.width()) + outer.spacing())
    dialog.resize(wanted.boundedTo(dialog.screen().availableSize() * _MOST_OF_THE_SCREEN))


def open_once(dialog: QDialog) -> None:
    """Open without a nested event loop, and free the dialog when it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def _height_needed(layout: QLayout, width: int) -> int:
    wraps = layout.hasHeightForWidth()
    return layout.heightForWidth(width) if wraps else layout.sizeHint().height()


def _filled(layout: QBoxLayout, parts: tuple[_Part, ...]) -> QBoxLayout:
    for part in parts:
        if part is STRETCH:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        elif part:
            layout.addWidget(part)
    return layout
