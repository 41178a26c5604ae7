"""The registry of games, in the order in which they are offered."""

from aiar_desktop.engine.games.all_in_a_row import ALL_IN_A_ROW
from aiar_desktop.engine.games.black_hole import BLACK_HOLE
from aiar_desktop.engine.games.golf import GOLF

__all__ = ["ALL_IN_A_ROW", "BLACK_HOLE", "GAMES", "GOLF"]

GAMES = {rules.name: rules for rules in (ALL_IN_A_ROW, GOLF, BLACK_HOLE)}
