"""A marked position, and the lines that the player tries from it."""

from dataclasses import replace
from functools import lru_cache

from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import Position
from aiar_desktop.profile.record import Line, Record

MOST_LINES = 4


def passes_mark(record: Record, line: Line) -> bool:
    return record.mark is not None and line[: len(record.mark)] == record.mark


@lru_cache(maxsize=2 * MOST_LINES)
def game_along(start: Position, line: Line) -> Game:
    """Kept, because every refresh asks how far each line got."""
    return Game.from_moves(start, line)


def line_ends(record: Record) -> list[Position]:
    return [game_along(record.game.start, line).position for line in record.marked_lines]


def with_line_noted(record: Record) -> Record:
    """The moves on the table extend a line or begin one. With too many, the worst makes room."""
    moves, lines = record.on_table.moves, list(record.marked_lines)
    known = moves == record.mark or any(line[: len(moves)] == moves for line in lines)
    if known or not passes_mark(record, moves):
        return record
    extended = [at for at, line in enumerate(lines) if moves[: len(line)] == line]
    if extended:
        lines[extended[0]] = moves
    elif len(lines) < MOST_LINES:
        lines.append(moves)
    else:
        left = [end.cards_left for end in line_ends(record)]
        lines[left.index(max(left))] = moves
    return replace(record, marked_lines=tuple(lines))
