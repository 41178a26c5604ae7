"""Simulated players. Each takes the first pair that turns up, unless it has a reason not to."""

from collections.abc import Callable, Iterator

from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.heart.position import HeartPosition
from aiar_desktop.solver.heart.reasons import within_one_rank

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
