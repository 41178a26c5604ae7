"""The former home of `touched`."""

from aiar_desktop.ui.table.highlighter import touched

__all__ = ["touched"]
