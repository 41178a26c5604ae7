"""A replay: a deal, the moves kept, and what its player says of the time, the hints and Undo.

Codes are kept for ever, so the digits below never change. Other digits need another version.
"""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple, Self

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.daily import days
from aiar_desktop.engine.board_text import board_key, read_stored_board
from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.replays import envelope


def packed(digits: Sequence[tuple[int, int]]) -> bytes:
    """Each digit comes with its limit, which it is below."""
    number = 0
    for digit, limit in reversed(digits):
        number = number * limit + digit
    return number.to_bytes((number.bit_length() + 7) // 8)


class Unpacker:
    """Gives the digits back in order, to a reader that knows each one's limit."""

    def __init__(self, data: bytes) -> None:
        self.rest = int.from_bytes(data)

    def below(self, limit: int) -> int:
        self.rest, digit = divmod(self.rest, limit)
        return digit


_VERSION = 2
"""Version 1 has no count of Undos, and its Daily Challenges are all shuffles."""
_NUMBERED, _DAILY, _BOARD = range(3)
_LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD, Level.RANDOM)

# The limit of each digit.
_VERSIONS, _KINDS, _EDITIONS, _NUMBERS, _DAYS = 16, 4, 64, 10**9, 2**22
_BOARD_LENGTH, _ASCII, _SECONDS, _HINTS, _MOVES = 1024, 128, 10**6, 1000, 10_000
_UNDOS = 10_000

Source = DealCode | date | None
"""A numbered deal, a Daily Challenge, or a board that has no name."""


class Replay(NamedTuple):
    game: Game
    source: Source = None
    seconds: int = 0
    hints: int = 0
    finished: bool = False
    undos: int | None = None
    """These four are as the sender reports them. The result follows from the moves."""

    @property
    def code(self) -> str:
        """Raises ValueError if the game has too many moves."""
        if self.game.played >= _MOVES:
            raise PhrasedError(Phrase("a replay code holds fewer than {most} moves", most=_MOVES))
        digits = [
            (_VERSION, _VERSIONS),
            *self._deal_digits(),
            (min(self.seconds, _SECONDS - 1), _SECONDS),
            (min(self.hints, _HINTS - 1), _HINTS),
            (self.finished, 2),
            (0 if self.undos is None else min(self.undos + 1, _UNDOS - 1), _UNDOS),
            (self.game.played, _MOVES),
        ]
        for position, move in zip(self.game.positions, self.game.moves, strict=False):
            choices = _choices(position)
            digits.append((choices.index(move), len(choices)))
        return envelope.sealed(self.game.start.rules, packed(digits))

    @classmethod
    def find_in(cls, message: str, checkpoint: Checkpoint = carry_on) -> Self:
        """Raises PhrasedError. Finding a Daily's deal takes the solver, and so a moment."""
        rules, payload = envelope.opened(message)
        digits = Unpacker(payload)
        if not 1 <= (version := digits.below(_VERSIONS)) <= _VERSION:
            raise PhrasedError(Phrase("the replay code is from a newer version of All in a Row"))
        source, start = _read_deal(rules, version, digits, checkpoint)
        seconds, hints, finished = digits.below(_SECONDS), digits.below(_HINTS), digits.below(2)
        undos = digits.below(_UNDOS) if version > 1 else 0
        positions, moves = [start], []
        for _ in range(digits.below(_MOVES)):
            if not (choices := _choices(positions[-1])):
                raise PhrasedError(envelope.DAMAGED)
            moves.append(choices[digits.below(len(choices))])
            positions.append(positions[-1].play(moves[-1]))
        if digits.rest or start.rules != rules:
            raise PhrasedError(envelope.DAMAGED)
        game = Game(tuple(positions), tuple(moves), len(moves))
        return cls(game, source, seconds, hints, bool(finished), undos - 1 if undos else None)

    def _deal_digits(self) -> Iterator[tuple[int, int]]:
        match self.source:
            case DealCode(level=level, edition=edition, number=number):
                yield from ((_NUMBERED, _KINDS), (_LEVELS.index(level), len(_LEVELS)))
                yield from ((edition, _EDITIONS), (number, _NUMBERS))
            case date() as day if days.could_be_daily(self.game.start, day):
                yield from ((_DAILY, _KINDS), (day.toordinal(), _DAYS))
            case _:
                board = board_key(self.game.start).encode()
                yield from ((_BOARD, _KINDS), (len(board), _BOARD_LENGTH))
                yield from ((letter, _ASCII) for letter in board)


def parted_at(one: Game, other: Game) -> tuple[Game, Game]:
    """Two games of one deal, each at the last table that they shared, by whatever moves."""

    def table(position: Position) -> object:
        """Two cards of one rank on the pile make no difference, for instance."""
        return frozenset(map(position.play, position.legal_moves)) or position

    theirs = {table(other.positions[played]): played for played in range(other.played + 1)}
    shared = (at for at in range(one.played, 0, -1) if table(one.positions[at]) in theirs)
    mine = next(shared, 0)
    return one.at(mine), other.at(theirs[table(one.positions[mine])])


def _choices(position: Position) -> list[Move]:
    """In an order that no change to the engine can alter."""
    return sorted(position.legal_moves, key=str)


def _read_deal(
    rules: Rules, version: int, digits: Unpacker, checkpoint: Checkpoint
) -> tuple[Source, Position]:
    kind = digits.below(_KINDS)
    if kind == _NUMBERED:
        level, edition = _LEVELS[digits.below(len(_LEVELS))], digits.below(_EDITIONS)
        code = DealCode(rules, level, digits.below(_NUMBERS), edition)
        return code, code.deal()
    if kind == _DAILY and 0 < (ordinal := digits.below(_DAYS)) <= date.max.toordinal():
        day = date.fromordinal(ordinal)
        if version == 1 and days.level_of(rules, day) is not Level.RANDOM:
            return None, days.shuffle_of(rules, day, checkpoint)  # not that day's deal any more
        return day, days.daily_deal(rules, day, checkpoint)
    if kind == _BOARD:
        board = bytes(digits.below(_ASCII) for _ in range(digits.below(_BOARD_LENGTH)))
        return None, read_stored_board(board.decode())
    raise PhrasedError(envelope.DAMAGED)
