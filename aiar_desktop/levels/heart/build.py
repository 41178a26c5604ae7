"""One base deal of a catalogue: the first winnable shuffle that meets its level's standard."""

from itertools import count
from typing import NamedTuple, cast

from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.heart.position import HeartPosition
from aiar_desktop.engine.heart.rules import HeartRules
from aiar_desktop.levels.catalogue import BaseDeal
from aiar_desktop.levels.heart.players import Player, careful, hasty, wins
from aiar_desktop.levels.level import Level
from aiar_desktop.solver.heart.solver import HeartSolver

_GAMES = 30


class _Wins(NamedTuple):
    """How many of its games a player is to win."""

    player: Player
    least: int
    most: int

    def met_by(self, deal: HeartPosition, dice: Dice) -> bool:
        won = 0
        for to_come in reversed(range(_GAMES)):
            won += wins(self.player, deal, dice)
            if not self.least - to_come <= won <= self.most:
                return False
        return True


_STANDARDS = {
    Level.EASY: (_Wins(hasty, 26, 30),),
    Level.MEDIUM: (_Wins(hasty, 6, 15), _Wins(careful, 18, 30)),
    Level.HARD: (_Wins(careful, 0, 4), _Wins(hasty, 0, 2)),
}


def build_deal(rules: HeartRules, level: Level, seed: str, index: int) -> BaseDeal:
    """The same arguments always give the same deal."""
    attempts = count()
    while True:
        dice = Dice("catalogue", seed, rules.name, level, index, next(attempts))
        deal = cast("HeartPosition", rules.shuffled(dice))
        solver = HeartSolver(deal)
        if solver.is_winnable(deal) and all(each.met_by(deal, dice) for each in _STANDARDS[level]):
            return BaseDeal(deal, solver.best_line(deal))
