"""Calculation's board text: the stock, the foundations' top cards, and the four waste piles."""

from collections import Counter

from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.board_text.formats import BoardFormat
from aiar_desktop.engine.board_text.lines import (
    EMPTY,
    GAME,
    PILE_HEADER,
    STOCK_HEADER,
    BoardLines,
    header_line,
    joined,
)
from aiar_desktop.engine.card_names import rank_name
from aiar_desktop.engine.cards import RANKS
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.calculation.foundations import FOUNDATIONS, WASTES
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.rules import CALCULATION


class CalculationFormat(BoardFormat[CalculationPosition]):
    headers = (STOCK_HEADER, PILE_HEADER)

    def read(self, board: BoardLines) -> CalculationPosition:
        tops, lines = board.header(PILE_HEADER), board.written
        if len(tops.cards) != len(FOUNDATIONS):
            cause = Phrase(
                "write the top card of each of the four foundations after 'Foundations:'"
            )
            raise BoardError(cause, tops.number)
        if lines and len(lines) != len(WASTES):
            cause = Phrase(
                "write one line for each of the four waste piles, and - for an empty one"
            )
            raise BoardError(cause, lines[: len(WASTES) + 1][-1].number)
        wastes = [line.cards for line in lines] or [()] * len(WASTES)
        position = CalculationPosition(
            CALCULATION, tops.cards, board.header(STOCK_HEADER).cards, tuple(wastes)
        )
        _check_ranks(position)
        return position

    def lines(self, position: CalculationPosition) -> list[str]:
        return [
            header_line(GAME, position.rules.name),
            header_line(STOCK_HEADER, joined(position.stock)),
            header_line(PILE_HEADER, joined(position.foundations)),
            *(joined(waste) or EMPTY for waste in position.wastes),
        ]


def _check_ranks(position: CalculationPosition) -> None:
    needed = Counter(rank for ranks in position.to_come for rank in ranks)
    held = Counter(card.rank for card in position.cards[len(FOUNDATIONS) :])
    for rank in RANKS:
        if held[rank] != needed[rank]:
            cause = Phrase(
                "{ranks}: the foundations still need {needed}, "
                "but the stock and the waste piles hold {held}",
                ranks=rank_name(rank, plural=True),
                needed=needed[rank],
                held=held[rank],
            )
            raise BoardError(cause)


FORMAT = CalculationFormat()
