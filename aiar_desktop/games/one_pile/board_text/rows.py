"""Tables that are written in rows, whose game, stock and pile may go unnamed."""

from itertools import islice

from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.board_text.lines import PILE_HEADER, STOCK_HEADER, BoardLines, TextLine
from aiar_desktop.engine.board_text.rows import read_rows
from aiar_desktop.engine.cards import DECK
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.rules import PileRules


def game_in_rows(board: BoardLines, games: list[PileRules]) -> PileRules | None:
    """The game, if it is one that is written in rows. Its shape shows even with a slip in it."""
    if board.game:
        return games[0] if games[0].board_rows else None
    widths = [len(line.places) for line in board.written]
    tallest_column = max(rules.column_height for rules in games)
    wide = [width for width in widths if width > tallest_column]
    for rules in games:
        few_lines = len(widths) <= len(rules.board_rows) + len((STOCK_HEADER, PILE_HEADER))
        if few_lines and len(wide) > 1 and set(wide) & set(rules.board_rows):
            return rules
        if _is_one_line(rules, board):
            return rules
    return None


def read_places(rules: PileRules, board: BoardLines) -> list[TextLine]:
    """A line of its own for each place. An unlabelled stock or pile goes to `board.headers`."""
    if _is_one_line(rules, board):
        board.table = _split_into_rows(rules, board.written[0])
    board.table = _set_aside_stock_and_pile(rules, board)
    return read_rows(board, rules.title, rules.board_rows, rules.covers)


def _is_one_line(rules: PileRules, board: BoardLines) -> bool:
    lines = board.written
    return (
        bool(rules.board_rows) and len(lines) == 1 and len(lines[0].places) > max(rules.board_rows)
    )


def _split_into_rows(rules: PileRules, line: TextLine) -> list[TextLine]:
    """The places row by row, the pile's card and the stock, as solitaire-player takes a deck."""
    if len(line.places) not in (rules.table_size, len(DECK)):
        cause = Phrase(
            "{count} cards, but a deal of {game} on one line has {deck}",
            count=len(line.places),
            game=rules.title,
            deck=len(DECK),
        )
        raise BoardError(cause, line.number)
    places = iter(line.places)
    widths = (*rules.board_rows, 1, rules.stock_size)
    return [TextLine(line.number, tuple(islice(places, width))) for width in widths]


def _set_aside_stock_and_pile(rules: PileRules, board: BoardLines) -> list[TextLine]:
    """Beside a table of the right shape, a lone card is the pile and another line the stock."""
    lines, height = board.written, len(rules.board_rows)
    widths = tuple(len(line.places) for line in lines)
    first = next(
        (at for at in range(len(lines)) if widths[at : at + height] == rules.board_rows), None
    )
    if first is None:
        return lines
    spare = lines[:first] + lines[first + height :]
    names = [PILE_HEADER if len(line.places) == 1 else STOCK_HEADER for line in spare]
    for line, name in zip(spare, names, strict=True):
        if name in board.headers or names.count(name) > 1:
            cause = Phrase(
                "a line too many; start the stock with Talon: and the pile with Foundations:"
            )
            raise BoardError(cause, line.number)
        board.headers[name] = line
    # All that is left after dealing the table: the first card of it starts the pile.
    stock = board.headers.get(STOCK_HEADER)
    if stock and PILE_HEADER not in board.headers and len(stock.cards) == rules.stock_size + 1:
        board.headers[PILE_HEADER] = TextLine(stock.number, stock.cards[:1])
        board.headers[STOCK_HEADER] = TextLine(stock.number, stock.cards[1:])
    return lines[first : first + height]
