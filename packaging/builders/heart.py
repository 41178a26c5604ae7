"""One base deal of a catalogue: the first winnable shuffle that meets its level's standard."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, takewhile
from statistics import fmean
from typing import NamedTuple, cast

from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.heart.coach import within_one_rank
from aiar_desktop.games.heart.position import HeartPosition
from aiar_desktop.games.heart.rules import HeartRules
from aiar_desktop.games.heart.solver import HeartSolver
from aiar_desktop.levels.catalogue import BaseDeal
from aiar_desktop.levels.level import Level

Player = Callable[[HeartPosition, int], bool]
"""Whether it is content with the position that pairing this rank would leave."""

_OVERLOOKS = 0.15
"""The chance of drawing past a pair without seeing it."""


def hasty(after: HeartPosition, rank: int) -> bool:
    return True


def careful(after: HeartPosition, rank: int) -> bool:
    """It never leaves the last two cards of a rank lying one under the other."""
    return within_one_rank(after, rank) is None


def wins(player: Player, position: HeartPosition, dice: Dice) -> bool:
    while after := next(_choices(player, position, dice), None):
        position = after
    return position.is_won


def _choices(player: Player, position: HeartPosition, dice: Dice) -> Iterator[HeartPosition]:
    coming = dice.shuffled(position.coming_pairs())
    for draws, pair in sorted(coming, key=lambda each: (dice.fraction() < _OVERLOOKS, each.draws)):
        if player(after := position.drawn(draws).play(pair), pair.card.rank):
            yield after


def real_choices(deal: HeartPosition, dice: Dice) -> int:
    """Along a random winning line: the ranks of which a losing pair is on offer at some time."""
    solver, position, ranks = HeartSolver(deal), deal, set()
    while not position.is_won:
        winning = []
        for draws, pair in position.coming_pairs():
            if solver.finds_win(after := position.drawn(draws).play(pair)):
                winning.append(after)
            else:
                ranks.add(pair.card.rank)
        position = dice.choice(winning)
    return len(ranks)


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


_HASTY_ON_EASY = (26, 24, 21, 19, 16)
_STANDARDS = {
    Level.EASY: [(_Wins(hasty, n, n + 4), _Wins(careful, 29, 30)) for n in _HASTY_ON_EASY],
    Level.MEDIUM: [(_Wins(hasty, 6, 15), _Wins(careful, 18, 30))],
    Level.HARD: [(_Wins(careful, 0, 4), _Wins(hasty, 0, 2))],
}
"""A level's base deals take them in turn."""
_CHOICES_ON_EASY, _LINES = 1.5, 4
"""Most shuffles that a hasty player wins offer no way to go wrong at all."""


def build_deal(rules: HeartRules, level: Level, seed: str, index: int) -> BaseDeal:
    """The same arguments always give the same deal."""
    attempts, standard = count(), _STANDARDS[level][index % len(_STANDARDS[level])]
    while True:
        dice = Dice("catalogue", seed, rules.name, level, index, next(attempts))
        deal = cast("HeartPosition", rules.shuffled(dice))
        solver = HeartSolver(deal)
        if (
            solver.finds_win(deal)
            and (level is not Level.EASY or _has_choices(deal, dice))
            and all(each.met_by(deal, dice) for each in standard)
        ):
            return BaseDeal(deal, solver.best_line(deal))


def _has_choices(deal: HeartPosition, dice: Dice) -> bool:
    choices = list(takewhile(bool, (real_choices(deal, dice) for _ in range(_LINES))))
    return len(choices) == _LINES and fmean(choices) >= _CHOICES_ON_EASY


def ease(deals: Sequence[HeartPosition], dice: Dice) -> list[float]:
    games = [hasty, hasty, careful] * _GAMES
    return [fmean(wins(player, deal, dice) for player in games) for deal in deals]
