"""Board text: written as black-hole-solve reads it, and read as people type it."""

from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.board_text.formats import board_key, write_board
from aiar_desktop.engine.board_text.reading import MAX_BOARD_BYTES, read_board, read_stored_board

__all__ = [
    "MAX_BOARD_BYTES",
    "BoardError",
    "board_key",
    "read_board",
    "read_stored_board",
    "write_board",
]
