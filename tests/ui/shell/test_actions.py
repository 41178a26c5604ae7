"""How many controls there are, and their keys and roles on each system."""

import re
from pathlib import Path

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolButton

import aiar_desktop
from aiar_desktop.games import RULES
from aiar_desktop.ui.shell import actions
from aiar_desktop.ui.shell.actions import Do

# In Qt's words, where a Mac's Command is Ctrl and its Control is Meta.
RESERVED = {
    "darwin": """
        Ctrl+M Ctrl+Alt+M Ctrl+H Ctrl+Alt+H Ctrl+Tab Ctrl+Shift+Tab Ctrl+` Ctrl+Space Meta+Space
        Ctrl+Alt+Space Ctrl+Alt+Esc Ctrl+Alt+D Ctrl+Shift+Q Ctrl+Meta+Q Ctrl+Shift+3 Ctrl+Shift+4
        Ctrl+Shift+5 Ctrl+Shift+/ Ctrl+? Ctrl+F5 Ctrl+W F11 Meta+Up Meta+Down Meta+Left Meta+Right
    """,
    "win32": """
        Alt+Tab Alt+Shift+Tab Alt+F4 Alt+Space Alt+Esc Ctrl+Esc Ctrl+Shift+Esc Ctrl+Alt+Del
        Ctrl+Alt+Tab Ctrl+Space Ctrl+Shift+0 F10 Shift+F10 F12 Print
    """,
    "linux": """
        Alt+Tab Alt+Shift+Tab Alt+F1 Alt+F2 Alt+F4 Alt+F7 Alt+F8 Alt+Space Alt+` Ctrl+Esc Ctrl+Space
        Ctrl+Shift+U Ctrl+Shift+E Ctrl+. Ctrl+; Ctrl+F1 Ctrl+F2 Ctrl+F3 Ctrl+F4 F10 Print
    """,
}
TAKEN_WHOLE = re.compile(r"Meta\+|Ctrl\+Alt\+")
"""The Windows key is the desktop's, and Ctrl+Alt is AltGr."""


def keys_bound_elsewhere():
    files = Path(aiar_desktop.__file__).parent.rglob("*.py")
    sources = (each.read_text("utf-8") for each in files if each != Path(actions.__file__))
    return {key for text in sources for key in re.findall(r'"((?:Ctrl|Alt|Meta)\+\S+?)"', text)}


@pytest.mark.parametrize("system", RESERVED)
def test_no_shortcut_is_one_that_the_system_keeps(player, system):
    """Qt's standard keys are each system's own, so only those that are spelt out can clash."""
    entries = actions.entries(system).values()
    keys = {key for entry in entries for key in entry.keys if isinstance(key, str)}
    keys |= {action.shortcut().toString() for action in player.window.menus.games.actions()}
    keys |= keys_bound_elsewhere()
    assert not keys & set(RESERVED[system].split())
    assert not [*filter(TAKEN_WHOLE.search, keys)]


def test_no_key_is_bound_twice(player):
    keys = [key.toString() for action in player.window.actions() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))


def items(menus):
    return [each for menu in menus for each in menu.actions() if not each.isSeparator()]


def test_only_three_menu_items_have_a_role_and_none_is_left_for_a_mac_to_guess(player):
    role, do = QAction.MenuRole, player.window.do
    every = items(player.window.menuBar().findChildren(QMenu))
    assert {each: each.menuRole() for each in every if each.menuRole() != role.NoRole} == {
        do[Do.PREFERENCES]: role.PreferencesRole,
        do[Do.QUIT]: role.QuitRole,
        do[Do.ABOUT]: role.AboutRole,
    }


def test_every_game_has_few_buttons_and_menu_items_and_no_rules_in_brackets(player):
    window = player.window
    titles = window.menuBar().actions()  # PySide 6.9 forgets a menu with its title
    first_level = items(each.menu() for each in titles)
    assert len(first_level) <= 26
    for rules in RULES.values():
        player.navigator.switch_game(rules)
        buttons = map(window.toolbar.widgetForAction, window.toolbar.actions())
        words = [each.text() for each in buttons if isinstance(each, QToolButton)]
        assert len(words) <= 11
        assert {"Easy", "Hard"} <= set(words)
        assert not [each.text() for each in first_level if "(" in each.text()]
