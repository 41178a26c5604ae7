"""Writing a position as board text."""

from collections.abc import Iterable
from itertools import islice

from aiar_desktop.engine.board_text.lines import EMPTY, GAME, PILE, STOCK, WRAP
from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.one_pile.position import PilePosition


def write_board(position: PilePosition) -> str:
    """The position as board text."""
    text = board_key(position)
    # black-hole-solve, which reads the games of columns, needs a space even if no card follows.
    return text if position.rules.board_rows else text.replace(f"{STOCK}:\n", f"{STOCK}: \n")


def board_key(position: PilePosition) -> str:
    """The text by which stored games are matched to their board, so it must never change."""
    rules = position.rules
    lines = []
    if rules.board_rows:
        lines.append(f"{GAME}: {rules.name}")
    if rules.wraps_by_level:
        lines.append(f"{WRAP}: {'yes' if rules.wraps else 'no'}")
    if rules.has_stock:
        lines.append(f"{STOCK}: {joined(position.stock)}".rstrip())
    lines.append(f"{PILE}: {position.top or EMPTY}")
    if rules.board_rows:
        places = (joined(column) or EMPTY for column in position.columns)
        lines += [" ".join(islice(places, width)) for width in rules.board_rows]
    else:
        lines += map(joined, position.columns)
    return "\n".join(lines) + "\n"


def joined(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
