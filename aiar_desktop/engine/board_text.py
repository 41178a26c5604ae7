"""Board text: written as PySolFC and black-hole-solve do, read as people type it."""

import re
from collections.abc import Iterable
from typing import BinaryIO, NamedTuple

from aiar_desktop.engine.cards import DECK, Card, NotationError
from aiar_desktop.engine.games import GAMES, GOLF
from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.engine.typed_text import decode, plain_lines

MAX_BOARD_BYTES = 64 * 1024

_PILE, _STOCK = "Foundations", "Talon"
_CARD = r"(?:10|[A2-9TJQK])[CDHS♣♦♥♠]"
_HEADER = re.compile(rf"(?:(foundations?)|talon|stock)\s*(?:[:=]|$|\s(?=-|{_CARD}\b))", re.I)
_CARD_SHAPED = re.compile(r"\w{1,2}[CDHS♣♦♥♠]|(?:10|[\dATJQK])\S", re.I)
_EMPTY = "-"


class BoardError(PhrasedError):
    """Text that is not a board. `line` counts from 1, and is None when no one line is at fault."""

    def __init__(self, cause: Phrase, line: int | None = None) -> None:
        super().__init__(Phrase("line {line}: {cause}", line=line, cause=cause) if line else cause)
        self.line = line


class _Line(NamedTuple):
    number: int
    cards: tuple[Card, ...]
    blank: bool = False


def write_board(position: Position) -> str:
    """The position as board text."""
    lines = [f"{_PILE}: {position.top or _EMPTY}", *map(_joined, position.columns)]
    if position.rules.has_stock:
        lines.insert(0, f"{_STOCK}: {_joined(position.stock)}".rstrip())
    return "\n".join(lines) + "\n"


def read_board_file(file: BinaryIO) -> Position:
    """Read a board from an open file, taking no more of it than a board can need."""
    return read_board(file.read(MAX_BOARD_BYTES + 1))


def read_board(text: str | bytes) -> Position:
    """The position that board text describes. Raises BoardError and nothing else."""
    if len(text) > MAX_BOARD_BYTES:
        raise BoardError(
            Phrase("too large to be a board (over {size} KiB)", size=MAX_BOARD_BYTES // 1024)
        )
    if isinstance(text, bytes):
        text = decode(text)
    if "\0" in text:
        raise BoardError(Phrase("not a text file"))
    headers, lines = _split(text)
    if not headers and not any(line.cards for line in lines):
        raise BoardError(Phrase("no cards found: a board has one line of cards for each column"))
    _refuse_duplicates([*headers.values(), *lines])
    rules, columns = _find_game(lines, has_stock=_STOCK in headers)
    for column in columns:
        _refuse_excess(column, rules.column_height, Phrase("a column in {game}", game=rules.title))
    stock = headers.get(_STOCK, _Line(0, ()))
    _refuse_excess(stock, rules.stock_size, Phrase("the stock"))
    top = _top_card(rules, headers.get(_PILE), columns)
    return Position(rules, tuple(column.cards for column in columns), top, stock.cards)


def _joined(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _split(text: str) -> tuple[dict[str, _Line], list[_Line]]:
    """The header lines by name, and the lines that may be columns."""
    headers: dict[str, _Line] = {}
    lines: list[_Line] = []
    for number, line in plain_lines(text):
        if header := _HEADER.match(line):
            name = _PILE if header[1] else _STOCK
            if name in headers:
                raise BoardError(
                    Phrase("a second {name} line; a file holds one board", name=name), number
                )
            headers[name] = _Line(number, _cards(line[header.end() :], number))
        elif not line:
            lines.append(_Line(number, (), blank=True))
            continue
        elif headers or any(not seen.blank for seen in lines) or _looks_like_cards(line):
            lines.append(_Line(number, _cards(line, number)))
            continue
        if all(seen.blank for seen in lines):
            lines.clear()  # blank lines above a title or a header are never columns
    return headers, lines


def _looks_like_cards(line: str) -> bool:
    """Tell a first column, even one with a slip in it, from a title."""
    words = line.split()
    shaped = sum(1 for word in words if _CARD_SHAPED.fullmatch(word))
    return line == _EMPTY or (
        2 * shaped > len(words) and any(re.fullmatch(_CARD, word, re.I) for word in words)
    )


def _cards(text: str, number: int) -> tuple[Card, ...]:
    words = text.split()
    try:
        return () if words == [_EMPTY] else tuple(map(Card.from_text, words))
    except NotationError as error:
        raise BoardError(error.phrase, number) from None


def _refuse_duplicates(lines: list[_Line]) -> None:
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


def _refuse_excess(line: _Line, most: int, what: Phrase) -> None:
    if len(line.cards) > most:
        cause = Phrase(
            "{count} cards, but {what} holds at most {most}",
            count=len(line.cards),
            what=what,
            most=most,
        )
        raise BoardError(cause, line.number)


def _find_game(lines: list[_Line], has_stock: bool) -> tuple[Rules, list[_Line]]:
    """Settle which blank lines are emptied columns, and so which game this is."""
    games = [rules for rules in GAMES.values() if rules.has_stock == has_stock]
    written = [line for line in lines if not line.blank]
    tallest = max((len(line.cards) for line in written), default=0)
    roomy = [rules for rules in games if rules.column_height >= tallest] or games
    # Whoever marks one emptied column with a dash marks them all.
    blanks_may_count = all(line.cards for line in written)

    for rules in roomy:
        if blanks_may_count and len(lines) == rules.columns:
            return rules, lines
    for rules in games:
        if len(written) == rules.columns:
            return rules, written
    possible = [rules for rules in roomy if len(written) < rules.columns <= len(lines)]
    if not (possible and blanks_may_count):
        raise _wrong_count(games, written, lines)

    readings = {
        tuple(line.cards for line in run): (rules, run)
        for rules in possible
        for run in _runs_holding(written, lines, rules.columns)
    }
    if len(readings) == 1:
        return readings.popitem()[1]
    raise BoardError(
        Phrase("ambiguous blank lines: write - for each emptied column"),
        next(line.number for line in lines if line.blank),
    )


def _runs_holding(written: list[_Line], lines: list[_Line], length: int) -> list[list[_Line]]:
    """The ways to reach `length` lines by dropping blank ones from the top and bottom only."""
    runs = (lines[first : first + length] for first in range(len(lines) - length + 1))
    return [run for run in runs if sum(not line.blank for line in run) == len(written)]


def _wrong_count(games: list[Rules], written: list[_Line], lines: list[_Line]) -> BoardError:
    counts = ", ".join(f"{rules.title}: {rules.columns}" for rules in games)
    cause = Phrase("wrong number of columns: {count} ({counts})", count=len(written), counts=counts)
    if GOLF not in games and len(written) == GOLF.columns:
        cause = Phrase("{cause}; Golf needs a Talon: line", cause=cause)
    elif len(written) < max(rules.columns for rules in games):
        cause = Phrase("{cause}; write - for an emptied column", cause=cause)
    return BoardError(cause, (written or lines)[-1].number if lines else None)


def _top_card(rules: Rules, header: _Line | None, columns: list[_Line]) -> Card | None:
    top = header.cards[0] if header and header.cards else None
    dealt = {top, *(card for column in columns for card in column.cards)}
    missing = [card for card in DECK if card not in dealt]
    if header and top:
        _refuse_excess(header, 1, Phrase("the Foundations line"))
    elif not rules.pile_starts_empty or (missing and not header):
        example = f"{_PILE}: {rules.fixed_starter or missing[0]}"
        cause = Phrase("the pile's top card is missing: write a line like '{line}'", line=example)
        raise BoardError(cause, (header or columns[0]).number)
    # Most of a deal with nothing played is a slip in typing; a small part is a composed puzzle.
    if top == rules.fixed_starter and 0 < len(missing) <= len(DECK) // 4:
        short = next(column for column in columns if len(column.cards) < rules.column_height)
        cause = Phrase(
            "no card has been played, but the deal lacks {cards}", cards=_joined(missing)
        )
        raise BoardError(cause, short.number)
    return top
