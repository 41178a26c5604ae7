"""Expectimax over the next cards to be turned: exact in an ending, else on the network's values.

Each layer holds the distinct waiting states that are one turned card further on. Of those, only
the ones that good play is likeliest to reach are looked into.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.games.one_pile.odds.network import Network
from aiar_desktop.games.one_pile.odds.states import (
    Indices,
    Options,
    States,
    Table,
    Values,
    best_of,
    mean_of,
)

_AT_ONCE = 256
"""At most how many states are looked into between two checks of the effort spent."""
_DOUBT = np.array([0.25, 0.04], np.float32)
"""How far the network's score and chance may misjudge one option against another."""


class Effort(NamedTuple):
    """Counted in states, never in time, so that the answer is always the same."""

    layers: int
    width: int
    """About how many states of a layer the network values."""
    endings: Mapping[int, int]
    """With up to so many cards unseen, how many options may be spent on following every line."""


class _Step(NamedTuple):
    """From some states of one layer to the next layer."""

    opened: Indices
    parent: Indices
    chance: NDArray[np.float32]
    """These two are for each rank that can be turned up."""
    group: Indices
    leads_to: Indices
    """For each option, the rank turned up and its state in the next layer."""


def exact_values(table: Table, states: States, most: int, checkpoint: Checkpoint) -> Values | None:
    """None if that takes more than `most` options."""
    values = table.results(states)
    going = np.flatnonzero(~table.are_over(states))
    if len(going):
        going = table.by_table(states, going)  # so that each batch has few distinct options
        step, following = _look_into(table, states, going, most, checkpoint)
        if len(step.opened) < len(going):
            return None
        later = exact_values(table, following, max(1, most - len(step.group)), checkpoint)
        if later is None:
            return None
        _back_up(values, step, later)
    return values


def searched_values(
    network: Network, options: Options, effort: Effort, checkpoint: Checkpoint
) -> Values:
    """Of each option. Every group gets its share of the effort, however poor it looks."""
    table, states = network.table, options.states
    values = network.values(states, checkpoint)
    likelihood = _likelihood(values, options.group)
    path, spent = [], len(states)
    for _ in range(effort.layers):
        worth = np.flatnonzero(~table.are_over(states) & (likelihood > 1e-4))
        if not len(worth) or spent > effort.layers * effort.width:
            break
        worth = worth[(-likelihood[worth]).argsort(kind="stable")]
        step, states = _look_into(table, states, worth, effort.width, checkpoint)
        path.append((values, step))
        spent += len(step.group)
        values = network.values(states, checkpoint)
        reached = likelihood[step.opened][step.parent] * step.chance
        chosen = reached[step.group] * _likelihood(values[step.leads_to], step.group)
        likelihood = np.bincount(step.leads_to, chosen).astype(float)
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
    table: Table, states: States, rows: Indices, width: int, checkpoint: Checkpoint
) -> tuple[_Step, States]:
    """Turn a card in each of those rows, in their order, until the next layer is wide enough."""
    parts, options_met, at_once = [], 0, 4
    done = turned = kept = 0
    while done < len(rows) and options_met < 0.9 * width:
        turns = table.turns(states[rows[done : done + at_once]])
        options = table.options(turns.states, checkpoint)
        distinct, leads_to = table.distinct(options.states)
        group = options.group + turned
        parts.append((turns.parent + done, turns.chance, group, leads_to + kept, distinct))
        kept += len(distinct)
        done, turned = done + at_once, turned + len(turns.parent)
        options_met += len(options.group)
        # A state has ten options or ten thousand, so go by those met so far.
        at_once = min(16 * done, _AT_ONCE, 1 + (width - options_met) * done // options_met)
    parent, chance, group, leads_to, following = map(np.concatenate, zip(*parts, strict=True))
    checkpoint()
    following, merged = table.distinct(following)
    return _Step(rows[:done], parent, chance, group, merged[leads_to]), following


def _back_up(values: Values, step: _Step, following: Values) -> None:
    best = best_of(following[step.leads_to], step.group)
    values[step.opened] = mean_of(best, step.parent, step.chance)
