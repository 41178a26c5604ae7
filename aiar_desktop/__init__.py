"""All in a Row and other solitaire games. The names below are the whole public interface."""

from aiar_desktop.engine.board_text import BoardError, read_board, write_board
from aiar_desktop.engine.cards import DRAW, Card, move_from_text
from aiar_desktop.engine.position import IllegalMoveError, Position
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.levels.deal_code import deal
from aiar_desktop.odds.choose import odds
from aiar_desktop.solver.answers import Solution
from aiar_desktop.solver.choose import solve

__version__ = "0.3.0"

__all__ = [
    "DRAW",
    "BoardError",
    "Card",
    "IllegalMoveError",
    "PilePosition",
    "Position",
    "Solution",
    "deal",
    "move_from_text",
    "odds",
    "read_board",
    "solve",
    "write_board",
]
