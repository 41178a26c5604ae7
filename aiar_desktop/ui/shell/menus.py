"""The menu bar, the choices that it shares with the toolbar, and the menu of tries."""

from collections.abc import Mapping

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMainWindow, QMenu

from aiar_desktop.engine.game import Game
from aiar_desktop.games import RULES
from aiar_desktop.levels.catalogue import levels_of
from aiar_desktop.levels.level import Level
from aiar_desktop.play import moves
from aiar_desktop.play.state import PlayState
from aiar_desktop.puzzles.lesson import LESSONS
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import say, tr
from aiar_desktop.ui.text.words import level_meaning, level_name

_LINE = None
_MOST_TRIES = 8
_Items = list["Do | QActionGroup | tuple[str, _Items] | None"]


class Menus:
    """Each action of a group has its game's or level's name as its data."""

    def __init__(self, window: QMainWindow, actions: Mapping[Do, QAction]) -> None:
        self._actions = actions
        self.games = _choices(window, {name: rules.title for name, rules in RULES.items()})
        graded = [level for level in Level if level is not Level.RANDOM]
        self.levels = _choices(window, {level.value: level_name(level) for level in graded})
        self.lessons = QActionGroup(window)
        """Each of its actions has its first page as its data."""
        for lesson in LESSONS[1:]:
            action = QAction(say(lesson.title), self.lessons, menuRole=QAction.MenuRole.NoRole)
            action.setData(lesson.pages[0])
        self.tries = QMenu(window)
        """Each of its actions has a try as its data."""
        for number, action in enumerate(self.games.actions(), 1):
            action.setShortcut(f"Ctrl+{number}")
            window.addAction(action)
        for action, level in zip(self.levels.actions(), graded, strict=True):
            action.setToolTip(tr("Deal a new game. {meaning}", meaning=level_meaning(level)))

        exchange: _Items = [
            Do.COPY_REPLAY, Do.FRIENDS_GAME, _LINE,
            Do.PASTE, Do.COPY_CODE, Do.COPY_BOARD, _LINE, Do.OPEN, Do.SAVE_AS,
        ]  # fmt: skip
        menus: dict[str, _Items] = {
            tr("&Game"): [
                Do.NEW_GAME, Do.NEXT, (tr("S&witch Game"), [self.games]), _LINE,
                Do.DAILY, Do.PUZZLES, Do.CHOOSE_PUZZLES, (tr("Friends and &Boards"), exchange),
                _LINE, Do.PAUSE, Do.END_GAME, _LINE,
                Do.STATISTICS, Do.FULL_SCREEN, Do.MUTE, Do.PREFERENCES, _LINE, Do.QUIT,
            ],
            tr("&Edit"): [Do.UNDO, Do.REDO, Do.RESTART, Do.TRIES],
            tr("&Coach"): [Do.FAIR_HINT, Do.HINT, Do.REWIND, Do.REVIEW, Do.SHOW_SOLUTION],
            tr("&Help"): [
                (tr("&Lessons"), [Do.LESSON, _LINE, self.lessons]), Do.HOW_TO_PLAY, _LINE, Do.ABOUT,
            ],
        }  # fmt: skip
        for title, items in menus.items():
            self._fill(window.menuBar().addMenu(title), items)

    def show_choices(self, state: PlayState) -> None:
        record = state.shown_record
        for action in self.games.actions():
            action.setChecked(action.data() == record.rules.name and not record.is_exercise)
        for action in self.levels.actions():
            action.setVisible(action.data() in levels_of(state.record.rules))
            action.setChecked(record.code is not None and action.data() == record.code.level)

    def list_tries(self, state: PlayState) -> None:
        """Those that got furthest, and the one on the table, which is ticked."""
        numbered = list(enumerate(moves.tries(state), 1))
        by_merit = sorted(numbered, key=lambda each: (each[1].position.cards_left, -each[0]))
        lefts = [game.position.cards_left for _, game in by_merit]
        listed = {number for number, _ in by_merit[:_MOST_TRIES]}
        self.tries.clear()
        self.tries.addAction(tr("Go back to where a try ended:")).setEnabled(False)
        for number, game in numbered:
            on_table = game.line == state.game.line
            if number in listed or on_table:
                is_best = game.position.cards_left == lefts[0] < lefts[-1]
                action = self.tries.addAction(_name_of_try(number, game, is_best))
                action.setData(game)
                action.setCheckable(on_table)
                action.setChecked(on_table)

    def _fill(self, menu: QMenu, items: _Items) -> None:
        menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
        for item in items:
            if isinstance(item, QActionGroup):
                menu.addActions(item.actions())
            elif isinstance(item, tuple):
                self._fill(menu.addMenu(item[0]), item[1])
            elif item:
                menu.addAction(self._actions[item])
            else:
                menu.addSeparator()


def _name_of_try(number: int, game: Game, is_best: bool) -> str:
    end = game.position
    facts = (
        tr("won") if end.is_won else look_of(end.rules).left(end.cards_left),
        tr("stuck") if end.is_dead_end else "",
        tr("your best") if is_best else "",
    )
    return tr("Try {number}: {facts}", number=number, facts=", ".join(filter(None, facts)))


def _choices(window: QMainWindow, texts: Mapping[str, str]) -> QActionGroup:
    group = QActionGroup(window)
    group.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
    for name, text in texts.items():
        QAction(text, group, checkable=True, menuRole=QAction.MenuRole.NoRole).setData(name)
    return group
