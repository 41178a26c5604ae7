"""Trains the networks of Golf and Tri Peaks, and writes them to resources/odds.

python -m builders.training.one_pile [golf] [golf-wrap] [tri-peaks] [tri-peaks-wrap]
"""

import sys
import time
from collections import deque
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from aiar_desktop.games.one_pile.odds.network import Matrix, read_weights, weights_file
from aiar_desktop.games.one_pile.odds.states import States, Table, Values
from aiar_desktop.games.one_pile.rules import GOLF, TRI_PEAKS, PileRules
from builders.training.learner import Learner, untrained
from builders.training.self_play import FINISHING, play
from builders.training.symmetry import Symmetries

_LEVELS = 22
ROUNDS = {GOLF: 350, TRI_PEAKS: 200, TRI_PEAKS.wrapping(True): 75, GOLF.wrapping(True): 75}
"""A variant starts from the weights of the usual rules."""
_GAMES, _BATCH = 256, 512
_REUSE = 6
"""How often each state is learnt from. Playing costs far more than learning."""
_MEMORY = 120
"""The most rounds that are learnt from at once."""
_RATE = 2.5e-3
_FINISHING_ROUNDS = 30


def write_weights(path: Path, weights: Sequence[Matrix]) -> None:
    """The facts' rows are nearly all of the file, so they are rounded to a few levels each."""
    scale = np.abs(weights[0]).max(axis=1, keepdims=True) / _LEVELS + np.float32(1e-30)
    np.savez_compressed(path, (weights[0] / scale).round().astype(np.int8), scale, *weights[1:])


def train(rules: PileRules, rounds: int) -> list[Matrix]:
    table, random = Table(rules), np.random.default_rng(0)
    usual = weights_file(rules.with_variant(""))
    learner = Learner(table, read_weights(usual) if rules.variant else untrained(table, random))
    symmetries = Symmetries(table)
    memory: deque[tuple[States, Values]] = deque()
    errors = []
    for done in range(rounds):
        met, better, own = play(learner, _GAMES, random)
        memory.append((met, better))
        if len(memory) > min(_MEMORY, 1 + done // 3):  # early values soon go stale
            memory.popleft()
        states, targets = (np.concatenate(each) for each in zip(*memory, strict=True))
        for _ in range(_REUSE * len(met) // _BATCH):
            batch = random.integers(len(states), size=_BATCH)
            changed = symmetries.applied(states[batch], random)
            learner.learn(changed, targets[batch], _RATE * (1 - done / rounds))
        errors.append(np.abs(better - own).mean(axis=0))
        if (done + 1) % 25 == 0:
            score, clear = np.mean(errors[-25:], axis=0)
            print(
                f"round {done + 1}, {time.process_time():.0f} s: deals score "
                f"{better[:_GAMES, 0].mean():.1f}; off by {score:.3f} points and {clear:.2%}",
                flush=True,
            )
    return list(learner.weights)


def finish(rules: PileRules) -> list[Matrix]:
    """A game of Tri Peaks has so many steps that its opening values lag. Whole games mend that."""
    table, random = Table(rules), np.random.default_rng(1)
    learner, symmetries = Learner(table, read_weights(weights_file(rules))), Symmetries(table)
    for done in range(_FINISHING_ROUNDS):
        met, better, _ = play(learner, _GAMES, random, FINISHING)
        for _ in range(3 * len(met) // _BATCH):
            batch = random.integers(len(met), size=_BATCH)
            rate = _RATE / 8 * (1 - done / _FINISHING_ROUNDS)
            learner.learn(symmetries.applied(met[batch], random), better[batch], rate)
    return list(learner.weights)


def main(names: list[str]) -> None:
    games = {weights_file(rules).stem: rules for rules in ROUNDS}
    if unknown := set(names) - set(games):
        sys.exit(f"unknown: {', '.join(sorted(unknown))}; choose from {', '.join(games)}")
    for name in names or games:
        print(name, flush=True)
        weights = train(games[name], ROUNDS[games[name]])
        write_weights(weights_file(games[name]), weights)
    for rules in (games[name] for name in names or games):
        if rules.hides_covered:
            write_weights(weights_file(rules), finish(rules))


if __name__ == "__main__":
    main(sys.argv[1:])
