"""The learned value of a waiting state: a small network over its facts."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.rules import Rules
from aiar_desktop.files import resource
from aiar_desktop.games.one_pile.odds.features import Numbers, facts_of
from aiar_desktop.games.one_pile.odds.states import States, Table, Values

Matrix = NDArray[np.float32]

POINTS = 4
"""What one unit of the first output is worth. The second is the log-odds of a clear."""
_AT_ONCE = 256
"""Few enough states to stay in the processor's cache, and to take about a millisecond."""


def weights_file(rules: Rules) -> Path:
    return resource("odds", "-".join(filter(None, [rules.name, rules.variant])) + ".npz")


def read_weights(path: Path) -> list[Matrix]:
    with np.load(path) as file:
        rows, scale, *layers = file.values()
    return [rows * scale, *layers]


class Network:
    def __init__(self, table: Table, weights: Sequence[Matrix]) -> None:
        """The weights are a row for each fact, then each layer's matrix and bias."""
        self.table = table
        self.weights = weights

    def values(self, states: States, checkpoint: Checkpoint = carry_on) -> Values:
        """Of waiting states. Where the game is over, its result."""
        values = self.table.results(states)
        going = np.flatnonzero(~self.table.are_over(states))
        going = self.table.by_table(states, going)  # like tables share facts
        for first in range(0, len(going), 4 * _AT_ONCE):
            rows = going[first : first + 4 * _AT_ONCE]
            facts = facts_of(self.table, states[rows]).numbers
            for at in range(0, len(rows), _AT_ONCE):
                checkpoint()
                outputs = self.layers(facts[:, at : at + _AT_ONCE])[-1]
                values[rows[at : at + _AT_ONCE]] = self.meaning(outputs)
        return values

    def layers(self, facts: Numbers) -> list[Matrix]:
        """The sum of the facts' rows, and then what each layer makes of it."""
        summed = self.summed(facts)
        half = summed.shape[1] // 2
        # A product lets one fact count for more or less according to another.
        layers = [summed, np.maximum(summed[:, :half], 0) * summed[:, half:]]
        for matrix, bias in zip(self.weights[1:-2:2], self.weights[2:-2:2], strict=True):
            layers.append(np.maximum(layers[-1] @ matrix + bias, 0))
        return [*layers, layers[-1] @ self.weights[-2] + self.weights[-1]]

    def summed(self, facts: Numbers) -> Matrix:
        """The states of one search share most of their facts, so few rows take part."""
        rows, states = self.weights[0], facts.shape[1]
        facts_met = facts[facts.any(axis=1)].astype(np.intp)
        used = np.zeros(len(rows), bool)
        used[facts_met] = True
        cells = ((used.cumsum() - 1) * states).take(facts_met) + np.arange(states)
        counts = np.bincount(cells.ravel(), minlength=used.sum() * states)
        summed: Matrix = counts.reshape(-1, states).astype(np.float32).T @ rows[used]
        return summed

    def meaning(self, outputs: Matrix) -> Values:
        score = self.table.rules.table_size + POINTS * outputs[:, 0]
        return np.stack([score, (1 + np.tanh(outputs[:, 1] / 2)) / 2], axis=1)
