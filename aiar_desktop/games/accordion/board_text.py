"""Accordion's board text: the piles' top cards in order, on any number of lines."""

from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.board_text.formats import BoardFormat
from aiar_desktop.engine.board_text.lines import GAME, BoardLines, header_line, joined
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.accordion.position import AccordionPosition
from aiar_desktop.games.accordion.rules import ACCORDION

_CARDS_IN_A_LINE = 13


class AccordionFormat(BoardFormat[AccordionPosition]):
    def read(self, board: BoardLines) -> AccordionPosition:
        cards = [card for line in board.written for card in line.cards]
        if not cards:
            raise BoardError(Phrase("no cards found: list the top card of each pile, in order"))
        return ACCORDION.lay_out(cards)

    def lines(self, position: AccordionPosition) -> list[str]:
        starts = range(0, len(position.tops), _CARDS_IN_A_LINE)
        rows = (joined(position.tops[start : start + _CARDS_IN_A_LINE]) for start in starts)
        return [header_line(GAME, position.rules.name), *rows]


FORMAT = AccordionFormat()
