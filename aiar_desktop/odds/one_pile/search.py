"""Expectimax over the next cards to be turned: exact in an ending, else on the network's values.

Each layer holds the distinct waiting states that are one turned card further on. Of those, only
the ones that good play is likeliest to reach are looked into.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aiar_desktop.odds.one_pile.network import Network
from aiar_desktop.odds.one_pile.states import (
    Indices,
    Options,
    States,
    Table,
    Turns,
    Values,
    best_of,
    mean_of,
)
from aiar_desktop.solver.answers import Checkpoint

_AT_ONCE = 128
"""How many states are looked into between two checks of the effort spent."""
_DOUBT = np.array([0.25, 0.04], np.float32)
"""How far the network's score and chance may misjudge one option against another."""


class Effort(NamedTuple):
    """Counted in states, never in time, so that the answer is always the same."""

    layers: int
    width: int
    """About how many states of a layer the network values."""
    ending: int
    """With no more cards unseen than this, every line is followed to the end."""


class _Step(NamedTuple):
    """From some states of one layer to the next layer."""

    opened: Indices
    turns: Turns
    group: Indices
    leads_to: Indices
    """For each option, its state in the next layer."""


def exact_values(table: Table, states: States, checkpoint: Checkpoint) -> Values:
    values = table.results(states)
    going = np.flatnonzero(~table.are_over(states))
    if len(going):
        step, following = _look_into(table, states, going, None, checkpoint)
        _back_up(values, step, exact_values(table, following, checkpoint))
    return values


def searched_values(
    network: Network, options: Options, effort: Effort, checkpoint: Checkpoint
) -> Values:
    """Of each option. Every group gets its share of the effort, however poor it looks."""
    table, states = network.table, options.states
    values = network.values(states, checkpoint)
    likelihood = _likelihood(values, options.group)
    path = []
    for _ in range(effort.layers):
        worth = np.flatnonzero(~table.are_over(states) & (likelihood > 1e-4))
        if not len(worth):
            break
        worth = worth[(-likelihood[worth]).argsort(kind="stable")]
        step, states = _look_into(table, states, worth, effort.width, checkpoint)
        path.append((values, step))
        values = network.values(states, checkpoint)
        reached = likelihood[step.opened][step.turns.parent] * step.turns.chance
        chosen = reached[step.group] * _likelihood(values[step.leads_to], step.group)
        likelihood = np.bincount(step.leads_to, chosen)
    for earlier, step in reversed(path):
        _back_up(earlier, step, values)
        values = earlier
    return values


def _likelihood(values: Values, group: Indices) -> NDArray[np.floating]:
    """Roughly, that each option is the best of its group, for the score or for the clear."""
    best = best_of(values, group)[group]
    score, clear = np.exp((values - best) / _DOUBT).T
    likelihood: NDArray[np.floating] = np.maximum(score, clear * np.minimum(1, 3 * best[:, 1]))
    return likelihood


def _look_into(
    table: Table, states: States, rows: Indices, width: int | None, checkpoint: Checkpoint
) -> tuple[_Step, States]:
    ...


def _back_up(values: Values, step: _Step, following: Values) -> None:
    values[step.opened] = mean_of(best_of(following[step.leads_to], step.group), step.turns)
