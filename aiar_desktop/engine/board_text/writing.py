"""Writing a position as board text."""

from aiar_desktop.engine.board_text.formats import format_for
from aiar_desktop.engine.position import Position


def write_board(position: Position) -> str:
    """The position as board text."""
    return "\n".join(format_for(position.rules).printed_lines(position)) + "\n"


def board_key(position: Position) -> str:
    """The text by which stored games are matched to their board, so it must never change."""
    return "\n".join(format_for(position.rules).lines(position)) + "\n"
