"""One base deal of a catalogue: built, then held to its level's standard."""

from dataclasses import dataclass
from itertools import count
from math import inf
from statistics import fmean

from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.games import ALL_IN_A_ROW, BLACK_HOLE, GOLF
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.catalogue import BaseDeal
from aiar_desktop.levels.easy import easy_chain, easy_golf
from aiar_desktop.levels.grade import first_winning_line, grade
from aiar_desktop.levels.hard import hard_deal
from aiar_desktop.levels.level import Level
from aiar_desktop.levels.looks import looks_shuffled
from aiar_desktop.levels.players import COUNTER, DIGGER, MODEL, win_rate

_LINES = 8
_GAMES = 100
_AIM_ABOVE = 8
"""Hard deals aim this many traps above the floor, since the lines that chose them flatter them."""


@dataclass(frozen=True)
class Standard:
    """What each deal must show, on lines and games of its own."""

    traps: tuple[float, float]
    wins: tuple[float, float]
    """The mean over the model player, the digger and the counter."""
    safe_choices: float = 0
    choices: float = 0
    turns: float = 4


STANDARDS = {
    (ALL_IN_A_ROW, Level.EASY): Standard((0, 9), (0.38, 1), safe_choices=5, turns=5),
    (ALL_IN_A_ROW, Level.HARD): Standard((36, inf), (0, 0.004), choices=28),
    (BLACK_HOLE, Level.EASY): Standard((0, 9), (0.3, 1), safe_choices=5, turns=5),
    (BLACK_HOLE, Level.HARD): Standard((25, inf), (0, 0.01), choices=28),
    (GOLF, Level.EASY): Standard((0, 29), (0.75, 1), safe_choices=10),
    (GOLF, Level.HARD): Standard((46, inf), (0, 0.007), choices=28),
}


def build_deal(rules: Rules, level: Level, seed: str, index: int) -> BaseDeal:
    """The same arguments always give the same deal."""
    standard = STANDARDS[rules, level]
    attempts = count()
    while True:
        dice = Dice("catalogue", seed, rules.name, level, index, next(attempts))
        if level is Level.HARD:
            deal = hard_deal(rules, dice, standard.traps[0] + _AIM_ABOVE)
        else:
            deal = easy_golf(rules, dice) if rules.has_stock else easy_chain(rules, dice)
        if _meets(deal, standard, dice):
            return BaseDeal(deal, first_winning_line(deal))


def _meets(deal: Position, standard: Standard, dice: Dice) -> bool:
    wins = fmean(win_rate(player, deal, _GAMES, dice) for player in (MODEL, DIGGER, COUNTER))
    if not (standard.wins[0] <= wins <= standard.wins[1] and looks_shuffled(deal)):
        return False
    graded = grade(deal, _LINES, seed="standard")
    return (
        graded is not None
        and standard.traps[0] <= graded.traps <= standard.traps[1]
        and graded.safe_choices >= standard.safe_choices
        and graded.choices >= standard.choices
        and graded.turns >= standard.turns
    )
