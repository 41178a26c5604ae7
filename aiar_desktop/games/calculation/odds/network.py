"""A small neural network that judges how much freedom a plan leaves the cards to come."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from aiar_desktop.files import resource
from aiar_desktop.games.calculation.odds.plans import NO_SLOT, OF_RANK, Plans, pick

Floats = NDArray[np.float32]

WEIGHTS_FILE = resource("odds", "calculation.npz")


def features(plans: Plans) -> Floats:
    """Mostly, which open slots each waste pile is closed to, and which slots wait for which."""
    count, open_slots = len(plans.open), plans.open[:, None]
    closed = pick(plans.after, plans.tops) & open_slots
    order = np.argsort(closed | np.bitwise_count(closed).astype(np.uint64) << np.uint64(NO_SLOT))
    closed = pick(closed, order)
    a, b, c, d = closed.T
    by_three, by_four = a & b & (c | d) | c & d & (a | b), a & b & c & d
    by_two = a & b | c & d | (a | b) & (c | d)
    masks = np.stack([plans.open, a, b, c, d, a | b | c | d, by_two, by_three, by_four], axis=1)
    octets = masks.astype("<u8").view(np.uint8).reshape(count, -1, 8)[:, :, : NO_SLOT // 8]
    awaited = np.bitwise_count(plans.before & open_slots)
    held_up = np.bitwise_count(plans.after & open_slots) * (awaited > 0)
    of_rank = open_slots & OF_RANK[1:]
    unseen = np.bitwise_count(of_rank)
    counts = [awaited, held_up, 2 * pick(awaited, pick(plans.tops, order))]
    cornered = [unseen * (of_rank & ~mask[:, None] == 0) for mask in (by_two, by_three, by_four)]
    parts = [np.unpackbits(octets.reshape(count, -1), axis=1), *cornered, *counts]
    inputs = np.concatenate(parts, axis=1).astype(np.float32)
    inputs[:, -sum(each.shape[1] for each in counts) :] /= 8
    return inputs


def activations(weights: Sequence[Floats], inputs: Floats) -> list[Floats]:
    """Every layer's, from the inputs to the log odds. A matrix's last row holds its biases."""
    layers = [inputs]
    for matrix in weights:
        summed = layers[-1] @ matrix[:-1] + matrix[-1]
        layers.append(summed if matrix is weights[-1] else np.maximum(summed, 0))
    return layers


def log_odds(plans: Plans) -> Floats:
    """Of winning by each plan, if no card in it is ever given another slot."""
    return activations(_weights(), features(plans))[-1][:, 0]


def chance(odds: Floats) -> Floats:
    chances: Floats = (1 + np.tanh(odds / 2)) / 2
    return chances


@cache
def _weights() -> list[Floats]:
    with np.load(WEIGHTS_FILE) as stored:
        return [stored[name].astype(np.float32) for name in stored.files]
