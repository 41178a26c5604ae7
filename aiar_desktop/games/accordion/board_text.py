"""Accordion's board text: the piles' top cards in order, on any number of lines."""

import re

from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.board_text.formats import BoardFormat
from aiar_desktop.engine.board_text.lines import CARD, GAME, BoardLines, header_line, joined
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.typed_text import SEPARATORS, plain_lines
from aiar_desktop.games.accordion.position import AccordionPosition
from aiar_desktop.games.accordion.rules import ACCORDION

_CARDS_IN_A_LINE = 13
_WIDEST_TABLE = 10
_PARTED = re.compile(rf"{CARD}\s*([{SEPARATORS}])[{SEPARATORS}\s]*{CARD}", re.I)
_TOGETHER = re.compile(rf"{CARD}\s+{CARD}", re.I)


class AccordionFormat(BoardFormat[AccordionPosition]):
    def read(self, board: BoardLines) -> AccordionPosition:
        for number, line in plain_lines(board.text):
            if (parted := _PARTED.search(line)) and _TOGETHER.search(line):
                cause = Phrase(
                    "{sign} seems to part piles of several cards: write only the top card of each",
                    sign=repr(parted[1]),
                )
                raise BoardError(cause, number)
        cards = [card for line in board.written for card in line.cards]
        if not cards:
            raise BoardError(Phrase("no cards found: list the top card of each pile, in order"))
        return ACCORDION.lay_out(cards)

    def claims(self, board: BoardLines) -> bool:
        """Bare cards, in longer lines than any table has."""
        return not board.headers and any(len(line.cards) > _WIDEST_TABLE for line in board.table)

    def lines(self, position: AccordionPosition) -> list[str]:
        starts = range(0, len(position.tops), _CARDS_IN_A_LINE)
        rows = (joined(position.tops[start : start + _CARDS_IN_A_LINE]) for start in starts)
        return [header_line(GAME, position.rules.name), *rows]


FORMAT = AccordionFormat()
