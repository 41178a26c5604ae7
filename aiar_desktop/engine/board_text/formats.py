"""What a family of games adds to board text, and how that is found."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

from aiar_desktop.engine.board_text.lines import BoardLines
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules, load
from aiar_desktop.games import FIRST_GAME

P = TypeVar("P", bound=Position)


class BoardFormat(ABC, Generic[P]):
    """How one family's positions are read and written."""

    headers: ClassVar[tuple[str, ...]] = ()
    """Those that its boards may have besides `Game:`. Any other is refused."""

    @abstractmethod
    def read(self, board: BoardLines) -> P:
        """Raises BoardError. No card is in `board` twice."""

    @abstractmethod
    def lines(self, position: P) -> list[str]:
        """Stored games are matched to their board by these, so they must never change."""

    def printed_lines(self, position: P) -> list[str]:
        """What people and other programs are given."""
        return self.lines(position)


def format_for(rules: Rules | None) -> BoardFormat[Position]:
    """Text that names no game is in the notation that All in a Row shares with other programs."""
    found: BoardFormat[Position] = load((rules or FIRST_GAME).parts.board_format)
    return found
