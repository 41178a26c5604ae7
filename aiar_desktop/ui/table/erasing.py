"""Keeps an item's old picture from staying on the screen.

Qt repaints the place where an item was last painted, but looks that up only later. Any paint that
comes between, as a slider or a button asks for at once, records the item's new place instead, even
if it paints another part of the window.
"""

from PySide6.QtWidgets import QGraphicsItem


def erase(item: QGraphicsItem) -> None:
    """Call this before an item moves or shrinks, other than in an animation."""
    if not item.isVisible():
        return
    covered = item.boundingRect() | item.childrenBoundingRect()
    if not covered.isEmpty():  # an empty one would mean the whole scene
        item.scene().update(item.mapRectToScene(covered))
