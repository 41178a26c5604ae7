"""Changes that leave a state's value as it is, so that one state can teach as several."""

from collections.abc import Sequence
from math import prod

import numpy as np
from numpy.typing import NDArray

from aiar_desktop.engine.cards import KING, RANKS
from aiar_desktop.games.one_pile.odds.features import facts_of
from aiar_desktop.games.one_pile.odds.network import Matrix
from aiar_desktop.games.one_pile.odds.states import COVERED, TOP, UNSEEN, Indices, States, Table
from aiar_desktop.games.one_pile.rules import rank_symmetries


class Symmetries:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._renamings = []
        for new in rank_symmetries(table.rules):
            renamed = np.arange(2 * COVERED, dtype=np.uint8)
            for rank in RANKS:
                renamed[rank], renamed[rank + COVERED] = new[rank], new[rank] + COVERED
            self._renamings.append(renamed)

    def applied(self, states: States, random: np.random.Generator) -> States:
        """The states with their ranks turned or mirrored, and perhaps their places mirrored."""
        renamed = self._renamings[random.integers(len(self._renamings))]
        places, orders = self._table.places, self._table.rules.symmetries
        changed = states.copy()
        changed[:, TOP] = renamed[states[:, TOP]]
        changed[:, renamed[UNSEEN]] = states[:, UNSEEN]
        cards = renamed[states[:, places]]
        changed[:, places] = cards[:, random.choice(orders)] if orders else cards
        return changed


def kin_of_weights(table: Table, weights: Sequence[Matrix]) -> list[NDArray[np.uint32]]:
    """For each weight a number, shared by those that do the same job for the other ranks.

    Each layer's units come in sets of one for each rank.
    """
    turned = [np.zeros(1, np.intp)]
    for shape in facts_of(table, np.zeros((1, table.width), np.uint8)).shapes:
        turned.append(_turned(shape) + sum(map(len, turned)))
    facts = np.concatenate(turned)
    units = weights[0].shape[1]
    first = _kin(facts, _turned_units(units)).reshape(weights[0].shape)
    rankless = facts == np.arange(len(facts))
    first[rankless] = first.size + np.arange(first[rankless].size).reshape(-1, units)
    later = [_kin(*map(_turned_units, each.shape)) for each in weights[1:]]
    numbered = (np.unique(each.ravel(), return_inverse=True)[1] for each in (first, *later))
    return [each.astype(np.uint32) for each in numbered]


def _turned(shape: tuple[int, ...]) -> Indices:
    """Where each cell goes when every rank goes up by one."""
    cells = np.arange(prod(shape)).reshape(shape)
    ranks = tuple(axis for axis, size in enumerate(shape) if size == KING)
    turned: Indices = np.roll(cells, 1, ranks) if ranks else cells
    return turned.reshape(-1)


def _turned_units(count: int) -> Indices:
    return _turned((count,) if count % KING else (count // KING, KING))


def _kin(*turned: Indices) -> Indices:
    cells = lowest = np.arange(prod(map(len, turned))).reshape([*map(len, turned)])
    for _ in RANKS:
        cells = cells[np.ix_(*turned)]
        lowest = np.minimum(lowest, cells)
    return lowest
