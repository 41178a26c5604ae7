"""The board text of Heart to Heart: the stock, the pile, and the heart row by row."""

from collections import Counter

from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.board_text.formats import BoardFormat
from aiar_desktop.engine.board_text.lines import (
    GAME,
    NO_STOCK,
    STOCK_HEADER,
    WASTE,
    BoardLines,
    header_line,
    joined,
)
from aiar_desktop.engine.board_text.rows import read_rows, write_rows
from aiar_desktop.engine.cards import DECK, Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.heart.position import HeartPosition
from aiar_desktop.games.heart.rules import HEART_TO_HEART
from aiar_desktop.games.heart.shape import COVERS, ROW_WIDTHS, SPOTS


class HeartFormat(BoardFormat[HeartPosition]):
    headers = (STOCK_HEADER, WASTE)

    def read(self, board: BoardLines) -> HeartPosition:
        places = read_rows(board, HEART_TO_HEART.title, ROW_WIDTHS, COVERS)
        if STOCK_HEADER not in board.headers:
            raise BoardError(NO_STOCK, board.written[0].number)
        stock, pile = board.header(STOCK_HEADER), board.header(WASTE)
        both = max(stock, pile)._replace(places=stock.places + pile.places)
        both.refuse_excess(len(DECK) - len(SPOTS), Phrase("the stock with the pile"))
        heart = tuple(place.places[0] for place in places)
        return HeartPosition(HEART_TO_HEART, heart, stock.cards, pile.cards)

    def could_leave_out(self, position: HeartPosition, missing: list[Card]) -> bool:
        """Cards leave in pairs of one rank, and one of each pair at least is from the heart."""
        paired = all(count % 2 == 0 for count in Counter(card.rank for card in missing).values())
        return paired and len(missing) <= 2 * position.heart.count(None)

    def lines(self, position: HeartPosition) -> list[str]:
        return [
            header_line(GAME, position.rules.name),
            header_line(STOCK_HEADER, joined(position.stock)),
            header_line(WASTE, joined(position.pile)),
            *write_rows(position.heart, ROW_WIDTHS),
        ]


FORMAT = HeartFormat()
