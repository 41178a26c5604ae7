"""Train Calculation's network by self-play: `python -m builders.training.calculation`."""

from itertools import pairwise

import numpy as np

from aiar_desktop.games.calculation.odds.network import (
    WEIGHTS_FILE,
    Floats,
    activations,
    chance,
    features,
)
from aiar_desktop.games.calculation.odds.plans import Plans
from aiar_desktop.games.calculation.solver.slots import RANK_AT, SLOTS

ROUNDS = 1000
GAMES = 192
"""To a round."""
BATCH = 256
HIDDEN = (96, 32)
RATE = 1.5e-3
TRACE = 0.6
"""The lambda of TD(lambda)."""
SLIPS = 0.03
"""The share of cards placed at random, so that the network also knows poor positions."""

_ALL_OPEN = (1 << len(SLOTS)) - 1


class Learner:
    """The weights, with Kingma and Ba's Adam to move them."""

    def __init__(self, luck: np.random.Generator) -> None:
        sizes = (features(Plans.blank(_ALL_OPEN)).shape[1], *HIDDEN, 1)
        self.weights: list[Floats] = [
            luck.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32)
            for inputs, outputs in pairwise(sizes)
        ]
        self._means = [np.zeros_like(each) for each in self.weights]
        self._squares = [np.full_like(each, 1e-4) for each in self.weights]

    def learn(self, inputs: Floats, targets: Floats, rate: float) -> None:
        *layers, odds = activations(self.weights, inputs)
        error = (chance(odds) - targets[:, None]) / len(targets)
        for at, layer in reversed(list(enumerate(layers))):
            # The small constant keeps the means of dead units clear of slow subnormal numbers.
            slope = np.vstack([layer.T @ error, error.sum(0)]) + 1e-12
            if at:
                error = error @ self.weights[at][:-1].T * (layer > 0)
            self._means[at] += 0.1 * (slope - self._means[at])
            self._squares[at] += 0.002 * (slope * slope - self._squares[at])
            self.weights[at] -= rate * self._means[at] / (np.sqrt(self._squares[at]) + 1e-7)


def self_play(
    weights: list[Floats], luck: np.random.Generator, consolation: float
) -> tuple[Floats, Floats, float]:
    """The plans met in one round, what each turned out to be worth, and the share of games won.

    A game that is lost is worth `consolation` times the share of the stock that it got through.
    """
    stocks = luck.permuted(np.tile(RANK_AT, (GAMES, 1)), axis=1)
    plans, alive = Plans.blank(_ALL_OPEN, GAMES), np.arange(GAMES)
    outcome = np.ones(GAMES, np.float32)
    turns = []
    for turn in SLOTS:
        placings = plans.placings(stocks[alive, turn])
        rows, firsts = np.unique(placings.plan, return_index=True)
        outcome[np.delete(alive, rows)] = consolation * turn / len(SLOTS)
        if not len(alive := alive[rows]):
            break
        options = plans.placed(placings).settled()
        inputs = features(options)
        odds = activations(weights, inputs)[-1][:, 0]
        best = np.lexsort((-odds, placings.plan))[firsts]
        any_one = firsts + luck.integers(np.diff(firsts, append=len(odds)))
        chosen = np.where(luck.random(len(alive)) < SLIPS, any_one, best)
        turns.append((alive, inputs[chosen], chance(odds[best]), TRACE * (chosen == best)))
        plans = options.take(chosen)
    targets = []
    for games, _, foreseen, trace in reversed(turns):
        targets.append(outcome[games])
        outcome[games] = trace * outcome[games] + (1 - trace) * foreseen
    met = np.concatenate([inputs for _, inputs, _, _ in turns])
    return met, np.concatenate(targets[::-1]), len(alive) / GAMES


def train(rounds: int = ROUNDS) -> list[Floats]:
    luck = np.random.default_rng(0)
    learner, won = Learner(luck), []
    for done in range(rounds):
        # At first no game is won, so getting far must count for something.
        inputs, targets, share = self_play(learner.weights, luck, max(0, 0.8 - done / 75))
        for rows in np.array_split(luck.permutation(len(targets)), len(targets) // BATCH):
            learner.learn(inputs[rows], targets[rows], RATE * (1 - done / rounds))
        won.append(share)
        if len(won) % 50 == 0:
            print(f"round {len(won)} of {rounds}: won {np.mean(won[-50:]):.1%}", flush=True)
    return learner.weights


if __name__ == "__main__":
    np.savez_compressed(WEIGHTS_FILE, *(each.astype(np.float16) for each in train()))
