"""Reading and writing a one-pile position."""

from functools import cache

from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.board_text.formats import BoardFormat
from aiar_desktop.engine.board_text.lines import (
    EMPTY,
    GAME,
    PILE_HEADER,
    STOCK_HEADER,
    WRAP,
    BoardLines,
    TextLine,
    header_line,
    joined,
)
from aiar_desktop.engine.board_text.rows import write_rows
from aiar_desktop.engine.cards import DECK, Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.board_text.columns import read_columns
from aiar_desktop.games.one_pile.board_text.rows import game_in_rows, read_places
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import PileRules

MOST_SKIPPED = len(DECK) // 4
"""With more cards missing it is no slip, but a late position or a made-up one."""


def skipped_cards(position: PilePosition) -> list[Card]:
    """The missing cards, if they are few and no play could have put them under the pile's top."""
    rules, present = position.rules, position.cards
    missing = [card for card in DECK if card not in present]
    if position.top is None or not missing or len(missing) > MOST_SKIPPED:
        return missing if len(missing) <= MOST_SKIPPED else []
    first = rules.fixed_starter

    @cache
    def can_lie_under(top: int, ranks: tuple[int, ...], draws: int) -> bool:
        """Each card fits on the one beneath it, unless it was drawn."""
        if not ranks:
            return first is None or top == first.rank
        return any(
            can_lie_under(rank, ranks[:at] + ranks[at + 1 :], draws - (not rules.fits(top, rank)))
            for at, rank in enumerate(ranks)
            if draws or rules.fits(top, rank)
        )

    ranks = tuple(sorted(card.rank for card in missing))
    drawn = rules.stock_size - len(position.stock)
    return (
        [] if position.top != first and can_lie_under(position.top.rank, ranks, drawn) else missing
    )


class PileFormat(BoardFormat[PilePosition]):
    headers = (WRAP, STOCK_HEADER, PILE_HEADER)

    def read(self, board: BoardLines) -> PilePosition:
        named = [board.game] if board.game else RULES.values()
        games = [rules for rules in named if isinstance(rules, PileRules)]
        if rules := game_in_rows(board, games):
            columns = read_places(rules, board)
        else:
            rules, columns = read_columns(board, [each for each in games if not each.board_rows])
        for column in columns:
            column.refuse_excess(
                rules.column_height, Phrase("a column in {game}", game=rules.title)
            )
        stock = board.header(STOCK_HEADER)
        stock.refuse_excess(rules.stock_size, Phrase("the stock"))
        top = _top_card(rules, board.headers.get(PILE_HEADER), [*columns, stock])
        table = tuple(column.cards for column in columns)
        position = PilePosition(_variant(rules, board), table, top, stock.cards)
        if not board.stored:
            _refuse_slips(position, board, columns)
        return position

    def lines(self, position: PilePosition) -> list[str]:
        rules = position.rules
        lines = []
        if rules.board_rows:
            lines.append(header_line(GAME, rules.name))
        if rules.wraps_by_level or rules.variant:
            lines.append(header_line(WRAP, "yes" if rules.wraps else "no"))
        if rules.has_stock:
            lines.append(header_line(STOCK_HEADER, joined(position.stock)))
        lines.append(header_line(PILE_HEADER, position.top or EMPTY))
        if rules.board_rows:
            places = (column[0] if column else None for column in position.columns)
            return lines + write_rows(places, rules.board_rows)
        return [*lines, *map(joined, position.columns)]

    def printed_lines(self, position: PilePosition) -> list[str]:
        lines = self.lines(position)
        if position.rules.board_rows:
            return lines
        # black-hole-solve, which reads the games of columns, takes only a blank line for an emptied
        # one. It reads nothing after the last, so a line there can keep those from being trimmed.
        if not position.columns[-1]:
            lines.append(header_line(GAME, position.rules.name))
        # It needs a space even if no card follows.
        return [f"{line} " if line == f"{STOCK_HEADER}:" else line for line in lines]


def _refuse_slips(position: PilePosition, board: BoardLines, columns: list[TextLine]) -> None:
    rules = position.rules
    if (
        rules.has_stock
        and STOCK_HEADER not in board.headers
        and position.cards_left == rules.table_size
    ):
        cause = Phrase(
            "the stock is missing: write it after 'Talon:', or that alone if it is empty"
        )
        raise BoardError(cause, columns[0].number)
    if skipped := skipped_cards(position):
        short = (line for line in columns if len(line.cards) < rules.column_height)
        cause = Phrase("the deal lacks {cards}, which no play can explain", cards=joined(skipped))
        raise BoardError(cause, next(short, columns[0]).number)


def _top_card(rules: PileRules, header: TextLine | None, others: list[TextLine]) -> Card | None:
    if header and header.cards:
        header.refuse_excess(1, Phrase("the Foundations line"))
        return header.cards[0]
    dealt = {card for line in others for card in line.cards}
    missing = [card for card in DECK if card not in dealt]
    if not rules.pile_starts_empty or (missing and not header):
        example = f"{PILE_HEADER}: {rules.fixed_starter or missing[0]}"
        cause = Phrase("the pile's top card is missing: write a line like '{line}'", line=example)
        raise BoardError(cause, (header or others[0]).number)
    return None


def _variant(rules: PileRules, board: BoardLines) -> PileRules:
    if rules.wraps_by_level:
        # Other programs join King and Ace, so a board that does not say is taken to.
        return rules.wrapping(wraps=board.wraps is not False)
    if board.wraps is None:
        return rules
    if rules.always_wraps and not board.wraps:
        cause = Phrase("{game} is not played with this rule for King and Ace", game=rules.title)
        raise BoardError(cause, board.headers[WRAP].number)
    return rules.wrapping(board.wraps)


FORMAT = PileFormat()
