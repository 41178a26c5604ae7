"""What a family of games adds to board text, and writing a position in its family's format."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

from aiar_desktop.engine.board_text.lines import STOCK_HEADER, BoardLines
from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules, load
from aiar_desktop.games import FIRST_GAME

P = TypeVar("P", bound=Position)


class BoardFormat(ABC, Generic[P]):
    """How one family's positions are read and written."""

    headers: ClassVar[tuple[str, ...]] = ()
    """Those that its boards may have besides `Game:`. Any other is refused."""
    variant_words: ClassVar[tuple[str, ...]] = ()
    """A title with all of these in it speaks of a variant, which only a header may do."""

    @abstractmethod
    def read(self, board: BoardLines) -> P:
        """Raises BoardError. No card is in `board` twice."""

    def could_leave_out(self, position: P, missing: list[Card]) -> bool:
        """Whether play could have taken just these cards out of sight. If not, they are a slip."""
        return True

    def short_line(self, board: BoardLines, position: P) -> int | None:
        """The number of the line on which a card was most likely skipped."""
        return board.header(STOCK_HEADER).number or None

    def claims(self, board: BoardLines) -> bool:
        """Whether a board that names no game may well be of this family."""
        return False

    @abstractmethod
    def lines(self, position: P) -> list[str]:
        """The lines of `board_key`, so they must never change."""

    def printed_lines(self, position: P) -> list[str]:
        """What people and other programs are given."""
        return self.lines(position)


def format_for(rules: Rules | None) -> BoardFormat[Position]:
    """Text that names no game is in the notation that All in a Row shares with other programs."""
    found: BoardFormat[Position] = load((rules or FIRST_GAME).parts.board_format)
    return found


def write_board(position: Position) -> str:
    """The position as board text."""
    return "\n".join(format_for(position.rules).printed_lines(position)) + "\n"


def board_key(position: Position) -> str:
    """The text by which stored games are matched to their board, so it must never change."""
    return "\n".join(format_for(position.rules).lines(position)) + "\n"
