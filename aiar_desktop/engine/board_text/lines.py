"""The lines of board text, whatever the game: headers, and lines of cards."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.cards import Card, NotationError
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.rules import Rules
from aiar_desktop.engine.typed_text import plain_lines, spaced
from aiar_desktop.games import VARIANTS, rules_named

GAME, STOCK_HEADER, PILE_HEADER, WASTE = "Game", "Talon", "Foundations", "Waste"
EMPTY = "-"
NO_STOCK = Phrase("the stock is missing: write it after 'Talon:', or that alone if it is empty")

CARD = r"(?:10|[A2-9TJQK])[CDHS♣♦♥♠]"
_UNKNOWN_CARD = r"\?\??|XX"
_CARD_SHAPED = re.compile(rf"\w\w?[CDHS♣♦♥♠]|(?:10|[\dATJQK])\S|{_UNKNOWN_CARD}", re.I)
_CARDS_HEADER = re.compile(
    rf"(?:(foundations?)|(waste)|talon|stock)\s*(?:[:=]|$|\s(?=-|{CARD}\b))", re.I
)
_GAME_HEADER = re.compile(r"game\b\s*[:=]?(.*?)(?:solitaire)?$", re.I)
VARIANT_NAMES = "|".join(VARIANTS)
_VARIANT_HEADER = re.compile(rf"({VARIANT_NAMES})s?(?:\s*[:=]\s*|\s(?=\S+$))(.*)", re.I)
_YES, _NO = ("yes", "y", "true", "on", "1"), ("no", "n", "false", "off", "0")
# black-hole-solve prints a board between these, with a colon before each column.
_START, _END = "[START BOARD]", "[END BOARD]"


class TextLine(NamedTuple):
    number: int
    places: tuple[Card | None, ...] = ()
    """None is a dash. A blank line has no places at all."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(filter(None, self.places))

    def refuse_excess(self, most: int, what: Phrase) -> None:
        if len(self.cards) > most:
            cause = Phrase(
                "{count} cards, but {what} holds at most {most}",
                count=len(self.cards),
                what=what,
                most=most,
            )
            raise BoardError(cause, self.number)


@dataclass
class BoardLines:
    """A board's lines, sorted by their kind."""

    text: str
    game: Rules | None = None
    variants: dict[str, bool] = field(default_factory=dict)
    """Those that a header turns on or off."""
    headers: dict[str, TextLine] = field(default_factory=dict)
    table: list[TextLine] = field(default_factory=list)
    """The other lines. Blank ones are kept, since they may be emptied columns."""
    titles: dict[int, str] = field(default_factory=dict)
    """By their number, the lines above the cards that were not understood."""
    stored: bool = False
    """Whether the text comes from the app's own records, and so has no slips in typing."""

    @property
    def written(self) -> list[TextLine]:
        return [line for line in self.table if line.places]

    def header(self, name: str) -> TextLine:
        """One that is left out has no cards, and the number 0."""
        return self.headers.get(name, TextLine(0))


def joined(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def header_line(name: str, value: object) -> str:
    return f"{name}: {value}".rstrip()


def sort_lines(text: str) -> BoardLines:
    board = BoardLines(text)
    begun = False
    lines = [(number, spaced(line)) for number, line in plain_lines(text)]
    for number, line in _game_first(_without_frame(lines)):
        if not line:
            board.table.append(TextLine(number))
            continue
        if name := _read_header(board, line, number):
            begun = begun or name in (STOCK_HEADER, PILE_HEADER, WASTE)
        elif begun or _looks_like_cards(line):
            board.table.append(TextLine(number, _places(line.removeprefix(":") or EMPTY, number)))
            begun = True
            continue
        else:
            board.titles[number] = line
        if not any(seen.places for seen in board.table):
            board.table.clear()  # blank lines above a title or a header are never columns
    return board


def _without_frame(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Leave out what a solver printed around the board, but not what is said of the rules."""
    starts = [at for at, (_, line) in enumerate(lines) if line.upper() == _START]
    if len(starts) > 1:
        raise _second(_START, lines[starts[1]][0])
    ends = (at for at, (_, line) in enumerate(lines) if line.upper() == _END)
    first, end = starts[0] + 1 if starts else 0, next(ends, len(lines))
    around = lines[:first] + lines[end:]
    on_rules = [
        each for each in around if _game_in(each[1]) or re.search(VARIANT_NAMES, each[1], re.I)
    ]
    return on_rules + lines[first:end]


def _game_first(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """A Game line at the very end closes the table: only blank lines above it can be columns."""
    written = [at for at, (_, line) in enumerate(lines) if line]
    if written and _game_in(lines[written[-1]][1]):
        return [lines[written[-1]], *lines[: written[-1]]]
    return lines


def _read_header(board: BoardLines, line: str, number: int) -> str | None:
    """If the line is a header, note what it says and return its name."""
    places: tuple[Card | None, ...] = ()
    if match := _CARDS_HEADER.match(line):
        name = PILE_HEADER if match[1] else WASTE if match[2] else STOCK_HEADER
        places = _places(line[match.end() :], number)
    elif match := _VARIANT_HEADER.match(line):
        name = match[1].capitalize()
        if match[2].lower() not in _YES + _NO:
            raise BoardError(Phrase("write '{name}: yes' or '{name}: no'", name=name), number)
        board.variants[name.lower()] = match[2].lower() in _YES
    elif game := _game_in(line):
        name, board.game = GAME, game
    else:
        return None
    if name in board.headers:
        raise _second(name, max(number, board.headers[name].number))
    board.headers[name] = TextLine(number, places)
    return name


def _game_in(line: str) -> Rules | None:
    """A line such as `Game: 17` names no game, and is a title."""
    if match := _GAME_HEADER.match(line):
        with suppress(ValueError):
            return rules_named(match[1])
    return None


def _second(name: str, number: int) -> BoardError:
    return BoardError(Phrase("a second {name} line; a file holds one board", name=name), number)


def _looks_like_cards(line: str) -> bool:
    """Tell a first line of cards, even one with a slip in it, from a title."""
    words = [word for word in line.removeprefix(":").split() if word.strip(EMPTY)]
    shaped = sum(1 for word in words if _CARD_SHAPED.fullmatch(word))
    has_a_card = any(re.fullmatch(f"{CARD}|{_UNKNOWN_CARD}", word, re.I) for word in words)
    return line in (EMPTY, ":") or (2 * shaped > len(words) and has_a_card)


def _places(text: str, number: int) -> tuple[Card | None, ...]:
    try:
        return tuple(Card.from_text(word) if word.strip(EMPTY) else None for word in text.split())
    except NotationError as error:
        raise BoardError(error.phrase, number) from None
