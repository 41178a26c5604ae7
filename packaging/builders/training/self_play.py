"""Games that the network plays against the cards, and what each state turned out to be worth."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aiar_desktop.engine.cards import DECK, RANKS
from aiar_desktop.games.one_pile.odds.network import Network
from aiar_desktop.games.one_pile.odds.states import (
    FACE_DOWN,
    LEFT,
    STOCK_SIZE,
    Indices,
    States,
    Table,
    Values,
    best_of,
    mean_of,
    starts_of,
)

_NEAR = np.array([0.1, 0.01], np.float32)
"""An option this close to the best still tells of good play."""


class Style(NamedTuple):
    carried: float
    """The lambda of TD(lambda): how much of a later state's surprise is carried back one step."""
    carelessness: float
    """The share of its moves that the worst-played game makes almost at random."""


EXPLORING, FINISHING = Style(0.7, 0.7), Style(1, 0.1)


def deals(table: Table, count: int, random: np.random.Generator) -> States:
    decks = np.tile([card.rank for card in DECK], (count, 1))
    return dealt(table, random.permuted(decks, axis=1))


def dealt(table: Table, decks: NDArray[np.int64]) -> States:
    """Each row of ranks laid out, and waiting for the pile's first card."""
    size = table.rules.table_size
    ranks = decks[:, :size].copy()
    states = np.zeros((len(decks), table.width), np.uint8)
    states[:, STOCK_SIZE], states[:, LEFT] = len(DECK) - size, size
    if table.rules.hides_covered:
        ranks[:, table.above[:size, 0] < size] = FACE_DOWN
    for rank in RANKS:
        states[:, rank] = len(DECK) // len(RANKS) - (ranks == rank).sum(axis=1)
    states[:, table.places] = ranks
    table.cover(states)
    return states


def play(
    network: Network, games: int, random: np.random.Generator, style: Style = EXPLORING
) -> tuple[States, Values, Values]:
    """Every waiting state met, a better value for it, and the network's own.

    The better value is the mean over every card that could be turned, so it holds no luck.
    """
    table = network.table
    states = deals(table, games, random)
    own = network.values(states)
    # Players err, and the search weighs bad moves too, so some games are played badly.
    carelessness = style.carelessness * random.random(games) ** 3
    steps = []
    while len(states):
        turns = table.turns(states)
        options = table.options(turns.states)
        values = network.values(options.states)
        best = best_of(values, options.group)
        turned = highest(np.log(random.random(len(turns.parent))) / turns.chance, turns.parent)
        careless = (random.random(len(states)) < carelessness)[turns.parent][options.group]
        noise = random.gumbel(size=len(values)) * np.where(careless, 3, 0.05)
        chosen = highest(values[:, 0] + noise, options.group)[turned]
        going = ~table.are_over(options.states[chosen])
        carried = style.carried * (best[turned] - values[chosen] < _NEAR)
        steps.append((states, mean_of(best, turns.parent, turns.chance), own, going, carried))
        states, own = options.states[chosen[going]], values[chosen[going]]
        carelessness = carelessness[going]
    surprise = np.zeros((0, 2), np.float32)
    for _, better, own, going, carried in reversed(steps):
        better[going] += carried[going] * surprise
        surprise = better - own
    met, betters, owns, *_ = zip(*steps, strict=True)
    return np.concatenate(met), np.concatenate(betters), np.concatenate(owns)


def highest(numbers: np.ndarray, group: Indices) -> Indices:
    """Where each group's highest number is."""
    tops = np.flatnonzero(numbers == np.maximum.reduceat(numbers, starts_of(group))[group])
    return tops[starts_of(group[tops])]
