"""Tables that are written as they look, row by row, with a dash for each cleared place."""

from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.board_text.lines import PILE, STOCK, BoardLines, Line
from aiar_desktop.engine.games import RULES
from aiar_desktop.engine.one_pile.rules import PileRules
from aiar_desktop.engine.phrases import Phrase

_TALLEST_COLUMN = max(rules.column_height for rules in RULES.values())


def game_in_rows(board: BoardLines) -> PileRules | None:
    """The game, if it is one that is written in rows. Its shape shows even with a slip in it."""
    if board.game:
        return board.game if board.game.board_rows else None
    widths = [len(line.places) for line in board.written]
    wide = [width for width in widths if width > _TALLEST_COLUMN]
    for rules in RULES.values():
        few_lines = len(widths) <= len(rules.board_rows) + len((STOCK, PILE))
        if few_lines and len(wide) > 1 and set(wide) & set(rules.board_rows):
            return rules
    return None


def read_rows(rules: PileRules, board: BoardLines) -> list[Line]:
    """A line of its own for each place. An unlabelled stock or pile goes to `board.headers`."""
    rows = _set_aside_stock_and_pile(rules, board)
    for row, (line, width) in enumerate(zip(rows, rules.board_rows, strict=False), 1):
        if len(line.places) != width:
            cause = Phrase(
                "{count} places, but row {row} of {game} has {width}",
                count=len(line.places),
                row=row,
                game=rules.title,
                width=width,
            )
            if len(line.places) < width:
                cause = Phrase("{cause}; write - for a cleared place", cause=cause)
            raise BoardError(cause, line.number)
    if len(rows) != len(rules.board_rows):
        cause = Phrase(
            "wrong number of rows: {count} ({game}: {rows})",
            count=len(rows),
            game=rules.title,
            rows=len(rules.board_rows),
        )
        last = rows[: len(rules.board_rows) + 1] or sorted(board.headers.values())
        raise BoardError(cause, last[-1].number)
    places = [Line(line.number, (place,)) for line in rows for place in line.places]
    _refuse_cleared_under_a_card(rules, places)
    return places


def _set_aside_stock_and_pile(rules: PileRules, board: BoardLines) -> list[Line]:
    """Beside a table of the right shape, a lone card is the pile and another line the stock."""
    lines, height = board.written, len(rules.board_rows)
    widths = tuple(len(line.places) for line in lines)
    first = next(
        (at for at in range(len(lines)) if widths[at : at + height] == rules.board_rows), None
    )
    if first is None:
        return lines
    spare = lines[:first] + lines[first + height :]
    names = [PILE if len(line.places) == 1 else STOCK for line in spare]
    for line, name in zip(spare, names, strict=True):
        if name in board.headers or names.count(name) > 1:
            cause = Phrase(
                "a line too many; start the stock with Talon: and the pile with Foundations:"
            )
            raise BoardError(cause, line.number)
        board.headers[name] = line
    # All that is left after dealing the table: the first card of it starts the pile.
    stock = board.headers.get(STOCK)
    if stock and PILE not in board.headers and len(stock.cards) == rules.stock_size + 1:
        board.headers[PILE] = Line(stock.number, stock.cards[:1])
        board.headers[STOCK] = Line(stock.number, stock.cards[1:])
    return lines[first : first + height]


def _refuse_cleared_under_a_card(rules: PileRules, places: list[Line]) -> None:
    for place, covers in zip(places, rules.covers, strict=True):
        on_it = [card for cover in covers for card in places[cover].cards]
        if on_it and not place.cards:
            cause = Phrase(
                "a place is marked as cleared, but {card} still covers it", card=on_it[0]
            )
            raise BoardError(cause, place.number)
