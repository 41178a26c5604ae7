"""Reading a board that was named on the command line."""

import sys
from dataclasses import replace
from glob import glob
from os.path import lexists
from pathlib import Path

from aiar_desktop.cli.errors import BadInputError
from aiar_desktop.engine.board_text import MAX_BOARD_BYTES, read_board
from aiar_desktop.engine.position import Position


def expanded(names: list[str]) -> list[str]:
    """Expand wildcards, since Windows shells leave that to us."""
    return [
        match
        for name in names
        for match in (not lexists(name) and sorted(glob(name))) or [name]  # noqa: PTH207
    ]


def load(name: str, variant: str | None = None) -> Position:
    return board_in(name, read_file(name), variant)


def board_in(name: str, data: bytes, variant: str | None) -> Position:
    """A `variant` takes the place of the one that the board names."""
    try:
        position = read_board(data)
        rules = position.rules.with_variant(variant) if variant else position.rules
    except ValueError as error:
        raise BadInputError(f"{name}: {error}") from None
    return replace(position, rules=rules)


def read_file(name: str) -> bytes:
    """`-` is standard input. It stops one byte past the longest board or code."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(MAX_BOARD_BYTES + 1) if sys.stdin else b""
        with Path(name).open("rb") as file:
            return file.read(MAX_BOARD_BYTES + 1)
    except OSError as error:
        raise BadInputError(f"{name}: {error.strerror}") from None
