"""The former home of `Highlight`."""

from aiar_desktop.ui.art.highlights import Highlight

__all__ = ["Highlight"]
