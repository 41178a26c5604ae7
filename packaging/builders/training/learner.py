"""A network that can be taught, by gradient descent."""

from itertools import pairwise

import numpy as np
from numba import njit
from numpy.typing import NDArray

from aiar_desktop.engine.cards import KING
from aiar_desktop.games.one_pile.odds.features import Numbers, facts_of
from aiar_desktop.games.one_pile.odds.network import POINTS, Matrix, Network
from aiar_desktop.games.one_pile.odds.states import States, Table, Values
from builders.training.symmetry import kin_of_weights

_FIRST, _LATER = 24 * KING, (12 * KING, 6 * KING, 4 * KING, 2)
"""The layers' widths. The product halves the first."""
_CLEAR_WEIGHT = 0.4
"""How much the chance to clear counts in the loss, beside the score."""
_OWN_RATE = 0.2
"""How fast a weight learns by itself, beside what it learns with its kin."""


def untrained(table: Table, random: np.random.Generator) -> list[Matrix]:
    facts = facts_of(table, np.zeros((1, table.width), np.uint8)).size
    drawn = [random.normal(0, 0.02, (facts, _FIRST))]
    for inputs, outputs in pairwise(_LATER):
        drawn += [random.normal(0, inputs**-0.5, (inputs, outputs)), np.zeros(outputs)]
    weights = [each.astype(np.float32) for each in drawn]
    for each, kin in zip(weights, kin_of_weights(table, weights), strict=True):
        each[:] = each.ravel()[kin].reshape(each.shape)
    weights[0][0] = 0
    weights[0][1 : table.rules.stock_size + 3] += 0.3  # opens the products, whatever the stock
    weights[-2] *= 0.3
    return weights


class Learner(Network):
    """What holds of one rank mostly holds of the next, so weights that are kin learn together."""

    def __init__(self, table: Table, weights: list[Matrix]) -> None:
        super().__init__(table, weights)
        self._kin = kin_of_weights(table, weights)
        self._own = [np.zeros((2, each.size), np.float32) for each in weights]
        self._shared = [np.zeros((2, kin.max() + 1), np.float32) for kin in self._kin]
        self._steps = 0

    def summed(self, facts: Numbers) -> Matrix:
        summed: Matrix = _sum_rows(self.weights[0], np.ascontiguousarray(facts.T))
        return summed

    def learn(self, states: States, targets: Values, rate: float) -> None:
        """One step of Adam (Kingma and Ba, 2015)."""
        self._steps += 1
        rate *= min(1, self._steps / 300)
        slopes = self.slopes(states, targets)
        for weights, slope, kin, own, shared in zip(
            self.weights, slopes, self._kin, self._own, self._shared, strict=True
        ):
            _adam(weights.ravel(), slope.ravel(), own, np.float32(rate * _OWN_RATE))
            _adam_with_kin(weights.ravel(), slope.ravel(), kin, shared, np.float32(rate))
        self.weights[0][0] = 0

    def slopes(self, states: States, targets: Values) -> list[Matrix]:
        """Of the loss, by each weight: squared error for the score, cross-entropy for the clear."""
        facts = facts_of(self.table, states).numbers
        summed, *layers, outputs = self.layers(facts)
        scale = np.array([1 / POINTS, _CLEAR_WEIGHT], np.float32) / len(states)
        slope = (self.meaning(outputs) - targets) * scale
        slopes: list[Matrix] = []
        for at in reversed(range(len(layers))):
            slopes[:0] = layers[at].T @ slope, slope.sum(axis=0)
            slope = slope @ self.weights[1 + 2 * at].T
            if at:
                slope *= layers[at] > 0
        by_row = _spread(summed, slope, np.ascontiguousarray(facts.T), len(self.weights[0]))
        return [by_row, *slopes]


@njit(fastmath=True)  # type: ignore[untyped-decorator]
def _sum_rows(rows: Matrix, facts: Numbers) -> Matrix:
    """Neighbouring states mostly differ in few facts, so one sum can often start from the last."""
    summed, total = np.empty((len(facts), _FIRST), np.float32), np.zeros(_FIRST, np.float32)
    new, old = np.zeros(facts.shape[1] + 4, np.intp), np.zeros(facts.shape[1] + 4, np.intp)
    for state in range(len(facts)):
        changed = 0
        for at in range(facts.shape[1]):
            new[changed], old[changed] = facts[state, at], facts[state - 1, at]
            changed += new[changed] != old[changed]
        if state and changed < 30:
            new[changed], old[changed] = 0, 0
            for at in range(0, changed, 2):
                a, b, c, d = rows[new[at]], rows[new[at + 1]], rows[old[at]], rows[old[at + 1]]
                for unit in range(_FIRST):
                    total[unit] += a[unit] + b[unit] - c[unit] - d[unit]
        else:
            total[:], count = 0, 0
            for fact in facts[state]:
                new[count] = fact
                count += fact != 0
            new[count : count + 4] = 0
            for at in range(0, count, 4):
                a, b, c, d = rows[new[at]], rows[new[at + 1]], rows[new[at + 2]], rows[new[at + 3]]
                for unit in range(_FIRST):
                    total[unit] += a[unit] + b[unit] + c[unit] + d[unit]
        for unit in range(_FIRST):
            summed[state, unit] = total[unit]
    return summed


@njit(fastmath=True)  # type: ignore[untyped-decorator]
def _spread(summed: Matrix, slope: Matrix, facts: Numbers, size: int) -> Matrix:
    """Back through the product, to each fact's row."""
    by_row, back = np.zeros((size, _FIRST), np.float32), np.zeros(_FIRST, np.float32)
    half = _FIRST // 2
    for state in range(len(facts)):
        for unit in range(half):
            gate = summed[state, unit]
            passed = slope[state, unit] * np.float32(gate > 0)
            back[unit], back[half + unit] = passed * summed[state, half + unit], passed * gate
        for fact in facts[state]:
            if fact:
                row = by_row[fact]
                for unit in range(_FIRST):
                    row[unit] += back[unit]
    return by_row


@njit(fastmath=True, error_model="numpy")  # type: ignore[untyped-decorator]
def _adam(weights: Matrix, slopes: Matrix, averages: Matrix, rate: float) -> None:
    means, squares = averages[0], averages[1]
    tiny = np.float32(1e-18)  # keeps the averages of rare facts from becoming denormal, and slow
    for at in range(len(weights)):
        means[at] += np.float32(0.1) * (slopes[at] - means[at]) + tiny
        squares[at] += np.float32(0.005) * (slopes[at] ** 2 - squares[at]) + tiny
        weights[at] -= rate * means[at] / (np.sqrt(squares[at]) + np.float32(1e-6))


@njit  # type: ignore[untyped-decorator]
def _adam_with_kin(
    weights: Matrix, slopes: Matrix, kin: NDArray[np.uint32], averages: Matrix, rate: float
) -> None:
    change, together = np.zeros_like(averages[0]), np.zeros_like(averages[0])
    for at in range(len(weights)):
        together[kin[at]] += slopes[at]
    _adam(change, together, averages, rate)
    for at in range(len(weights)):
        weights[at] += change[kin[at]]
