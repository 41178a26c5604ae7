"""The table of games, from which one can be watched, reviewed, played again or sent to a friend."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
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
from aiar_desktop.games import RULES
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.replaying import replay_of
from aiar_desktop.profile.statistics.queries import SORT_COLUMNS, Scope, chosen_in, history_page
from aiar_desktop.profile.statistics.stars import stars
from aiar_desktop.profile.store.games_file import GamesFile
from aiar_desktop.profile.store.rows import Row, result_score
from aiar_desktop.ui.dialogs import prompts
from aiar_desktop.ui.dialogs.parts import choice_box, list_table
from aiar_desktop.ui.look import full_title, look_of
from aiar_desktop.ui.statistics.page import StatisticsPage
from aiar_desktop.ui.text.language import say, tr, trn
from aiar_desktop.ui.text.words import deal_number, duration, level_name
from aiar_desktop.ui.widgets import STRETCH, button, column, row

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_PAGE = 200
_TEXT_COLUMNS = ("started", "game", "level", "number", "outcome", "stars")


def _outcome_names() -> dict[Outcome, str]:
    return {Outcome.WON: tr("Won"), Outcome.LOST: tr("Lost"), Outcome.PLAYING: tr("In progress")}


class HistoryModel(QAbstractTableModel):
    """The games, read a page at a time however many there are."""

    def __init__(self, games_file: GamesFile, parent: QObject) -> None:
        super().__init__(parent)
        self._games_file = games_file
        self._scope = Scope()
        self._order = (0, True)
        self._more = False
        self.rows: list[Row] = []
        self._titles = {
            "started": tr("Started"),
            "game": tr("Game"),
            "level": tr("Level"),
            "number": tr("Number"),
            "outcome": tr("Result"),
            "stars": tr("Stars"),
            "fewest_left": tr("Got to"),
            "score": tr("Score"),
            "seconds": tr("Time"),
            "hints": tr("Hints"),
            "undos": tr("Undos"),
        }

    def show_scope(self, scope: Scope) -> None:
        self.beginResetModel()
        self._scope, self.rows = scope, []
        self.rows = self._next_page()
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = (column, order == Qt.SortOrder.DescendingOrder)
        self.show_scope(self._scope)

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(SORT_COLUMNS)

    def canFetchMore(self, parent: _Index) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: _Index) -> None:
        if page := self._next_page():
            self.beginInsertRows(_ROOT, len(self.rows), len(self.rows) + len(page) - 1)
            self.rows += page
            self.endInsertRows()

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return _alignment(SORT_COLUMNS[section])
        return self._titles[SORT_COLUMNS[section]] if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        name = SORT_COLUMNS[index.column()]
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return _alignment(name)
        if role == Qt.ItemDataRole.AccessibleTextRole and name == "stars":
            return trn("{n} star", "{n} stars", stars(self.rows[index.row()]))
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return _text(self.rows[index.row()], name)
        return None

    def _next_page(self) -> list[Row]:
        offset = len(self.rows)
        page = self._games_file.read(
            lambda games: history_page(games, self._scope, *self._order, offset, _PAGE)
        )
        self._more = len(page) == _PAGE
        return page


def _alignment(name: str) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignLeft if name in _TEXT_COLUMNS else Qt.AlignmentFlag.AlignRight
    return side | Qt.AlignmentFlag.AlignVCenter


def _text(row: Row, name: str) -> str:
    value = row.get(name, "")
    match name:
        case "stars":
            return "★" * stars(row)
        case "score":
            return str(result_score(row))
        case "started":
            return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(value)), "d MMM yyyy  HH:mm")
        case "game":
            return full_title(chosen_in(row))
        case "fewest_left" if value is not None:
            return look_of(RULES[row["game"]]).left(value) if value else ""
        case "level":
            return level_name(value)
        case "number" if value:
            return deal_number(value, row["edition"])
        case "seconds":
            return duration(row["dead_end_seconds"] or value)
        case "outcome":
            marks = [tr("unwinnable")] if row["winnable"] == 0 else []
            marks += [tr("played before")] if row["repeat"] else []
            return ", ".join([_outcome_names()[Outcome(value)], *marks])
    return "" if value is None else str(value)


_RESULT = SORT_COLUMNS.index("outcome")


class HistoryPage(StatisticsPage):
    leaving = Signal()
    """For one of its games."""

    def _lay_out(self) -> QLayout:
        outcomes = {str(key): name for key, name in _outcome_names().items()}
        self.outcome = choice_box(tr("Result"), {"": tr("All results")} | outcomes)
        self.history = HistoryModel(self._session.games_file, self)
        self.table = self._make_table()
        self.sort_button = self._make_sort_button()
        self._copy = button(tr("Copy Code"), self._copy_code)
        self._copy.setToolTip(tr("A friend who pastes it can play this deal, or watch your game."))
        navigator = self._session.navigator
        self._openers = [
            button(tr("Play Again"), partial(self._choose, navigator.play_again)),
            button(tr("Watch"), partial(self._choose, navigator.watch)),
            button(tr("Review"), partial(self._choose, navigator.review)),
        ]
        self.table.activated.connect(self._openers[-1].click)
        self.outcome.currentIndexChanged.connect(self._refresh)
        choices, actions = (
            row(self.outcome, self.sort_button, STRETCH),
            row(STRETCH, self._copy, *self._openers),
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
        for each in self._openers:
            each.setEnabled(bool(rows))
        # The code of a ranked game that is still open would take its deal to any solver.
        self._copy.setEnabled(any(each["ended"] or not each["ranked"] for each in rows))
        self._copy.setText(tr("Copy Code"))

    def _selected(self) -> Record | None:
        rows = self.table.selectionModel().selectedRows()
        archive = self._session.controller.archive
        return archive.find(self.history.rows[rows[0].row()]["id"]) if rows else None

    def _choose(self, then: Callable[[Record], None]) -> None:
        if record := self._selected():
            self.leaving.emit()
            then(record)

    def _copy_code(self) -> None:
        if record := self._selected():
            try:
                QApplication.clipboard().setText(replay_of(record).code)
            except PhrasedError as error:
                prompts.inform(self, tr("This game has no code."), say(error.phrase))
            else:
                self._copy.setText(tr("Copied"))
