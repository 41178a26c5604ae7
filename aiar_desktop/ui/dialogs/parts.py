"""Makers of the widgets that only dialogs have, which start-up need not load."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QButtonGroup,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QGridLayout,
    QLayout,
    QListWidget,
    QRadioButton,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QTableView,
    QWidget,
)

from aiar_desktop.ui.text.language import sentences
from aiar_desktop.ui.widgets import STRETCH, column, label, repolish, row, text_scale

_CROWDED = 1.3
"""The font's scale from which nothing fits beside the title."""


class ChoiceTile(QFrame):
    def __init__(
        self,
        group: QButtonGroup,
        title: str,
        detail: str = "",
        picture: QPixmap | None = None,
        aside: str = "",
    ) -> None:
        super().__init__()
        self._radio = QRadioButton(title)
        self._radio.setAccessibleDescription(sentences(detail, aside))
        self._radio.setProperty("role", "heading")
        self._radio.toggled.connect(self._toggled)
        group.addButton(self._radio, len(group.buttons()))
        self.picture = label()
        self.picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.picture.setPixmap(picture or QPixmap())
        layout = column(self.picture) if picture else column()
        if aside and text_scale(self) > _CROWDED:
            detail, aside = f"{detail}\n{aside}", ""
        layout.addLayout(row(self._radio, STRETCH, label(aside, "quiet")))
        if detail:
            layout.addWidget(label(detail, "quiet", wrap=True))
        layout.addStretch()
        layout.setSpacing(4)
        self.setLayout(layout)
        self.setProperty("role", "tile")
        self.setMinimumWidth(self.minimumSizeHint().width())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)  # equal widths

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._radio.click()
        self._radio.setFocus()

    def _toggled(self, chosen: bool) -> None:
        self.setProperty("chosen", chosen)
        repolish(self)


_MOST_OF_THE_SCREEN = 0.92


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


def scrolling(layout: QLayout) -> QScrollArea:
    """It scrolls only where the layout has too little room."""
    content = QWidget()
    content.setLayout(layout)
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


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
    """Size it for the system's font. With too little room for that, all but the `foot` scrolls."""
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
    if parent := dialog.parentWidget():
        wanted.setWidth(min(wanted.width(), parent.window().width()))
    if not height:
        wanted.setHeight(_height_needed(layout, wanted.width()))
    if foot:
        wanted += QSize(0, _height_needed(foot, wanted.width()) + outer.spacing())
    room = dialog.screen().availableSize() * _MOST_OF_THE_SCREEN
    if wanted.height() > room.height():
        wanted += QSize(area.verticalScrollBar().sizeHint().width(), 0)
    dialog.resize(wanted.boundedTo(room))


def _height_needed(layout: QLayout, width: int) -> int:
    wraps = layout.hasHeightForWidth()
    return layout.heightForWidth(width) if wraps else layout.sizeHint().height()


_GAP = 10


class Tiles(QWidget):
    """Tiles of equal width, in as many columns as the first of `across` that has room.

    `width` is what a tile needs with the usual font. A short last row is centred, or with `fill`
    widened.
    """

    def __init__(
        self, tiles: Sequence[QWidget], width: int, across: Sequence[int], fill: bool = False
    ) -> None:
        super().__init__()
        self._tiles, self._width, self._across, self._fill = tiles, width, across, fill
        self._grid, self._columns = QGridLayout(self), across[0]
        self._grid.setSpacing(_GAP)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._arrange()

    def show_only(self, tiles: Sequence[QWidget]) -> None:
        if tiles == self._tiles:
            return
        for each in self._tiles:
            each.hide()
        self._tiles = tiles
        self._arrange()
        for each in tiles:
            each.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() / text_scale(self)
        fitting = (each for each in self._across if each * self._width <= room)
        if (columns := next(fitting, self._across[-1])) != self._columns:
            self._columns = columns
            self._arrange()

    def _arrange(self) -> None:
        while self._grid.takeAt(0):
            pass
        for at, tile in enumerate(self._tiles):
            line, place = divmod(at, self._columns)
            missing = max(0, (line + 1) * self._columns - len(self._tiles))
            span = 2 * self._columns // (self._columns - missing) if self._fill else 2
            self._grid.addWidget(tile, line, span * place + (0 if self._fill else missing), 1, span)
        for half in range(2 * self._across[0]):
            self._grid.setColumnStretch(half, half < 2 * self._columns)


_SPARE = 16


class Sidebar(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("role", "sidebar")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def fit_width(self) -> None:
        self.ensurePolished()
        self.setFixedWidth(self.sizeHintForColumn(0) + _SPARE)


def close_button(dialog: QDialog) -> QDialogButtonBox:
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    return buttons
