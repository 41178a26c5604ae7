"""The New Game screen: a game, a level, and perhaps a rule option or a deal's name."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import RULES
from aiar_desktop.levels.catalogue import levels_of, usual_rules
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.model.session import Session
from aiar_desktop.profile import choosing
from aiar_desktop.profile.record import slot_of
from aiar_desktop.ui.dialogs.parts import ChoiceTile, Tiles, fit_on_screen
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.table.pictures import table_picture
from aiar_desktop.ui.text.language import say, tr
from aiar_desktop.ui.text.words import level_meaning, level_name
from aiar_desktop.ui.widgets import STRETCH, button, column, label, row, text_scale

_Named = TypeVar("_Named")
_LONGEST = 200


class DealName(NamedTuple):
    number: int
    edition: int = 1
    level: Level | None = None
    rules: Rules | None = None
    variant: str | None = None
    """Each of these three is None where the name does not say."""


def read_deal_name(text: str) -> DealName:
    """`17`, `3-17`, a deal code, or the end of a window's title. Raises PhrasedError."""
    if len(text) <= _LONGEST:
        if code := DealCode.find_in(text):
            usual = RULES[code.rules.name]
            return DealName(code.number, code.edition, code.level, usual, code.variant)
        rules, rest = _take({each.title: each for each in RULES.values()}, text.casefold())
        variant = None
        if rules:
            named = {look_of(rules).option_name(each): each for each in rules.variants}
            variant, rest = _take(named, rest)
        level, rest = _take(
            {name: each for each in Level for name in (level_name(each), each)}, rest
        )
        # Two numbers need a word or a hyphen between them, as in 2-4172 or "edition 2, deal 4172".
        word = rf"(?:{'|'.join(_title_words())})\W*"
        numbers = (
            rf"\W*(?:(?:{word})*([0-9]+)-|[^\W\d]+\W*([0-9]+)\W*(?={word}))?(?:{word})*([0-9]+)\W*"
        )
        if match := re.fullmatch(numbers, rest):
            return DealName(int(match[3]), int(match[1] or match[2] or 1), level, rules, variant)
    raise PhrasedError(Phrase("Type a deal’s number, or its name as the window’s title gives it."))


def _take(named: Mapping[str, _Named], text: str) -> tuple[_Named | None, str]:
    """What the text names, and the text without that name."""
    for name, thing in named.items():
        if name.casefold() in text:
            return thing, text.replace(name.casefold(), "", 1)
    return None, text


def _title_words() -> list[str]:
    """In the player's language and in English."""
    blanks = dict.fromkeys(("game", "level", "number"), "")
    title = tr("{game} – {level}, deal {number}", **blanks)
    return sorted({"deal", *re.findall(r"\w+", title.casefold())})


_PICTURE_WIDTH, _TILE_GAP = 224, 10


class NewGameDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller, self._navigator = session.controller, session.navigator
        self.setWindowTitle(tr("New Game"))
        self.games, self.levels = QButtonGroup(self), QButtonGroup(self)
        self._game_tiles = games = [self._game_tile(rules) for rules in RULES.values()]
        self._level_tiles = {
            level: ChoiceTile(self.levels, level_name(level), level_meaning(level))
            for level in Level
        }
        self.number, self.option = QLineEdit(placeholderText=tr("any")), QCheckBox()
        self._option_wanted = False
        self.number.setToolTip(tr("A number, or a name such as “Easy, deal 2-4172”"))
        self.number.setMaximumWidth(self.fontMetrics().horizontalAdvance("0" * 24))
        number_label = label(tr("Deal &number:"))
        number_label.setBuddy(self.number)
        self.warning = label(role="warning", wrap=True)
        self.resume = button(tr("Continue That Game"), self._resume)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(tr("Deal"), QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.accepted.connect(self._deal)
        buttons.rejected.connect(self.reject)
        last_row = row(self.warning, self.resume, buttons)
        last_row.setStretch(0, 1)
        foot = column(
            label(tr("Level"), "quiet"),
            row(*self._level_tiles.values()),
            row(number_label, self.number, self.option, STRETCH),
            last_row,
        )
        foot.setSpacing(8)
        width = round(max(tile.minimumWidth() for tile in games) / text_scale(self)) + _TILE_GAP
        fit_on_screen(self, column(Tiles(games, width, (4, 3, 2))), 1080, foot=foot)
        self.games.idToggled.connect(self._game_changed)
        self.levels.idToggled.connect(self._show_option)
        self.option.clicked.connect(self._want_option)
        self.number.textEdited.connect(self._follow_name)
        self._choose(RULES[self._controller.settings.game])
        self.levels.button(self.levels.checkedId()).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._scroll_to_the_game()

    @property
    def _rules(self) -> Rules:
        return list(RULES.values())[self.games.checkedId()]

    @property
    def _level(self) -> Level:
        return list(Level)[self.levels.checkedId()]

    def _game_tile(self, rules: Rules) -> ChoiceTile:
        look, settings = look_of(rules), self._controller.settings
        picture = table_picture(rules, _PICTURE_WIDTH, settings, self.devicePixelRatioF())
        least, most = look.minutes
        minutes = tr("{least}–{most} min", least=least, most=most)
        return ChoiceTile(self.games, rules.title, say(look.summary), picture, minutes)

    def _choose(self, rules: Rules) -> None:
        self.games.button(list(RULES).index(rules.name)).setChecked(True)

    def _choose_level(self, level: Level) -> None:
        offered = levels_of(self._rules)
        self.levels.button(list(Level).index(level if level in offered else offered[0])).click()

    def _game_changed(self) -> None:
        rules = self._rules
        self._scroll_to_the_game()
        for level, tile in self._level_tiles.items():
            tile.setVisible(level in levels_of(rules))
        self._choose_level(self._controller.settings.level_of(rules))
        self.option.setVisible(bool(rules.variants))
        if rules.variants:
            self.option.setText(look_of(rules).option_name(rules.variants[0]))
        self._want_option(bool(self._navigator.chosen_rules(rules).variant))
        self._warn_of_the_game_in_progress()

    def _want_option(self, wanted: bool) -> None:
        self._option_wanted = wanted
        self._show_option()

    def _show_option(self) -> None:
        """On a level that is always played with it, it is ticked and cannot be changed."""
        fixed = bool(usual_rules(self._rules, self._level).variant)
        self.option.setEnabled(not fixed)
        self.option.setChecked(fixed or self._option_wanted)

    def _scroll_to_the_game(self) -> None:
        if area := self.findChild(QScrollArea):
            area.ensureWidgetVisible(self._game_tiles[self.games.checkedId()], 0, 0)

    def _warn_of_the_game_in_progress(self) -> None:
        current = self._navigator.waiting(slot_of(self._rules))
        at_stake = current is not None and current.in_progress
        warning = tr("Your game of {game} in progress will count as lost.", game=self._rules.title)
        self.warning.setText(warning if at_stake else "")
        self.resume.setVisible(at_stake)

    def _follow_name(self, text: str) -> None:
        """What the name says of game, level and rules is chosen above, where it can be seen."""
        self._warn_of_the_game_in_progress()
        with suppress(PhrasedError):
            name = read_deal_name(text)
            if name.rules:
                self._choose(name.rules)
            if name.level:
                self._choose_level(name.level)
            if name.variant is not None:
                self._want_option(bool(name.variant))

    def _deal(self) -> None:
        rules, level = self._rules, self._level
        if self.option.isChecked():
            rules = rules.with_variant(rules.variants[0])
        try:
            code = choosing.fresh_code(self._controller.archive, rules, level)
            if text := self.number.text().strip():
                name = read_deal_name(text)
                code = DealCode(rules, level, name.number, name.edition)
        except PhrasedError as error:
            self.warning.setText(say(error.phrase))
            return
        self.accept()
        self._navigator.deal(code, agreed=True)

    def _resume(self) -> None:
        self.accept()
        self._navigator.switch_game(self._rules)
