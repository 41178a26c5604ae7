"""The Choose Puzzles screen: by theme and difficulty, or those that were missed."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHeaderView,
    QTableView,
    QWidget,
)

from aiar_desktop.model.session import Session
from aiar_desktop.profile import puzzles
from aiar_desktop.puzzles.catalogue import labels, puzzle
from aiar_desktop.puzzles.choice import ANY_NEW, BAND_RATINGS, Choice, Standing
from aiar_desktop.puzzles.themes import THEME_LESSONS, THEME_NAMES, Theme
from aiar_desktop.ui.dialogs.parts import choice_box, fit_on_screen, list_table
from aiar_desktop.ui.text.language import say, tr, trn
from aiar_desktop.ui.widgets import column, label, row

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class PuzzleList(QAbstractTableModel):
    def __init__(self, results: Mapping[int, Standing], parent: QObject) -> None:
        super().__init__(parent)
        self.numbers: list[int] = []
        self._results = results
        self._titles = (tr("Number"), tr("Rating"), tr("Theme"), tr("Cards"), tr("Result"))
        self._themes = {str(theme): say(name) for theme, name in THEME_NAMES.items()}
        self._result_names = {
            Standing.NEW: "",
            Standing.SKIPPED: tr("Skipped"),
            Standing.MISSED: tr("Missed"),
            Standing.SOLVED: tr("Solved"),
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
        result = self._result_names[self._results.get(number, Standing.NEW)]
        theme = self._themes.get(found.theme, "")
        return str((number, found.rating, theme, found.position.cards_left, result)[index.column()])


_THEME_COLUMN, _RESULT_COLUMN = 2, 4


class PuzzlesDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._navigator = session.navigator
        self._results = session.games_file.read(puzzles.results)
        self._rating = session.games_file.read(puzzles.player_rating)
        self.setWindowTitle(tr("Choose Puzzles"))
        themes = {str(theme): say(name) for theme, name in THEME_NAMES.items()}
        self.theme = choice_box(tr("Theme"), {"": tr("All themes")} | themes)
        self.band = choice_box(tr("Difficulty"), {"": tr("Any difficulty")} | _band_names())
        self.standing = choice_box(tr("Show"), self._result_names())
        self.about, self.count = label(role="quiet", wrap=True), label(role="quiet", wrap=True)
        self.listed = PuzzleList(self._results, self)
        self.table = self._make_table()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.play = buttons.addButton(tr("Start Puzzle"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.play.setDefault(True)
        buttons.accepted.connect(self._play)
        buttons.rejected.connect(self.reject)
        boxes = {
            tr("&Theme:"): self.theme,
            tr("&Difficulty:"): self.band,
            tr("&Show:"): self.standing,
        }
        heading = label(tr("Your rating: {rating}", rating=self._rating), "heading")
        last_row = row(self.count, buttons)
        last_row.setStretch(0, 1)
        layout = column(heading, _captioned(boxes), self.about, self.table, last_row)
        fit_on_screen(self, layout, 720, 520)
        chosen = self._navigator.puzzle_choice or ANY_NEW
        for box, value in zip(boxes.values(), chosen, strict=True):
            box.setCurrentIndex(box.findData(str(value)))
            box.currentIndexChanged.connect(self._refresh)
        self._refresh()
        self.theme.setFocus()

    @property
    def _choice(self) -> Choice:
        return Choice(*(box.currentData() for box in (self.theme, self.band, self.standing)))

    def _result_names(self) -> dict[str, str]:
        missed = len(Choice(result=Standing.MISSED).numbers(self._results))
        return {
            Standing.NEW.value: tr("Not tried yet"),
            Standing.MISSED.value: tr("Missed, to try again ({count})", count=missed),
            "": tr("All puzzles"),
        }

    def _make_table(self) -> QTableView:
        table = list_table(tr("Puzzles"), self.listed)
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        digit = self.fontMetrics().horizontalAdvance("0")
        header.setDefaultSectionSize(10 * digit)
        header.resizeSection(_RESULT_COLUMN, 15 * digit)
        header.setSectionResizeMode(_THEME_COLUMN, QHeaderView.ResizeMode.Stretch)
        table.doubleClicked.connect(self._play)
        return table

    def _refresh(self) -> None:
        """Selects the puzzle nearest the player's rating, so that Enter alone gives a fair one."""
        choice = self._choice
        self.listed.show_numbers(choice.numbers(self._results))
        ratings = [labels()[number].rating for number in self.listed.numbers]
        if ratings:
            nearest = min(ratings, key=lambda rating: abs(rating - self._rating))
            self.table.selectRow(ratings.index(nearest))
        self.play.setEnabled(bool(ratings))
        any_theme = tr("Choose what to practise. Next Puzzle then keeps to your choice.")
        about = say(THEME_LESSONS[Theme(choice.theme)]) if choice.theme else any_theme
        self.about.setText(about)
        self.theme.setAccessibleDescription(about)
        self.count.setText(
            trn("{n} puzzle", "{n} puzzles", len(ratings))
            if ratings
            else tr("No puzzle fits this choice.")
        )

    def _play(self) -> None:
        number = self.listed.numbers[max(0, self.table.currentIndex().row())]
        self.accept()
        self._navigator.open_puzzle(number, choice=self._choice)


def _band_names() -> dict[str, str]:
    names = (tr("Easy"), tr("Medium"), tr("Hard"), tr("Very hard"))
    rated = [each.rating for each in labels().values()]
    return {
        band.value: f"{name} ({max(min(rated), ratings.start)}–{min(max(rated), ratings[-1])})"
        for name, (band, ratings) in zip(names, BAND_RATINGS.items(), strict=True)
    }


def _captioned(boxes: dict[str, QComboBox]) -> QGridLayout:
    grid = QGridLayout()
    for place, (text, box) in enumerate(boxes.items()):
        caption = label(text)
        caption.setBuddy(box)
        grid.addWidget(caption, 0, place)
        grid.addWidget(box, 1, place)
    return grid
