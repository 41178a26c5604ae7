"""A radio button with room for a picture and a line of explanation."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QPixmap
from PySide6.QtWidgets import QButtonGroup, QFrame, QRadioButton, QSizePolicy, QWidget

from aiar_desktop.ui.widgets import STRETCH, column, label, repolish


class Tile(QFrame):
    def __init__(
        self, group: QButtonGroup, title: str, detail: str = "", picture: QPixmap | None = None
    ) -> None:
        super().__init__()
        self._radio = QRadioButton(title)
        self._radio.setAccessibleDescription(detail)
        self._radio.setProperty("role", "heading")
        self._radio.toggled.connect(self._toggled)
        group.addButton(self._radio, len(group.buttons()))
        self.picture = label()
        self.picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.picture.setPixmap(picture or QPixmap())
        parts: list[QWidget] = [self.picture, self._radio] if picture else [self._radio]
        parts += [label(detail, "quiet", wrap=True)] if detail else []
        self.setLayout(column(*parts, STRETCH))
        self.setProperty("role", "tile")
        self.setMinimumWidth(self.minimumSizeHint().width())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)  # equal widths

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._radio.click()
        self._radio.setFocus()

    def _toggled(self, chosen: bool) -> None:
        self.setProperty("chosen", chosen)
        repolish(self)
