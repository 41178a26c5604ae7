"""The New Game screen: a game, a level, and perhaps a number."""

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QMouseEvent, QRegularExpressionValidator
from PySide6.QtWidgets import (
    QButtonGroup,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QLineEdit,
    QRadioButton,
    QWidget,
)

from aiar_desktop.engine.games import GAMES
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.model.controller import Controller
from aiar_desktop.ui.table.pictures import table_picture
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.text.words import game_summary, level_meaning, level_name
from aiar_desktop.ui.widgets import STRETCH, button, column, label, repolish, row

_TILE_WIDTH = 226


class _Tile(QFrame):
    """A radio button with room for a picture and a line of explanation."""

    def __init__(
        self, group: QButtonGroup, title: str, detail: str, picture: QWidget | None = None
    ) -> None:
        super().__init__()
        self._radio = QRadioButton(title)
        self._radio.setAccessibleDescription(detail)
        self._radio.setProperty("role", "heading")
        self._radio.toggled.connect(self._toggled)
        group.addButton(self._radio, len(group.buttons()))
        parts = [picture] if picture else []
        self.setLayout(column(*parts, self._radio, label(detail, "quiet", wrap=True), STRETCH))
        self.setProperty("role", "tile")
        self.setFixedWidth(_TILE_WIDTH)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._radio.click()
        self._radio.setFocus()

    def _toggled(self, chosen: bool) -> None:
        self.setProperty("chosen", chosen)
        repolish(self)


class NewGameDialog(QDialog):
    chosen = Signal(object)
    resumed = Signal(object)

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self.setWindowTitle(tr("New Game"))
        self.games, self.levels = QButtonGroup(self), QButtonGroup(self)
        games = [
            _Tile(self.games, rules.title, game_summary(rules), self._picture(rules))
            for rules in GAMES.values()
        ]
        levels = [_Tile(self.levels, level_name(level), level_meaning(level)) for level in Level]
        self.number = QLineEdit(placeholderText=tr("any"))
        self.number.setMaximumWidth(130)
        self.number.setValidator(
            QRegularExpressionValidator(QRegularExpression("([1-9][0-9]{0,8})?"), self)
        )
        number_label = label(tr("Deal &number:"))
        number_label.setBuddy(self.number)
        self.warning = label(role="warning")
        self.resume = button(tr("Continue That Game"), self._resume)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(tr("Deal"), QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.accepted.connect(self._deal)
        buttons.rejected.connect(self.reject)
        last_row = row(number_label, self.number, STRETCH, self.resume, buttons)
        layout = column(row(*games), row(*levels), self.warning, last_row)
        layout.setSpacing(10)
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.games.idToggled.connect(self._game_changed)
        self.games.button(list(GAMES).index(controller.rules.name)).setChecked(True)
        self.levels.button(self.levels.checkedId()).setFocus()

    @property
    def _rules(self) -> Rules:
        return list(GAMES.values())[self.games.checkedId()]

    def _picture(self, rules: Rules) -> QWidget:
        picture = label()
        picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        look = self._controller.preferences.now
        picture.setPixmap(table_picture(rules, _TILE_WIDTH - 22, look, self.devicePixelRatioF()))
        return picture

    def _game_changed(self) -> None:
        level = self._controller.preferences.now.level_of(self._rules)
        self.levels.button(list(Level).index(level)).setChecked(True)
        current = self._controller.current(self._rules)
        at_stake = current is not None and current.in_progress
        warning = tr("Your game of {game} in progress will count as lost.", game=self._rules.title)
        self.warning.setText(warning if at_stake else "")
        self.resume.setVisible(at_stake)

    def _deal(self) -> None:
        level = list(Level)[self.levels.checkedId()]
        self.accept()
        if number := self.number.text():
            self.chosen.emit(DealCode(self._rules, level, int(number)))
        else:
            self.chosen.emit(self._controller.fresh_code(self._rules, level))

    def _resume(self) -> None:
        self.accept()
        self.resumed.emit(self._rules)
