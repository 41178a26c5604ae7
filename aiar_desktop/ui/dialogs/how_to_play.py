"""How to Play: a list of pages, with pictures made from the real cards."""

from collections.abc import Mapping
from html import escape

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QAction, QPixmap, QTextDocument
from PySide6.QtWidgets import QDialog, QListWidgetItem, QTextBrowser, QWidget

from aiar_desktop.engine.game import Game
from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import RULES
from aiar_desktop.play.state import PlayState
from aiar_desktop.ui.dialogs.help_pages import pages
from aiar_desktop.ui.dialogs.parts import Sidebar, close_button, fit_on_screen
from aiar_desktop.ui.look import Heading, Part
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.table.pictures import run_picture, table_picture
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.widgets import row

_PICTURE_WIDTH = 428


class HowToPlayDialog(QDialog):
    def __init__(self, state: PlayState, actions: Mapping[Do, QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("How to Play"))
        self._look = state.settings
        self._pages = pages(actions)
        self.titles = Sidebar(tr("Pages"))
        self.titles.addItems(list(self._pages))
        bold = self.font()
        bold.setBold(True)
        for at, group in ((len(RULES), tr("The app")), (0, tr("The games"))):
            heading = QListWidgetItem(group)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setFont(bold)
            self.titles.insertItem(at, heading)
        self.titles.fit_width()
        self.page = QTextBrowser()
        self.page.document().setDocumentMargin(16)
        fit_on_screen(self, row(self.titles, self.page), 800, 620, foot=row(close_button(self)))
        self.titles.currentTextChanged.connect(self._turn_to)
        first = state.record.rules.title
        self.titles.setCurrentItem(self.titles.findItems(first, Qt.MatchFlag.MatchExactly)[0])

    def _turn_to(self, title: str) -> None:
        self.page.setAccessibleName(title)
        self.page.setHtml(
            f"<h2>{escape(title)}</h2>" + "".join(map(self._html, self._pages[title]))
        )

    def _html(self, part: Part) -> str:
        ratio = self.devicePixelRatioF()
        if isinstance(part, str):
            return f"<p>{escape(part)}</p>"
        if isinstance(part, Heading):
            return f"<h{part.level}>{escape(part.text)}</h{part.level}>"
        if isinstance(part, dict):
            cells = (
                f"<tr><td style='white-space: pre'><b>{escape(term)}</b></td>"
                f"<td>{escape(meaning)}</td></tr>"
                for term, meaning in part.items()
            )
            return f"<table cellpadding=4>{''.join(cells)}</table>"
        if isinstance(part, Rules | Game):
            return self._image(table_picture(part, _PICTURE_WIDTH, self._look, ratio))
        return self._image(run_picture(part, self._look, ratio))

    def _image(self, picture: QPixmap) -> str:
        name, size = f"picture-{picture.cacheKey()}", picture.deviceIndependentSize()
        self.page.document().addResource(
            QTextDocument.ResourceType.ImageResource, QUrl(name), picture
        )
        return f"<p><img src='{name}' width={size.width():.0f} style='max-width: 100%'></p>"
