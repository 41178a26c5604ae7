"""The table of games, from which one can be watched, reviewed, played again or sent to a friend."""

from functools import partial

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QApplication,
    QLayout,
    QMenu,
    QPushButton,
    QTableView,
)

from aiar_desktop.engine.phrases import PhrasedError
from aiar_desktop.engine.rules import Rules
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.replaying import replay_of
from aiar_desktop.profile.statistics.queries import SORT_COLUMNS, Scope
from aiar_desktop.ui.dialogs import prompts
from aiar_desktop.ui.dialogs.parts import choice_box, list_table
from aiar_desktop.ui.statistics.history import HistoryModel, outcome_names
from aiar_desktop.ui.statistics.page import Page
from aiar_desktop.ui.text.language import say, tr
from aiar_desktop.ui.widgets import STRETCH, button, column, row

_RESULT = SORT_COLUMNS.index("outcome")


class HistoryPage(Page):
    play_again = Signal(object)
    review = Signal(object)
    watch = Signal(object)
    """Each with a Record."""

    def _lay_out(self) -> QLayout:
        outcomes = {str(key): name for key, name in outcome_names().items()}
        self.outcome = choice_box(tr("Result"), {"": tr("All results")} | outcomes)
        self.history = HistoryModel(self._session.games_file, self)
        self.table = self._make_table()
        self.sort_button = self._make_sort_button()
        self._copy = button(tr("Copy Code"), self._copy_code)
        self._copy.setToolTip(tr("A friend who pastes it can play this deal, or watch your game."))
        self._leaving = [
            button(tr("Play Again"), partial(self._choose, self.play_again)),
            button(tr("Watch"), partial(self._choose, self.watch)),
            button(tr("Review"), partial(self._choose, self.review)),
        ]
        self.table.activated.connect(self._leaving[-1].click)
        self.outcome.currentIndexChanged.connect(self._refresh)
        choices, actions = (
            row(self.outcome, self.sort_button, STRETCH),
            row(STRETCH, self._copy, *self._leaving),
        )
        return column(choices, self.table, actions)

    def _show(self, rules: Rules | None, level: str | None) -> None:
        self._scope = Scope.of(rules, level)
        self._refresh()

    def _refresh(self) -> None:
        outcome = self.outcome.currentData()
        self.history.show_scope(self._scope._replace(outcome=Outcome(outcome) if outcome else None))
        self.table.setColumnHidden(SORT_COLUMNS.index("game"), self._scope.game is not None)
        self.table.resizeColumnsToContents()
        header = self.table.horizontalHeader()
        if (viewport := self.table.viewport().width()) > (used := header.length()):
            header.resizeSection(_RESULT, header.sectionSize(_RESULT) + viewport - used)
        self.table.selectRow(0)

    def _make_table(self) -> QTableView:
        table = list_table(tr("Games played"), self.history)
        header = table.horizontalHeader()
        header.setResizeContentsPrecision(0)  # the rows in view
        header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        table.setSortingEnabled(True)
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
        rows = [self.history.rows[at.row()] for at in self.table.selectionModel().selectedRows()]
        for each in self._leaving:
            each.setEnabled(bool(rows))
        # The code of a ranked game that is still open would take its deal to any solver.
        self._copy.setEnabled(any(each["ended"] or not each["ranked"] for each in rows))
        self._copy.setText(tr("Copy Code"))

    def _selected(self) -> Record | None:
        rows = self.table.selectionModel().selectedRows()
        archive = self._session.controller.archive
        return archive.find(self.history.rows[rows[0].row()]["id"]) if rows else None

    def _choose(self, signal: SignalInstance) -> None:
        if record := self._selected():
            signal.emit(record)

    def _copy_code(self) -> None:
        if record := self._selected():
            try:
                QApplication.clipboard().setText(replay_of(record).code)
            except PhrasedError as error:
                prompts.inform(self, tr("This game has no code."), say(error.phrase))
            else:
                self._copy.setText(tr("Copied"))
