"""Reading a board that was named on the command line."""

import sys
from io import BytesIO
from pathlib import Path

from aiar_desktop.cli.errors import BadInputError
from aiar_desktop.engine.board_text import BoardError, read_board_file
from aiar_desktop.engine.position import Position


def load(name: str) -> Position:
    try:
        if name == "-":
            return read_board_file(sys.stdin.buffer if sys.stdin else BytesIO())
        with Path(name).open("rb") as file:
            return read_board_file(file)
    except OSError as error:
        raise BadInputError(f"{name}: {error.strerror}") from None
    except BoardError as error:
        raise BadInputError(f"{name}: {error}") from None
