"""Keys on keyboards that lack our letters, or that need Shift for the digits."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,"}
"""By the PC scan code of each row's first key."""
_BY_SCAN_CODE = {first + at: key for first, row in _ROWS.items() for at, key in enumerate(row)}
_BY_MAC_CODE = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K  , NM"))
SCAN_CODE_OFFSET = 0 if sys.platform == "win32" else 8
"""X11 and Wayland number the keys this much higher."""
_LAST_LATIN = 0x24F


def plain_key(event: QKeyEvent) -> Qt.Key:
    """The key as it is labelled; or, if that means nothing here, as on a US keyboard."""
    key = event.key()
    if sys.platform == "darwin":
        place = _BY_MAC_CODE.get(event.nativeVirtualKey(), " ")
    else:
        place = _BY_SCAN_CODE.get(event.nativeScanCode() - SCAN_CODE_OFFSET, " ")
    printed = key < Qt.Key.Key_Escape  # Qt numbers the keys without a character from there
    labelled = printed and chr(key).isascii() and chr(key).isalnum()
    if printed and not labelled and (place.isdigit() or (place != " " and key > _LAST_LATIN)):
        key = ord(place)
    return Qt.Key(key)
