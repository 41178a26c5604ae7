"""A third opinion on Golf's close calls: the network plays each option out, without foresight."""

from itertools import islice

import numpy as np

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.one_pile.odds.network import Network
from aiar_desktop.games.one_pile.odds.states import (
    STOCK_SIZE,
    TOP,
    Indices,
    Options,
    States,
    Values,
    starts_of,
)
from aiar_desktop.games.one_pile.odds.trials import orders_of

_FINALISTS, _CLOSE = 3, 0.3
_GAMES, _MOST_WEIGHED = 150, 6500
"""For all the finalists together. After so many stops the network's value stands for the rest."""
_WEIGHT = 0.4


def with_playouts(
    seen: Seen, network: Network, options: Options, values: Values, checkpoint: Checkpoint
) -> Values:
    """The network plays below the best, so its games only move the finalists about their mean."""
    score = values[:, 0]
    finalists = (-score).argsort(kind="stable")[:_FINALISTS]
    close = score[finalists] > score.max() - _CLOSE
    finalists = finalists[close & ~network.table.are_over(options.states[finalists])]
    if len(set(options.group[finalists])) < 2:
        return values
    orders = islice(orders_of(sorted(seen.unseen)), _GAMES // len(finalists))
    ranks = np.array([[card.rank for card in order] for order in orders])
    states, weighed = options.states[finalists].repeat(len(ranks), axis=0), 0
    for turned in np.tile(ranks.T, len(finalists)):
        going = ~network.table.are_over(states)
        if weighed > _MOST_WEIGHED or not going.any():
            break
        drawn, places = network.table.distinct(_drawn(states[going], turned[going]))
        stops = network.table.options(drawn, checkpoint)
        states[going] = _favourites(network, stops, checkpoint)[places]
        weighed += len(stops.group)
    played = network.values(states, checkpoint)[:, 0].reshape(len(finalists), -1)
    surprise = played.mean(axis=1) - score[finalists]
    values = values.copy()
    values[finalists, 0] += _WEIGHT * (surprise - surprise.mean())
    return values


def _drawn(states: States, ranks: Indices) -> States:
    states[:, TOP] = ranks
    states[np.arange(len(states)), ranks] -= 1
    states[:, STOCK_SIZE] -= 1
    return states


def _favourites(network: Network, options: Options, checkpoint: Checkpoint) -> States:
    """The one of each group that the network likes best."""
    states, group = options
    liking, has_rivals = np.zeros(len(group)), np.bincount(group)[group] > 1
    liking[has_rivals] = network.values(states[has_rivals], checkpoint)[:, 0]
    return states.take(np.lexsort((-liking, group))[starts_of(group)], axis=0)
