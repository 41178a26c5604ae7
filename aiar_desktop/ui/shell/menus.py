"""The menu bar and the toolbar."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMainWindow, QSizePolicy, QToolBar, QToolButton, QWidget

from aiar_desktop.engine.games import GAMES
from aiar_desktop.levels.level import Level
from aiar_desktop.model.controller import Controller
from aiar_desktop.ui.art.drawings import ICON_SIDE
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.text.words import coach_options, level_meaning, level_name

_LINE = None
_Item = Do | QActionGroup | None


class Menus(QObject):
    game_chosen = Signal(object)
    level_chosen = Signal(object)

    def __init__(
        self, window: QMainWindow, actions: Mapping[Do, QAction], controller: Controller
    ) -> None:
        super().__init__(window)
        self._actions = actions
        self._controller = controller
        self.games = self._choices({name: rules.title for name, rules in GAMES.items()})
        self.levels = self._choices({level.value: level_name(level) for level in Level})
        self.options = self._choices(coach_options())
        for number, action in enumerate(self.games.actions(), 1):
            action.setShortcut(f"Ctrl+{number}")
        for action, level in zip(self.levels.actions(), Level, strict=True):
            action.setToolTip(tr("Deal a new game. {meaning}", meaning=level_meaning(level)))
        self.games.triggered.connect(self._game_picked)
        self.levels.triggered.connect(self._level_picked)
        self.options.triggered.connect(self._option_picked)
        self.options.setExclusive(False)

        menus: dict[str, list[_Item]] = {
            tr("&Game"): [
                Do.NEW_GAME, Do.DAILY, Do.RESTART, Do.PAUSE, Do.END_GAME, _LINE, self.games, _LINE,
                Do.OPEN, Do.SAVE_AS, _LINE, Do.STATISTICS, Do.FULL_SCREEN, Do.PREFERENCES, _LINE,
                Do.QUIT,
            ],
            tr("&Edit"): [Do.UNDO, Do.REDO, _LINE, Do.COPY_BOARD, Do.COPY_CODE, Do.PASTE],
            tr("&Coach"): [
                Do.HINT, Do.REWIND, Do.REVIEW, Do.SHOW_SOLUTION, _LINE,
                Do.MARK, Do.JUMP, Do.CLEAR_MARK, _LINE, self.options,
            ],
            tr("&Help"): [Do.HOW_TO_PLAY, Do.KEYS, _LINE, Do.ABOUT],
        }  # fmt: skip
        for title, items in menus.items():
            self._fill(window.menuBar().addMenu(title), items)
        self.toolbar = self._make_toolbar()
        window.addToolBar(self.toolbar)
        window.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        controller.changed.connect(self._refresh)
        controller.preferences.changed.connect(self._refresh)
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            # In a narrow window, lose the words beside the icons rather than whole buttons.
            roomy = self.toolbar.width() >= self._full_width
            style = Qt.ToolButtonStyle
            self.toolbar.setToolButtonStyle(
                style.ToolButtonTextBesideIcon if roomy else style.ToolButtonIconOnly
            )
        return False

    def _make_toolbar(self) -> QToolBar:
        toolbar = QToolBar(tr("Toolbar"), movable=False, iconSize=QSize(ICON_SIDE, ICON_SIDE))
        toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._fill(
            toolbar, [Do.NEW_GAME, self.levels, _LINE, Do.RESTART, Do.UNDO, Do.REDO, Do.HINT]
        )
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        toolbar.addWidget(gap)
        self._fill(toolbar, [Do.PAUSE, Do.DAILY, Do.STATISTICS])
        for action in self.levels.actions():
            if isinstance(level := toolbar.widgetForAction(action), QToolButton):
                level.setProperty("role", "level")
        self._full_width = toolbar.sizeHint().width()
        toolbar.installEventFilter(self)
        return toolbar

    def _choices(self, texts: Mapping[str, str]) -> QActionGroup:
        group = QActionGroup(self)
        group.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
        for name, text in texts.items():
            QAction(text, group, checkable=True).setData(name)
        return group

    def _fill(self, holder: QWidget, items: list[_Item]) -> None:
        for item in items:
            if isinstance(item, QActionGroup):
                holder.addActions(item.actions())
            elif item:
                holder.addAction(self._actions[item])
            else:
                line = QAction(holder)
                line.setSeparator(True)
                holder.addAction(line)

    def _refresh(self) -> None:
        record = self._controller.record
        for action in self.games.actions():
            action.setChecked(action.data() == record.rules.name)
        for action in self.levels.actions():
            action.setChecked(record.code is not None and action.data() == record.code.level)
        for action in self.options.actions():
            action.setChecked(getattr(self._controller.preferences.now, action.data()))

    def _game_picked(self, action: QAction) -> None:
        self.game_chosen.emit(GAMES[action.data()])
        self._refresh()

    def _level_picked(self, action: QAction) -> None:
        self.level_chosen.emit(Level(action.data()))
        self._refresh()  # the player may yet decline

    def _option_picked(self, action: QAction) -> None:
        self._controller.preferences.change(**{action.data(): action.isChecked()})
