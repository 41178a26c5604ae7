"""Where a game has two hints, each one's name says what it knows."""

from collections.abc import Mapping

from PySide6.QtGui import QAction

from aiar_desktop.ui.shell.actions import Do, plain_text
from aiar_desktop.ui.text.language import tr


def name_hints(actions: Mapping[Do, QAction], both: bool) -> None:
    actions[Do.FAIR_HINT].setVisible(both)
    hint = actions[Do.HINT]
    hint.setText(tr("Peeking &Hint (knows the face-down cards)") if both else tr("&Hint"))
    hint.setIconText(tr("Peeking Hint") if both else plain_text(hint))
    hint.setToolTip(f"{plain_text(hint)} ({hint.shortcut().toString()})")
