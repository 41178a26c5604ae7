"""Reading board text into a position."""

from typing import BinaryIO

from aiar_desktop.engine.board_text.columns import read_columns
from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.board_text.lines import PILE, STOCK, WRAP, BoardLines, Line, sort_lines
from aiar_desktop.engine.board_text.rows import game_in_rows, read_rows
from aiar_desktop.engine.board_text.slips import skipped_cards
from aiar_desktop.engine.board_text.writing import joined
from aiar_desktop.engine.cards import DECK, Card
from aiar_desktop.engine.one_pile.position import PilePosition
from aiar_desktop.engine.one_pile.rules import PileRules
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.typed_text import decode

MAX_BOARD_BYTES = 64 * 1024


def read_board_file(file: BinaryIO) -> PilePosition:
    """Read a board from an open file, taking no more of it than a board can need."""
    return read_board(file.read(MAX_BOARD_BYTES + 1))


def read_board(text: str | bytes) -> PilePosition:
    """The position that board text describes. Raises BoardError and nothing else."""
    position, columns = _read(text)
    if skipped := skipped_cards(position):
        short = (line for line in columns if len(line.cards) < position.rules.column_height)
        cause = Phrase("the deal lacks {cards}, which no play can explain", cards=joined(skipped))
        raise BoardError(cause, next(short, columns[0]).number)
    return position


def read_stored_board(text: str) -> PilePosition:
    """Like `read_board`, but a board that has been played is not suspected of slips in typing."""
    return _read(text)[0]


def _read(text: str | bytes) -> tuple[PilePosition, list[Line]]:
    """The position, and the line that each of its columns came from."""
    if len(text) > MAX_BOARD_BYTES:
        raise BoardError(
            Phrase("too large to be a board (over {size} KiB)", size=MAX_BOARD_BYTES // 1024)
        )
    if isinstance(text, bytes):
        text = decode(text)
    if "\0" in text:
        raise BoardError(Phrase("not a text file"))
    board = sort_lines(text)
    if not board.headers and not any(line.cards for line in board.table):
        raise BoardError(Phrase("no cards found: a board has one line of cards for each column"))
    _refuse_duplicates([*board.headers.values(), *board.table])
    if rules := game_in_rows(board):
        columns = read_rows(rules, board)
    else:
        rules, columns = read_columns(board)
    for column in columns:
        _refuse_excess(column, rules.column_height, Phrase("a column in {game}", game=rules.title))
    stock = board.headers.get(STOCK, Line(0))
    _refuse_excess(stock, rules.stock_size, Phrase("the stock"))
    top = _top_card(rules, board.headers.get(PILE), [*columns, stock])
    table = tuple(column.cards for column in columns)
    return PilePosition(_variant(rules, board), table, top, stock.cards), columns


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


def _refuse_excess(line: Line, most: int, what: Phrase) -> None:
    if len(line.cards) > most:
        cause = Phrase(
            "{count} cards, but {what} holds at most {most}",
            count=len(line.cards),
            what=what,
            most=most,
        )
        raise BoardError(cause, line.number)


def _top_card(rules: PileRules, header: Line | None, others: list[Line]) -> Card | None:
    if header and header.cards:
        _refuse_excess(header, 1, Phrase("the Foundations line"))
        return header.cards[0]
    dealt = {card for line in others for card in line.cards}
    missing = [card for card in DECK if card not in dealt]
    if not rules.pile_starts_empty or (missing and not header):
        example = f"{PILE}: {rules.fixed_starter or missing[0]}"
        cause = Phrase("the pile's top card is missing: write a line like '{line}'", line=example)
        raise BoardError(cause, (header or others[0]).number)
    return None


def _variant(rules: PileRules, board: BoardLines) -> PileRules:
    if rules.wraps_by_level:
        # Other programs join King and Ace, so a board that does not say is taken to.
        return rules.wrapping(wraps=board.wraps is not False)
    if board.wraps not in (None, rules.wraps):
        cause = Phrase("{game} is not played with this rule for King and Ace", game=rules.title)
        raise BoardError(cause, board.headers[WRAP].number)
    return rules
