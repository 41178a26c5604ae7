"""What the desktop's accessibility settings ask for."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QGuiApplication, QStyleHints

_QT = tuple(map(int, qVersion().split(".")[:2]))
_KNOWS_CONTRAST, _KNOWS_MOTION = _QT >= (6, 10), _QT >= (6, 12)


@cache
def _hints() -> QStyleHints:
    """Kept, since PySide takes its accessibility hints for deleted once this is collected."""
    return QGuiApplication.styleHints()


def reduces_motion() -> bool:
    return _KNOWS_MOTION and (
        _hints().accessibility().motionPreference() is Qt.MotionPreference.ReducedMotion
    )


def has_high_contrast() -> bool:
    hints = _hints()
    if _KNOWS_CONTRAST:
        return hints.accessibility().contrastPreference() is Qt.ContrastPreference.HighContrast
    on_windows = QGuiApplication.platformName() == "windows"
    return on_windows and hints.colorScheme() is Qt.ColorScheme.Unknown  # which means only that


def when_colours_change(then: Callable[[], object]) -> None:
    hints = _hints()
    hints.colorSchemeChanged.connect(then)
    if _KNOWS_CONTRAST:
        hints.accessibility().contrastPreferenceChanged.connect(then)
