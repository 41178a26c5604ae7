"""A list at the side of a dialog, which chooses what the dialog shows."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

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
