"""Tiles of equal width, in as many columns as the font leaves room for."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from aiar_desktop.ui.widgets import text_scale

_GAP = 10
_MARGINS = 160


def tiled(tiles: Sequence[QWidget], width: int, across: Sequence[int]) -> QGridLayout:
    """In the first number `across` for which the screen is wide enough.

    `width` is what a tile needs with the usual font. A short last row is centred.
    """
    room = (tiles[0].screen().availableSize().width() - _MARGINS) / text_scale(tiles[0])
    columns = next((each for each in across if each * width <= room), across[-1])
    grid = QGridLayout()
    grid.setSpacing(_GAP)
    for at, tile in enumerate(tiles):
        line, place = divmod(at, columns)
        missing = max(0, (line + 1) * columns - len(tiles))
        grid.addWidget(tile, line, 2 * place + missing, 1, 2)
    for half in range(2 * columns):
        grid.setColumnStretch(half, 1)
    return grid
