"""A list of things, each with a bar that shows its share."""

from typing import NamedTuple

from PySide6.QtWidgets import QHeaderView, QProgressBar, QTreeWidget, QTreeWidgetItem

from aiar_desktop.ui.text.language import tr


class Share(NamedTuple):
    name: str
    part: int
    whole: int
    text: str


class Shares(QTreeWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setColumnCount(3)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setProperty("role", "shares")
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)

    def show_shares(self, shares: list[Share]) -> None:
        self.clear()
        if not shares:
            QTreeWidgetItem(self, [tr("Nothing to show yet")])
        for share in shares:
            item = QTreeWidgetItem(self, [share.name, share.text, ""])
            bar = QProgressBar(textVisible=False, maximum=max(1, share.whole), value=share.part)
            bar.setProperty("role", "share")
            self.setItemWidget(item, 2, bar)
