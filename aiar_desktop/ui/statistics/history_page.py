"""The table of games, from which one can be reviewed or played again."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QMenu, QPushButton, QTableView, QWidget

from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.statistics.queries import SORT_COLUMNS, Scope
from aiar_desktop.profile.store.games_file import GamesFile
from aiar_desktop.ui.statistics.history import HistoryModel, outcome_names
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.widgets import STRETCH, button, choice_box, column, row

_RESULT = SORT_COLUMNS.index("outcome")


class HistoryPage(QWidget):
    play_again = Signal(str)
    review = Signal(str)
    """Both with a game's id."""

    def __init__(self, games_file: GamesFile) -> None:
        super().__init__()
        self._scope = Scope()
        outcomes = {str(key): name for key, name in outcome_names().items()}
        self.outcome = choice_box(tr("Result"), {"": tr("All results")} | outcomes)
        self.history = HistoryModel(games_file, self)
        self.table = self._make_table()
        self.sort_button = self._make_sort_button()
        self.again_button = button(tr("Play Again"), self._play_again)
        self.review_button = button(tr("Review"), self._review)
        buttons = row(
            self.outcome, self.sort_button, STRETCH, self.again_button, self.review_button
        )
        self.setLayout(column(self.table, buttons))
        self.outcome.currentIndexChanged.connect(self._refresh)

    def show_scope(self, scope: Scope) -> None:
        self._scope = scope
        self._refresh()

    def _refresh(self) -> None:
        outcome = self.outcome.currentData()
        self.history.show_scope(replace(self._scope, outcome=Outcome(outcome) if outcome else None))
        self.table.resizeColumnsToContents()
        header = self.table.horizontalHeader()
        if (viewport := self.table.viewport().width()) > (used := header.length()):
            header.resizeSection(_RESULT, header.sectionSize(_RESULT) + viewport - used)
        self.table.selectRow(0)

    def _make_table(self) -> QTableView:
        table = QTableView(showGrid=False, wordWrap=False)
        table.setAlternatingRowColors(True)
        table.setTabKeyNavigation(False)
        table.setAccessibleName(tr("Games played"))
        table.setModel(self.history)
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        table.verticalHeader().hide()
        header = table.horizontalHeader()
        header.setResizeContentsPrecision(0)  # the rows in view
        header.setHighlightSections(False)
        header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        table.setSortingEnabled(True)
        table.activated.connect(self._review)
        table.selectionModel().selectionChanged.connect(self._selection_changed)
        self.history.modelReset.connect(self._selection_changed)
        return table

    def _make_sort_button(self) -> QPushButton:
        """The table's header cannot be reached by keyboard."""
        sort = QPushButton(tr("Sort"), autoDefault=False)
        sort.setMenu(menu := QMenu(sort))
        for index in range(len(SORT_COLUMNS)):
            title = self.history.headerData(index, Qt.Orientation.Horizontal)
            menu.addAction(str(title)).setData(index)
        menu.triggered.connect(self._sort_by)
        return sort

    def _sort_by(self, action: QAction) -> None:
        header, rising = self.table.horizontalHeader(), Qt.SortOrder.AscendingOrder
        again = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (
            action.data(),
            rising,
        )
        self.table.sortByColumn(action.data(), Qt.SortOrder.DescendingOrder if again else rising)

    def _selection_changed(self) -> None:
        for each in (self.again_button, self.review_button):
            each.setEnabled(self.table.selectionModel().hasSelection())

    def _play_again(self) -> None:
        self._choose(self.play_again)

    def _review(self) -> None:
        self._choose(self.review)

    def _choose(self, signal: SignalInstance) -> None:
        for index in self.table.selectionModel().selectedRows():
            signal.emit(self.history.rows[index.row()]["id"])
