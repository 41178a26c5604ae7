"""The menu bar, and the choices that it shares with the toolbar."""

from collections.abc import Mapping

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMainWindow

from aiar_desktop.games import RULES
from aiar_desktop.levels.catalogue import levels_of
from aiar_desktop.levels.level import Level
from aiar_desktop.play.state import PlayState
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.text.words import level_meaning, level_name

_LINE = None


class Menus:
    """Each action of a group has its game's or level's name as its data."""

    def __init__(self, window: QMainWindow, actions: Mapping[Do, QAction]) -> None:
        self.games = _choices(window, {name: rules.title for name, rules in RULES.items()})
        self.levels = _choices(window, {level.value: level_name(level) for level in Level})
        for number, action in enumerate(self.games.actions(), 1):
            action.setShortcut(f"Ctrl+{number}")
            window.addAction(action)
        for action, level in zip(self.levels.actions(), Level, strict=True):
            action.setToolTip(tr("Deal a new game. {meaning}", meaning=level_meaning(level)))

        menus: dict[str, list[Do | QActionGroup | None]] = {
            tr("&Game"): [
                Do.NEW_GAME, Do.NEXT, Do.DAILY, Do.PUZZLES, Do.CHOOSE_PUZZLES, _LINE,
                Do.RESTART, Do.PAUSE, Do.END_GAME, _LINE, self.games, _LINE,
                Do.OPEN, Do.SAVE_AS, _LINE,
                Do.STATISTICS, Do.FULL_SCREEN, Do.MUTE, Do.PREFERENCES, _LINE, Do.QUIT,
            ],
            tr("&Edit"): [
                Do.UNDO, Do.REDO, _LINE, Do.COPY_BOARD, Do.COPY_CODE, Do.PASTE, _LINE,
                Do.COPY_REPLAY, Do.FRIENDS_GAME,
            ],
            tr("&Coach"): [
                Do.FAIR_HINT, Do.HINT, Do.REWIND, Do.REVIEW, Do.SHOW_SOLUTION, _LINE,
                Do.MARK, Do.JUMP, Do.CLEAR_MARK,
            ],
            tr("&Help"): [Do.LESSON, Do.HOW_TO_PLAY, Do.KEYS, _LINE, Do.ABOUT],
        }  # fmt: skip
        for title, items in menus.items():
            menu = window.menuBar().addMenu(title)
            for item in items:
                if isinstance(item, QActionGroup):
                    menu.addActions(item.actions())
                elif item:
                    menu.addAction(actions[item])
                else:
                    menu.addSeparator()

    def show_choices(self, state: PlayState) -> None:
        record = state.record
        for action in self.games.actions():
            action.setChecked(action.data() == record.rules.name and not record.is_exercise)
        for action in self.levels.actions():
            action.setVisible(action.data() in levels_of(record.rules))
            action.setChecked(record.code is not None and action.data() == record.code.level)


def _choices(window: QMainWindow, texts: Mapping[str, str]) -> QActionGroup:
    group = QActionGroup(window)
    group.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
    for name, text in texts.items():
        QAction(text, group, checkable=True).setData(name)
    return group
