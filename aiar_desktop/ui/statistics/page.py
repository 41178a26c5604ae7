"""What the pages of Statistics have in common."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QTabBar, QWidget

from aiar_desktop.engine.rules import Rules
from aiar_desktop.model.session import Session
from aiar_desktop.ui.dialogs.parts import scrolling
from aiar_desktop.ui.widgets import column

NOTHING = "–"
_GAP = 10


class StatisticsPage(QWidget):
    """Its widgets are made when it is first shown, so that Statistics opens sooner."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._read = session, session.games_file.read

    def refresh(self, rules: Rules | None, level: str | None) -> None:
        """None stands for all games, or all levels."""
        if not self.layout():
            content = self._lay_out()
            content.setContentsMargins(0, _GAP, _GAP // 2, 0)
            content.setSpacing(_GAP)
            self.setLayout(outer := column(area := scrolling(content)))  # the tabs above it stay
            outer.setContentsMargins(0, 0, 0, 0)
            area.show()
            self._follow_tabs()
        self._show(rules, level)

    def _follow_tabs(self) -> None:
        """Widgets that are made late would come last for the Tab key, after Close."""
        if tabs := self.window().findChild(QTabBar):
            inside = (each for each in self.findChildren(QWidget) if self.isAncestorOf(each))
            stops = [each for each in inside if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
            for one, following in pairwise((tabs, *stops)):
                self.setTabOrder(one, following)

    def _lay_out(self) -> QLayout:
        raise NotImplementedError

    def _show(self, rules: Rules | None, level: str | None) -> None:
        raise NotImplementedError
