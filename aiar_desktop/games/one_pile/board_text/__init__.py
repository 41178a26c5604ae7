"""Reading and writing a one-pile position."""

from functools import cache

from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.board_text.formats import BoardFormat
from aiar_desktop.engine.board_text.lines import (
    EMPTY,
    GAME,
    NO_STOCK,
    PILE_HEADER,
    STOCK_HEADER,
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
from aiar_desktop.games.one_pile.rules import WRAP, PileRules

_WRAP_HEADER = WRAP.capitalize()


class PileFormat(BoardFormat[PilePosition]):
    headers = (_WRAP_HEADER, STOCK_HEADER, PILE_HEADER)
    variant_words = ("king", "ace")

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
        whole = position.cards_left == rules.table_size
        if rules.has_stock and whole and not (board.stored or STOCK_HEADER in board.headers):
            raise BoardError(NO_STOCK, columns[0].number)
        return position

    def could_leave_out(self, position: PilePosition, missing: list[Card]) -> bool:
        """Whether they can lie under the pile's top card."""
        rules, top = position.rules, position.top
        first = rules.fixed_starter

        @cache
        def can_lie_under(top: int, ranks: tuple[int, ...], draws: int) -> bool:
            """Each card fits on the one beneath it, unless it was drawn."""
            if not ranks:
                return first is None or top == first.rank
            return any(
                can_lie_under(rank, ranks[:at] + ranks[at + 1 :], draws - (not fits))
                for at, rank in enumerate(ranks)
                if (fits := rules.fits(top, rank)) or draws
            )

        ranks = tuple(card.rank for card in missing)
        drawn = rules.stock_size - len(position.stock)
        return top is not None and top != first and can_lie_under(top.rank, ranks, drawn)

    def short_line(self, board: BoardLines, position: PilePosition) -> int | None:
        height = position.rules.column_height
        short = [line for line in board.written if len(line.places) < height]
        short = short or [line for line in board.table if not line.cards]
        return short[0].number if short else super().short_line(board, position)

    def lines(self, position: PilePosition) -> list[str]:
        rules = position.rules
        lines = []
        if rules.board_rows:
            lines.append(header_line(GAME, rules.name))
        if rules.wraps_by_level or rules.variant:
            lines.append(header_line(_WRAP_HEADER, "yes" if rules.wraps else "no"))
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
    wraps = board.variants.get(WRAP)
    if rules.wraps_by_level:
        # Other programs join King and Ace, so a board that does not say is taken to.
        return rules.wrapping(wraps=wraps is not False)
    if wraps is None:
        return rules
    if rules.always_wraps and not wraps:
        cause = Phrase("{game} is not played with this rule for King and Ace", game=rules.title)
        raise BoardError(cause, board.headers[_WRAP_HEADER].number)
    return rules.wrapping(wraps)


FORMAT = PileFormat()
