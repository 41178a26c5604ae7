"""A list of puzzles, with how the player stands with each."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from aiar_desktop.puzzles.catalogue import labels, puzzle
from aiar_desktop.puzzles.choice import Result
from aiar_desktop.puzzles.themes import THEME_NAMES
from aiar_desktop.ui.text.language import say, tr

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class PuzzleList(QAbstractTableModel):
    def __init__(self, results: Mapping[int, Result], parent: QObject) -> None:
        super().__init__(parent)
        self.numbers: list[int] = []
        self._results = results
        self._titles = (tr("Number"), tr("Rating"), tr("Theme"), tr("Cards"), tr("Result"))
        self._themes = {str(theme): say(name) for theme, name in THEME_NAMES.items()}
        self._result_names = {
            Result.NEW: "",
            Result.SKIPPED: tr("Skipped"),
            Result.MISSED: tr("Missed"),
            Result.SOLVED: tr("Solved"),
        }

    def show_numbers(self, numbers: Iterable[int]) -> None:
        """The easiest comes first."""
        self.beginResetModel()
        self.numbers = sorted(numbers, key=lambda number: labels()[number].rating)
        self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.numbers)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._titles)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        wanted = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._titles[section] if wanted else None

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        found = puzzle(number := self.numbers[index.row()])
        result = self._result_names[self._results.get(number, Result.NEW)]
        theme = self._themes.get(found.theme, "")
        return str((number, found.rating, theme, found.position.cards_left, result)[index.column()])
