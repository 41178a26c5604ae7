"""A key that is held down acts once, unless it moves a focus, undoes, redoes or types."""

from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from aiar_desktop.ui.table.keyboard import plain_key

_Key = Qt.Key
_REPEATING = (
    *(_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down),
    *(_Key.Key_PageUp, _Key.Key_PageDown, _Key.Key_Tab, _Key.Key_Backtab),
    *(_Key.Key_Z, _Key.Key_Y),
)
_PRESSES = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)


class HeldKeys(QObject):
    """Watches only the widget with the focus: a filter on the app would run in every frame."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released = (0, 0)
        """The last key, and when."""
        cast("QApplication", QApplication.instance()).focusChanged.connect(self._follow_focus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._released = (event.key(), event.timestamp())
        elif event.type() in _PRESSES and self._is_repeat(event):
            event.accept()  # which also keeps it from the shortcuts
            return True
        return False

    def _is_repeat(self, event: QKeyEvent) -> bool:
        # X11 repeats a key as a release and a press in one instant, and Qt may miss the pair.
        key, when = self._released
        paired = key == event.key() and when > 0 and event.timestamp() - when <= 1
        return (event.isAutoRepeat() or paired) and plain_key(event) not in _REPEATING

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if old:
            old.removeEventFilter(self)
        if new and not new.inherits("QLineEdit"):
            new.installEventFilter(self)
