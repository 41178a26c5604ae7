"""Players of the games with a stock who judge a table as the fair hint's network does.

They search no further, so numpy plays hundreds of games at once. The network sees no hidden card:
this module turns each one up only when the rules do.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.odds.network import Network, read_weights, weights_file
from aiar_desktop.games.one_pile.odds.states import (
    FACE_DOWN,
    LEFT,
    PLACES,
    STOCK_SIZE,
    TOP,
    States,
    Table,
)
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import PileRules
from builders.training.self_play import dealt, highest

HALF_CARE = 0.5
_WHIM = 0.2
"""In points. A deal that is won only by one close call after another is then often lost."""


def clears(
    deals: Sequence[PilePosition], games: int, dice: Dice, care: float = 1
) -> NDArray[np.float64]:
    """The share of its games that it wins on each deal.

    `care` is the share of its choices that it thinks about. At the others it plays all it can.
    """
    network, random = _network(deals[0].rules), np.random.default_rng(dice.below(1 << 60))
    table = network.table
    ranks = np.repeat([[card.rank for card in deal.cards] for deal in deals], games, axis=0)
    states, going = dealt(table, ranks), np.arange(len(ranks))
    won = np.zeros(len(ranks), bool)
    while len(states):
        _turn_up(table, states, ranks[going])
        options = table.options(states)
        careful = (random.random(len(states)) < care)[options.group]
        liking = -options.states[:, LEFT].astype(float)
        liking[careful] = network.values(options.states[careful])[:, 0]
        liking += _WHIM * random.gumbel(size=len(liking))
        states = options.states[highest(liking, options.group)]
        won[going] = states[:, LEFT] == 0
        over = table.are_over(states)
        states, going = states[~over], going[~over]
    return np.asarray(won.reshape(-1, games).mean(axis=1))


def _turn_up(table: Table, states: States, ranks: NDArray[np.int64]) -> None:
    """The card that each state waits for."""
    rows, drawn = np.arange(len(states)), states[:, TOP] == 0
    uncovered = (states[:, table.places] == FACE_DOWN).argmax(axis=1)
    rank = ranks[rows, np.where(drawn, -states[:, STOCK_SIZE].astype(int), uncovered)]
    states[rows, np.where(drawn, TOP, PLACES + uncovered)] = rank
    states[rows, rank] -= 1
    states[:, STOCK_SIZE] -= drawn


@cache
def _network(rules: PileRules) -> Network:
    return Network(Table(rules), read_weights(weights_file(rules)))
