"""The window's side of each game."""

from aiar_desktop.engine.games import ALL_IN_A_ROW, BLACK_HOLE, GOLF, TRI_PEAKS
from aiar_desktop.engine.rules import Rules
from aiar_desktop.ui.games import all_in_a_row, black_hole, golf, tri_peaks
from aiar_desktop.ui.games.look import GameLook

_LOOKS = {
    ALL_IN_A_ROW.name: all_in_a_row.LOOK,
    GOLF.name: golf.LOOK,
    BLACK_HOLE.name: black_hole.LOOK,
    TRI_PEAKS.name: tri_peaks.LOOK,
}


def look_of(rules: Rules) -> GameLook:
    return _LOOKS[rules.name]
