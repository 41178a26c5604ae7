"""Reading board text into a position."""

from typing import BinaryIO

from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.board_text.formats import format_for
from aiar_desktop.engine.board_text.lines import GAME, Line, sort_lines
from aiar_desktop.engine.board_text.titles import refuse_failed_headers, refuse_titles_at_odds
from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.typed_text import decode

MAX_BOARD_BYTES = 64 * 1024


def read_board_file(file: BinaryIO) -> Position:
    """Read a board from an open file, taking no more of it than a board can need."""
    return read_board(file.read(MAX_BOARD_BYTES + 1))


def read_board(text: str | bytes) -> Position:
    """The position that board text describes. Raises BoardError and nothing else."""
    return _read(text, stored=False)


def read_stored_board(text: str) -> Position:
    """Like `read_board`, but a board that has been played is not suspected of slips in typing."""
    return _read(text, stored=True)


def _read(text: str | bytes, *, stored: bool) -> Position:
    if len(text) > MAX_BOARD_BYTES:
        raise BoardError(
            Phrase("too large to be a board (over {size} KiB)", size=MAX_BOARD_BYTES // 1024)
        )
    if isinstance(text, bytes):
        text = decode(text)
    if "\0" in text:
        raise BoardError(Phrase("not a text file"))
    board = sort_lines(text)
    board.stored = stored
    if not board.headers and not any(line.cards for line in board.table):
        raise BoardError(Phrase("no cards found: a board has one line of cards for each column"))
    refuse_failed_headers(board)
    _refuse_duplicates([*board.headers.values(), *board.table])
    family = format_for(board.game)
    for name, line in board.headers.items():
        if name not in (GAME, *family.headers):
            raise BoardError(Phrase("this game has no {name} line", name=name), line.number)
    position = family.read(board)
    refuse_titles_at_odds(board, position.rules)
    return position


def _refuse_duplicates(lines: list[Line]) -> None:
    first_seen: dict[Card, int] = {}
    for line in sorted(lines):
        for card in line.cards:
            if card in first_seen:
                cause = Phrase(
                    "duplicate card {card} (it is also on line {line})",
                    card=card,
                    line=first_seen[card],
                )
                raise BoardError(cause, line.number)
            first_seen[card] = line.number
