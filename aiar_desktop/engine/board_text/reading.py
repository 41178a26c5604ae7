"""Reading board text into a position."""

import re
from collections.abc import Callable

from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.board_text.formats import format_for
from aiar_desktop.engine.board_text.lines import (
    CARD,
    GAME,
    VARIANT_NAMES,
    BoardLines,
    TextLine,
    header_line,
    joined,
    sort_lines,
)
from aiar_desktop.engine.cards import DECK, Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.engine.typed_text import decode
from aiar_desktop.games import RULES

MAX_BOARD_BYTES = 64 * 1024
MOST_SKIPPED = len(DECK) // 4
"""With more cards missing it is no slip in typing, but a late position or a made-up one."""

_JSON = re.compile(r'\s*[{\[]\s*["{\[]')
_CARD = re.compile(rf"(?<!\w){CARD}(?!\w)", re.I)
# With a digit in it, a line such as `Game: 17` numbers a deal.
_FAILED_HEADER = re.compile(rf"{VARIANT_NAMES}|^game\s*[:=]\D+$", re.I)
_SWITCH = re.compile(r"\b(yes|no|true|false|on|off)$", re.I)
_LONGEST_QUOTE = 40


def read_board(text: str | bytes, likely: Rules | None = None) -> Position:
    """The position that board text describes. Raises BoardError and nothing else.

    A board that names no game, and could be of several, is taken for the `likely` one.
    """
    if len(text) > MAX_BOARD_BYTES:
        raise BoardError(
            Phrase("too large to be a board (over {size} KiB)", size=MAX_BOARD_BYTES // 1024)
        )
    if isinstance(text, bytes):
        text = decode(text)
    if "\0" in text:
        raise BoardError(Phrase("not a text file"))
    if _JSON.match(text):
        raise BoardError(Phrase("this is JSON, not board text"))
    board = sort_lines(text)
    claimants = [] if board.game else [r for r in RULES.values() if format_for(r).claims(board)]
    if likely in claimants:
        board.game = likely
    try:
        position = _read(board)
    except BoardError as error:
        if board.game or not claimants:
            raise
        cause = Phrase(
            "{cause}; for {game}, add the line '{line}'",
            cause=error.cause,
            game=claimants[0].title,
            line=header_line(GAME, claimants[0].name),
        )
        raise BoardError(cause, error.line) from None
    _refuse_slips(board, position)
    return position


def read_stored_board(text: str) -> Position:
    """Like `read_board`, but a board that has been played is not suspected of slips in typing."""
    board = sort_lines(text)
    board.stored = True
    return _read(board)


def _read(board: BoardLines) -> Position:
    if not board.headers and not any(line.cards for line in board.table):
        raise BoardError(Phrase("no cards found: a board has one line of cards for each column"))
    lines = [*board.headers.values(), *board.table]
    # A header in other words shows itself by its subject, or by a card that the board lacks.
    present = {card for line in lines for card in line.cards}
    _refuse_title(board, lambda text: _FAILED_HEADER.search(text) or _cards_in(text) - present)
    _refuse_duplicates(lines)
    family = format_for(board.game)
    for name, line in board.headers.items():
        if name not in (GAME, *family.headers):
            raise BoardError(Phrase("this game has no {name} line", name=name), line.number)
    position = family.read(board)
    _refuse_titles_at_odds(board, position.rules)
    return position


def _refuse_slips(board: BoardLines, position: Position) -> None:
    missing = sorted(set(DECK).difference(position.cards))
    family = format_for(position.rules)
    if 0 < len(missing) <= MOST_SKIPPED and not family.could_leave_out(position, missing):
        cause = Phrase("the deal lacks {cards}, which no play can explain", cards=joined(missing))
        raise BoardError(cause, family.short_line(board, position))


def _refuse_duplicates(lines: list[TextLine]) -> None:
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


def _refuse_titles_at_odds(board: BoardLines, rules: Rules) -> None:
    """What the board left unsaid has been assumed, and a title may have said otherwise."""
    if rules.variants and not board.variants:
        words = [re.compile(rf"\b{word}s?\b", re.I) for word in format_for(rules).variant_words]
        _refuse_title(
            board, lambda text: _SWITCH.search(text) or all(w.search(text) for w in words)
        )
    if not board.game:
        _refuse_title(board, lambda text: (named := _games_in(text)) and rules.name not in named)


def _refuse_title(board: BoardLines, matters: Callable[[str], object]) -> None:
    for number, text in board.titles.items():
        if matters(text):
            cause = Phrase(
                "{text} may bear on the game, but is not understood: write a line such as "
                "'Game: golf' or 'Talon: 7D TC', or put # before a remark",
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
