"""The New Game screen: a game, a level, and perhaps a number."""

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QPixmap, QRegularExpressionValidator
from PySide6.QtWidgets import QButtonGroup, QDialog, QDialogButtonBox, QLineEdit, QWidget

from aiar_desktop.engine.games import RULES
from aiar_desktop.engine.phrases import PhrasedError
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.model.session import Session
from aiar_desktop.profile import choosing
from aiar_desktop.profile.record import slot_of
from aiar_desktop.ui.dialogs.tile import Tile
from aiar_desktop.ui.games import look_of
from aiar_desktop.ui.table.pictures import table_picture
from aiar_desktop.ui.text.language import say, tr
from aiar_desktop.ui.text.words import level_meaning, level_name
from aiar_desktop.ui.widgets import STRETCH, button, column, fit_on_screen, label, row

_PICTURE_WIDTH = 204


class NewGameDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller, self._navigator = session.controller, session.navigator
        self.setWindowTitle(tr("New Game"))
        self.games, self.levels = QButtonGroup(self), QButtonGroup(self)
        games = [
            Tile(self.games, rules.title, say(look_of(rules).summary), self._picture(rules))
            for rules in RULES.values()
        ]
        levels = [Tile(self.levels, level_name(level), level_meaning(level)) for level in Level]
        self.number = QLineEdit(placeholderText=tr("any"))
        self.number.setMaximumWidth(self.fontMetrics().horizontalAdvance("0" * 16))
        self.number.setValidator(
            QRegularExpressionValidator(QRegularExpression("([1-9]-)?([1-9][0-9]{0,8})?"), self)
        )
        number_label = label(tr("Deal &number:"))
        number_label.setBuddy(self.number)
        self.warning = label(role="warning", wrap=True)
        self.resume = button(tr("Continue That Game"), self._resume)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(tr("Deal"), QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.accepted.connect(self._deal)
        buttons.rejected.connect(self.reject)
        last_row = row(number_label, self.number, STRETCH, self.resume, buttons)
        layout = column(row(*games), row(*levels), self.warning, last_row)
        layout.setSpacing(10)
        fit_on_screen(self, layout, 940)
        self.games.idToggled.connect(self._game_changed)
        self.games.button(list(RULES).index(self._controller.settings.game)).setChecked(True)
        self.levels.button(self.levels.checkedId()).setFocus()

    @property
    def _rules(self) -> Rules:
        return list(RULES.values())[self.games.checkedId()]

    def _picture(self, rules: Rules) -> QPixmap:
        look = self._controller.settings
        return table_picture(rules, _PICTURE_WIDTH, look, self.devicePixelRatioF())

    def _game_changed(self) -> None:
        level = self._controller.settings.level_of(self._rules)
        self.levels.button(list(Level).index(level)).setChecked(True)
        current = self._navigator.waiting(slot_of(self._rules))
        at_stake = current is not None and current.in_progress
        warning = tr("Your game of {game} in progress will count as lost.", game=self._rules.title)
        self.warning.setText(warning if at_stake else "")
        self.resume.setVisible(at_stake)

    def _deal(self) -> None:
        rules, level = self._rules, list(Level)[self.levels.checkedId()]
        edition, _, number = self.number.text().rpartition("-")
        try:
            code = choosing.fresh_code(self._controller.archive, rules, level)
            code = DealCode(rules, level, int(number), int(edition or 1)) if number else code
        except PhrasedError as error:
            self.warning.setText(say(error.phrase))
            return
        self.accept()
        self._navigator.deal(code, agreed=True)

    def _resume(self) -> None:
        self.accept()
        self._navigator.switch_game(self._rules)
