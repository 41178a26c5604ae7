"""The Statistics window."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt, Signal, SignalInstance
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QDialog,
    QMenu,
    QPushButton,
    QStackedWidget,
    QTableView,
    QTabWidget,
    QWidget,
)

from aiar_desktop.engine.games import GAMES
from aiar_desktop.levels.level import Level
from aiar_desktop.model.controller import Controller
from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.rows import DAILY, IMPORTED
from aiar_desktop.profile.statistics import SORT_COLUMNS, Scope
from aiar_desktop.ui.art.drawings import rendered
from aiar_desktop.ui.statistics.history import HistoryModel, outcome_names
from aiar_desktop.ui.statistics.overview import Overview
from aiar_desktop.ui.statistics.transfer import Transfer
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.text.words import level_name
from aiar_desktop.ui.widgets import STRETCH, button, column, label, row

_RESULT = SORT_COLUMNS.index("outcome")


class StatisticsDialog(QDialog):
    play_again = Signal(object)
    review = Signal(object)

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self.setWindowTitle(tr("Statistics"))
        self.transfer = Transfer(controller, self)
        self.game = _filter(tr("All games"), {name: rules.title for name, rules in GAMES.items()})
        self.level = _filter(
            tr("All levels"), {str(name): level_name(name) for name in (*Level, DAILY, IMPORTED)}
        )
        self.outcome = _filter(
            tr("All results"), {str(key): name for key, name in outcome_names().items()}
        )
        self.overview = Overview(controller.archive.games_file)
        self.history = HistoryModel(controller.archive.games_file, self)
        self.table = self._make_table()
        self.sort_button = self._make_sort_button()
        self.again_button = button(tr("Play Again"), self._play_again)
        self.review_button = button(tr("Review"), self._review)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.overview, tr("&Overview"))
        history = QWidget()
        history.setLayout(
            column(
                self.table,
                row(self.outcome, self.sort_button, STRETCH, self.again_button, self.review_button),
            )
        )
        self.tabs.addTab(history, tr("&History"))
        self.pages = QStackedWidget()
        self.pages.addWidget(self.tabs)
        self.pages.addWidget(self._make_empty_page())

        export = QPushButton(tr("Export"), autoDefault=False)
        export.setMenu(menu := QMenu(export))
        menu.addAction(tr("For a spreadsheet (CSV)…"), self.transfer.export_csv)
        menu.addAction(tr("For another computer (JSON)…"), self.transfer.export_json)
        importing = button(tr("Import…"), self.transfer.choose_import)
        resetting = button(tr("Reset…"), self.transfer.ask_reset)
        last_row = row(export, importing, resetting, STRETCH, button(tr("Close"), self.reject))
        self.setLayout(column(row(self.game, self.level, STRETCH), self.pages, last_row))
        self.resize(parent.size().boundedTo(QSize(940, 600)))

        for box in (self.game, self.level):
            box.currentIndexChanged.connect(self._refresh)
        self.outcome.currentIndexChanged.connect(self._refresh_history)
        self.tabs.currentChanged.connect(self._refresh_history)
        self.transfer.history_changed.connect(self._refresh)
        self.finished.connect(self.transfer.close)
        self._refresh()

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

    def _make_empty_page(self) -> QWidget:
        picture = label()
        picture.setPixmap(rendered("app", 96, ratio=self.devicePixelRatioF()))
        lines = (
            picture,
            label(tr("No games here yet"), "title"),
            label(
                tr("Play a few cards, and your wins, streaks and times will gather here."), "quiet"
            ),
        )
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        page = QWidget()
        page.setLayout(column(STRETCH, *lines, STRETCH))
        return page

    def _refresh(self) -> None:
        played = self.overview.show_scope(Scope(self.game.currentData(), self.level.currentData()))
        self.pages.setCurrentIndex(0 if played else 1)
        self._refresh_history()

    def _refresh_history(self) -> None:
        if self.tabs.currentWidget() is not self.overview:
            outcome = self.outcome.currentData()
            scope = Scope(
                self.game.currentData(), self.level.currentData(), outcome and Outcome(outcome)
            )
            self.history.show_scope(scope)
            self.table.resizeColumnsToContents()
            header = self.table.horizontalHeader()
            if (viewport := self.table.viewport().width()) > (used := header.length()):
                header.resizeSection(_RESULT, header.sectionSize(_RESULT) + viewport - used)
            self.table.selectRow(0)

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
        self._leave_with(self.play_again)

    def _review(self) -> None:
        self._leave_with(self.review)

    def _leave_with(self, signal: SignalInstance) -> None:
        for index in self.table.selectionModel().selectedRows():
            record = self._controller.archive.find(self.history.rows[index.row()]["id"])
            self.accept()
            if record:
                signal.emit(record)


def _filter(everything: str, choices: Mapping[str, str]) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(everything)
    box.addItem(everything)
    for value, text in choices.items():
        box.addItem(text, value)
    return box
