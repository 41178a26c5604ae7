"""Tiles of equal width, in as many columns as the font leaves room for."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from aiar_desktop.ui.widgets import text_scale

_GAP = 10


class Tiles(QWidget):
    """In the first number `across` for which there is room.

    `width` is what a tile needs with the usual font. A short last row is centred, or with `fill`
    widened.
    """

    def __init__(
        self, tiles: Sequence[QWidget], width: int, across: Sequence[int], fill: bool = False
    ) -> None:
        super().__init__()
        self._tiles, self._width, self._across, self._fill = tiles, width, across, fill
        self._grid, self._columns = QGridLayout(self), across[0]
        self._grid.setSpacing(_GAP)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._arrange()

    def show_only(self, tiles: Sequence[QWidget]) -> None:
        if tiles == self._tiles:
            return
        for each in self._tiles:
            each.hide()
        self._tiles = tiles
        self._arrange()
        for each in tiles:
            each.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() / text_scale(self)
        fitting = (each for each in self._across if each * self._width <= room)
        if (columns := next(fitting, self._across[-1])) != self._columns:
            self._columns = columns
            self._arrange()

    def _arrange(self) -> None:
        while self._grid.takeAt(0):
            pass
        for at, tile in enumerate(self._tiles):
            line, place = divmod(at, self._columns)
            missing = max(0, (line + 1) * self._columns - len(self._tiles))
            span = 2 * self._columns // (self._columns - missing) if self._fill else 2
            self._grid.addWidget(tile, line, span * place + (0 if self._fill else missing), 1, span)
        for half in range(2 * self._across[0]):
            self._grid.setColumnStretch(half, half < 2 * self._columns)
