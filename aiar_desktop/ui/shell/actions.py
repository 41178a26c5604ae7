"""Everything the player can ask for, as one table: its words, keys, icon and place."""

import sys
from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from aiar_desktop.ui.art import drawings, theme
from aiar_desktop.ui.text.language import tr

_Key = QKeySequence.StandardKey


class Do(Enum):
    NEW_GAME = auto()
    NEXT = auto()
    """Deal, puzzle or step of the lesson."""
    NEXT_LEVEL = auto()
    PUZZLES = auto()
    CHOOSE_PUZZLES = auto()
    LESSON = auto()
    SKIP_LESSON = auto()
    TAKE_LESSON = auto()
    BACK_TO_GAME = auto()
    MUTE = auto()
    DAILY = auto()
    DAILY_RESULTS = auto()
    SHARE = auto()
    RESTART = auto()
    PAUSE = auto()
    END_GAME = auto()
    END_AND_REVIEW = auto()
    OPEN = auto()
    SAVE_AS = auto()
    STATISTICS = auto()
    PREFERENCES = auto()
    FULL_SCREEN = auto()
    QUIT = auto()
    UNDO = auto()
    REDO = auto()
    COPY_BOARD = auto()
    COPY_CODE = auto()
    COPY_REPLAY = auto()
    FRIENDS_GAME = auto()
    PASTE = auto()
    HINT = auto()
    FAIR_HINT = auto()
    REWIND = auto()
    REVIEW = auto()
    SHOW_SOLUTION = auto()
    TOGGLE_PLAYBACK = auto()
    STEP = auto()
    STEP_BACK = auto()
    PLAYBACK_SPEED = auto()
    STOP_PLAYBACK = auto()
    TRY_AGAIN = auto()
    PREVIOUS_PAGE = auto()
    NEXT_PAGE = auto()
    """Of a reason that has several steps."""
    STOP_THINKING = auto()
    SUMMARY = auto()
    NEXT_MOMENT = auto()
    SHOW_SIGHTING = auto()
    SHOW_FURTHEST = auto()
    HINDSIGHT = auto()
    OWN_LINE = auto()
    PLAY_FROM_HERE = auto()
    CLOSE_REVIEW = auto()
    TRIES = auto()
    HOW_TO_PLAY = auto()
    ABOUT = auto()


class _Entry(NamedTuple):
    text: str
    keys: tuple[QKeySequence.StandardKey | str, ...] = ()
    icon: str = ""
    brief: str = ""
    """For buttons, where the menu's text is too long."""


def entries(system: str = sys.platform) -> dict[Do, _Entry]:
    mute = "Ctrl+Shift+M" if system == "darwin" else "Ctrl+M"  # which there is Minimise
    full_screen = () if system == "darwin" else ("F11",)  # which there is Show Desktop
    return {
        Do.NEW_GAME: _Entry(tr("&New Game…"), (_Key.New,), "new"),
        Do.NEXT: _Entry(tr("Next Deal"), ("N",)),
        Do.NEXT_LEVEL: _Entry(""),
        Do.PUZZLES: _Entry(tr("Pu&zzles"), ("Ctrl+P",), "puzzle"),
        Do.CHOOSE_PUZZLES: _Entry(tr("&Choose Puzzles…"), ("Ctrl+Shift+P",)),
        Do.LESSON: _Entry(tr("Two-Minute &Lesson")),
        Do.SKIP_LESSON: _Entry(tr("No, Thanks")),
        Do.TAKE_LESSON: _Entry(tr("Take the Lesson")),
        Do.BACK_TO_GAME: _Entry(tr("Back to My Game")),
        Do.MUTE: _Entry(tr("&Mute"), (mute,)),
        Do.DAILY: _Entry(tr("&Daily Challenge…"), ("Ctrl+D",), "daily-due", tr("Daily")),
        Do.DAILY_RESULTS: _Entry(tr("See Results")),
        Do.SHARE: _Entry(tr("Share")),
        Do.RESTART: _Entry(tr("&Restart"), ("F5",), "restart"),
        Do.PAUSE: _Entry(tr("&Pause"), ("P",)),
        Do.END_GAME: _Entry(tr("&End Game")),
        Do.END_AND_REVIEW: _Entry(tr("End and Review")),
        Do.OPEN: _Entry(tr("&Open Board…"), (_Key.Open,)),
        Do.SAVE_AS: _Entry(tr("Save Board &As…"), (_Key.Save,)),
        Do.STATISTICS: _Entry(tr("&Statistics"), ("Ctrl+I",), "statistics"),
        Do.PREFERENCES: _Entry(tr("Pre&ferences…"), (_Key.Preferences, "Ctrl+,")),
        Do.FULL_SCREEN: _Entry(tr("Fu&ll Screen"), (_Key.FullScreen, *full_screen)),
        Do.QUIT: _Entry(tr("&Quit"), (_Key.Quit, "Ctrl+Q")),
        Do.UNDO: _Entry(tr("&Undo"), (_Key.Undo,), "undo"),
        Do.REDO: _Entry(tr("&Redo"), (_Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y")),
        Do.COPY_BOARD: _Entry(tr("&Copy Board"), (_Key.Copy,)),
        Do.COPY_CODE: _Entry(tr("Copy &Deal Code"), ("Ctrl+Shift+C",)),
        Do.COPY_REPLAY: _Entry(tr("Challenge a &Friend"), ("Ctrl+Shift+R",)),
        Do.FRIENDS_GAME: _Entry(tr("Compare with Your Fr&iend…"), brief=tr("Compare")),
        Do.PASTE: _Entry(tr("&Paste Board or Code"), (_Key.Paste,)),
        Do.HINT: _Entry(tr("&Hint"), ("H",), "hint"),
        Do.FAIR_HINT: _Entry(tr("&Fair Hint"), ("I",), "fair-hint"),
        Do.REWIND: _Entry(tr("Re&wind to the Losing Move"), ("W",), brief=tr("Rewind")),
        Do.REVIEW: _Entry(tr("&Review"), ("R",)),
        Do.SHOW_SOLUTION: _Entry(tr("Show &Solution…"), ("V",)),
        Do.TOGGLE_PLAYBACK: _Entry(tr("Play")),
        Do.STEP: _Entry(tr("Step")),
        Do.STEP_BACK: _Entry(tr("Step Back")),
        Do.PLAYBACK_SPEED: _Entry(""),
        Do.STOP_PLAYBACK: _Entry(tr("Take Over")),
        Do.TRY_AGAIN: _Entry(tr("Try Again")),
        Do.PREVIOUS_PAGE: _Entry(tr("Previous Step"), ("PgUp",), brief="←"),
        Do.NEXT_PAGE: _Entry(tr("Next Step"), ("PgDown", "O"), brief="→"),
        Do.STOP_THINKING: _Entry(tr("Stop Thinking"), brief=tr("Cancel")),
        Do.SUMMARY: _Entry(tr("Summary")),
        Do.NEXT_MOMENT: _Entry(tr("Next Moment"), ("X", "U")),
        Do.SHOW_SIGHTING: _Entry(tr("Where the Loss Shows"), ("S",)),
        Do.SHOW_FURTHEST: _Entry(tr("Best Play After the Mistake"), ("F",)),
        Do.HINDSIGHT: _Entry(tr("Hindsight or Fair Review"), ("Y",)),
        Do.OWN_LINE: _Entry(tr("Back to Your Moves"), ("B",)),
        Do.PLAY_FROM_HERE: _Entry(tr("Play From Here")),
        Do.CLOSE_REVIEW: _Entry(tr("Close")),
        Do.TRIES: _Entry(tr("Your &Tries…"), ("G",), "tries", tr("Tries")),
        Do.HOW_TO_PLAY: _Entry(tr("&How to Play"), (_Key.HelpContents, "F1")),
        Do.ABOUT: _Entry(tr("&About All in a Row")),
    }


_ROLES = {
    Do.PREFERENCES: QAction.MenuRole.PreferencesRole,
    Do.QUIT: QAction.MenuRole.QuitRole,
    Do.ABOUT: QAction.MenuRole.AboutRole,
}
SIDE_BUTTONS = {Qt.MouseButton.BackButton: Do.UNDO, Qt.MouseButton.ForwardButton: Do.REDO}


def make_actions(
    window: QMainWindow, handlers: Mapping[Do, Callable[[], object]]
) -> dict[Do, QAction]:
    actions = {}
    for name, entry in entries().items():
        action = actions[name] = QAction(entry.text, window)
        action.setMenuRole(_ROLES.get(name, QAction.MenuRole.NoRole))
        action.setIconText(entry.brief or plain_text(action))
        action.setShortcuts(_shortcuts(entry))
        action.setData(entry.icon)
        action.setIconVisibleInMenu(False)
        if entry.keys:
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{plain_text(action)} ({keys})")
        action.setCheckable(name is Do.MUTE)
        # The signal's own argument would be taken for the handler's first optional one.
        action.triggered.connect(lambda _checked, handler=handlers[name]: handler())
        window.addAction(action)
    return actions


def plain_text(action: QAction) -> str:
    return action.text().replace("&", "").rstrip("… ")


def colour_icons(actions: Mapping[Do, QAction]) -> None:
    for action in actions.values():
        if action.data():
            _draw_icon(action)


def change_icon(action: QAction, name: str) -> None:
    if name != action.data():
        action.setData(name)
        _draw_icon(action)


def _draw_icon(action: QAction) -> None:
    colours = theme.current()
    action.setIcon(drawings.icon(action.data(), colours.text, colours.faint))


def _shortcuts(entry: _Entry) -> list[QKeySequence]:
    found = [
        sequence
        for key in entry.keys
        for sequence in (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        )
    ]
    # A key bound twice is ambiguous to Qt and does nothing. Menus show the first, and few
    # keyboards have the keys named Settings, Exit or Help.
    by_name = {sequence.toString(): sequence for sequence in found}
    return [
        by_name[name]
        for name in sorted(by_name, key=lambda name: len(name) > 3 and "+" not in name)
    ]
