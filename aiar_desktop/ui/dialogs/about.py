"""The About box."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QDialog, QWidget

from aiar_desktop import __version__
from aiar_desktop.ui.art.drawings import rendered
from aiar_desktop.ui.dialogs.parts import close_button
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.widgets import column, label


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("About All in a Row"))
        picture = label()
        picture.setPixmap(rendered("app", 112, ratio=self.devicePixelRatioF()))
        lines = [
            picture,
            label("All in a Row", "title"),
            label(tr("Version {version}", version=__version__), "quiet"),
            label(tr("Seven solitaire games,\nwith hints that are always right.")),
            label(
                tr("Uses Qt {version} and PySide6 under the GNU LGPL 3.", version=qVersion()),
                "quiet",
            ),
            label(tr("All languages but English are model-translated."), "quiet"),
        ]
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = close_button(self)
        buttons.setCenterButtons(True)
        layout = column(*lines, buttons)
        layout.setContentsMargins(32, 20, 32, 16)
        layout.setSpacing(10)
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
