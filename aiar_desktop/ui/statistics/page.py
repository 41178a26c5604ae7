"""What the pages of Statistics have in common."""

from PySide6.QtWidgets import QLayout

from aiar_desktop.ui.dialogs.parts import scrolling
from aiar_desktop.ui.widgets import column

_GAP = 10


def page_layout(content: QLayout) -> QLayout:
    """With a large font the page scrolls, while the tabs above it stay."""
    content.setContentsMargins(0, _GAP, 0, 0)
    content.setSpacing(_GAP)
    outer = column(scrolling(content))
    outer.setContentsMargins(0, 0, 0, 0)
    return outer
