"""Reading a board that was named on the command line."""

import sys
from dataclasses import replace
from glob import glob
from io import BytesIO
from os.path import lexists
from pathlib import Path

from aiar_desktop.cli.errors import BadInputError
from aiar_desktop.engine.board_text import BoardError, read_board_file
from aiar_desktop.engine.position import Position


def expanded(names: list[str]) -> list[str]:
    """With the files that each wildcard stands for, since Windows shells leave that to us."""
    return [
        match
        for name in names
        for match in (not lexists(name) and sorted(glob(name))) or [name]  # noqa: PTH207
    ]


def load(name: str, variant: str | None = None) -> Position:
    """A `variant` takes the place of the one that the board names."""
    position = _read(name)
    try:
        return (
            replace(position, rules=position.rules.with_variant(variant)) if variant else position
        )
    except ValueError as error:
        raise BadInputError(f"{name}: {error}") from None


def _read(name: str) -> Position:
    try:
        if name == "-":
            return read_board_file(sys.stdin.buffer if sys.stdin else BytesIO())
        with Path(name).open("rb") as file:
            return read_board_file(file)
    except OSError as error:
        raise BadInputError(f"{name}: {error.strerror}") from None
    except BoardError as error:
        raise BadInputError(f"{name}: {error}") from None
