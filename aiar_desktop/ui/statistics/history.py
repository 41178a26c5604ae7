"""The games, read a page at a time however many there are."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)

from aiar_desktop.games import RULES
from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.statistics.queries import SORT_COLUMNS, Scope, chosen_in, history_page
from aiar_desktop.profile.statistics.stars import stars
from aiar_desktop.profile.store.games_file import GamesFile
from aiar_desktop.profile.store.rows import Row, result_score
from aiar_desktop.ui.look import full_title, look_of
from aiar_desktop.ui.text.language import tr, trn
from aiar_desktop.ui.text.words import deal_number, duration, level_name

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_PAGE = 200
_TEXT_COLUMNS = ("started", "game", "level", "outcome", "stars")


def outcome_names() -> dict[Outcome, str]:
    return {Outcome.WON: tr("Won"), Outcome.LOST: tr("Lost"), Outcome.PLAYING: tr("In progress")}


class HistoryModel(QAbstractTableModel):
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
            "number": tr("Deal"),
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
            return ", ".join([outcome_names()[Outcome(value)], *marks])
    return "" if value is None else str(value)
