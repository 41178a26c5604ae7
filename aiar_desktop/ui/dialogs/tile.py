"""A radio button with room for a picture and a line of explanation."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QPixmap
from PySide6.QtWidgets import QButtonGroup, QFrame, QRadioButton, QSizePolicy

from aiar_desktop.ui.text.language import sentences
from aiar_desktop.ui.widgets import STRETCH, column, label, repolish, row, text_scale

_CROWDED = 1.3
"""The font's scale from which nothing fits beside the title."""


class Tile(QFrame):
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
