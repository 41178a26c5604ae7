"""Lines above a board that are not understood. One is passed over only if it cannot matter."""

import re
from collections.abc import Callable

from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.board_text.lines import CARD, WRAP, BoardLines
from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.games import RULES
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.rules import Rules

_CARD = re.compile(rf"(?<!\w){CARD}(?!\w)", re.I)
# With a digit in it, a line such as `Game: 17` numbers a deal.
_FAILED_HEADER = re.compile(r"wrap|^game\s*[:=]\D+$", re.I)
_SETTING = re.compile(r"\b(yes|no|true|false|on|off)$|^(?=.*\bkings?\b)(?=.*\baces?\b)", re.I)
_LONGEST_QUOTE = 40


def refuse_failed_headers(board: BoardLines) -> None:
    """A header in other words shows itself by its subject, or by a card that the board lacks."""
    present = {card for line in (*board.headers.values(), *board.table) for card in line.cards}
    _refuse(board, lambda text: _FAILED_HEADER.search(text) or _cards_in(text) - present)


def refuse_titles_at_odds(board: BoardLines, rules: Rules) -> None:
    """What the board left unsaid has been assumed, and a title may have said otherwise."""
    if rules.variants and WRAP not in board.headers:
        _refuse(board, _SETTING.search)
    if not board.game:
        _refuse(board, lambda text: (named := _games_in(text)) and rules.name not in named)


def _refuse(board: BoardLines, matters: Callable[[str], object]) -> None:
    for number, text in board.titles.items():
        if matters(text):
            cause = Phrase(
                "{text} may bear on the game, but is not understood: write a line such as "
                "'Game: golf', 'Talon: 7D TC' or 'Wrap: no', or put # before a remark",
                text=repr(text[:_LONGEST_QUOTE]),
            )
            raise BoardError(cause, number)


def _cards_in(text: str) -> set[Card]:
    """Within a sentence, `as` and `ad` are words."""
    return {
        Card.from_text(found[0])
        for found in _CARD.finditer(text)
        if found.end() == len(text) or found[0].isupper() or not found[0].isalpha()
    }


def _games_in(text: str) -> list[str]:
    return [name for name in RULES if re.search(name.replace("-", ".?"), text, re.I)]
