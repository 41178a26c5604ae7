"""Players who count the ranks, as compiled loops, for games without a stock.

Each rules out a move after which no walk round the ring of ranks could use the cards that are
left and end on the back card of a column. Of the other moves it keeps those with the longest run
as far as it looks. When stuck it goes back a random way, and tries again.
"""

from ctypes import CFUNCTYPE, c_int64
from functools import cache
from typing import NamedTuple, Self

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from aiar_desktop.engine.cards import DECK
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile import ring
from aiar_desktop.games.one_pile.position import PilePosition
from builders.compiling import Integers, compiled, fraction, inlined
from builders.one_pile.fast_players import AIMLESS, Table, favourite


class CountingPlayer(NamedTuple):
    sight: int
    tries: int
    whim: float = 4.0
    """How much chance goes into its liking for tall columns and plentiful ranks."""
    counts: bool = True
    digs: bool = False
    """Whether it goes by the two rules of thumb instead: dig deep, and keep the ranks even."""

    def win_rate(self, deal: PilePosition, games: int, dice: Dice) -> float:
        table = Table.of(deal, dice)
        return _wins(table, _Count.of(table), self, games) / games


WEAK = CountingPlayer(sight=3, tries=3, counts=False)
MIDDLING = CountingPlayer(sight=4, tries=6)
STRONG = CountingPlayer(sight=4, tries=20)
UNBIASED = STRONG._replace(whim=AIMLESS)
"""Building uses both, so that a deal does not rest on one player's habits."""
DIGGING = CountingPlayer(sight=7, tries=20, digs=True)
"""It checks the levels, and takes no part in building them."""

_RING = ring.SIZE
_CLIPS = 3
"""To the solver's count an edge's floor is -1, 0 or more. One digit for each makes a *shape*."""
_DIGITS = _CLIPS ** np.arange(_RING + 1)
_EDGES = np.zeros((_RING, _RING), np.int64)
for _top, _steps in enumerate(ring.STEPS):
    for _step in _steps:
        _EDGES[_top, _step.rank] = _step.edge
_KNOWN = 1 << _RING
_ENDS = np.zeros(_RING * _DIGITS[-1], np.int16)
"""For each rank on the pile and each shape, the solver's answer, once it has been asked."""


def _ask_the_solver(key: int) -> int:
    top, shape = divmod(key, _CLIPS**_RING)
    fields = [shape // _CLIPS**edge % _CLIPS + ring.ZERO - 1 for edge in range(_RING)]
    return ring.possible_ends(int.from_bytes(bytes([*fields, top]), "little"))


_possible_ends = CFUNCTYPE(c_int64, c_int64)(_ask_the_solver)


@cache
def _opened(counts: tuple[int, ...]) -> Integers:
    opened = np.full((_RING, _RING), -1)
    for first in range(_RING):
        tally = ring.tally_of([n - (rank == first) for rank, n in enumerate(counts)], first)
        if tally is not None:
            opened[first] = [field + 1 - ring.ZERO for field in ring.fields_of(tally)[:_RING]]
    return opened


class _Count(NamedTuple):
    """What a player keeps in mind."""

    opened: Integers
    """For each first rank, the floors after it, each raised by 1. Negative where all is lost."""
    floors: Integers
    """The same after each number of moves."""
    backs: Integers
    """For each rank, how many of its cards are left at the back of a column."""
    depths: Integers
    frees: Integers
    """These two are room for `_digging` and `_run`."""
    ends: NDArray[np.int16]

    @classmethod
    def of(cls, table: Table) -> Self:
        opened = _opened(tuple(np.bincount(table.ranks, minlength=_RING).tolist()))
        floors, rest = np.zeros((len(DECK) + 1, _RING), np.int64), np.zeros((3, 64), np.int64)
        return cls(opened, floors, rest[0], rest[1], rest[2], _ENDS)


@inlined
def _adds_up(table: Table, count: _Count, depth: int, place: int) -> bool:
    """Whether the count allows this move. It leaves the floors after it in the next row."""
    rank, floors = table.ranks[place], count.floors
    for edge in range(_RING):
        floors[depth + 1, edge] = floors[depth, edge] if depth else count.opened[rank, edge]
    if depth:
        floors[depth + 1, _EDGES[table.ranks[table.line[depth - 1]], rank]] -= 1
    key, backs = rank * _DIGITS[_RING], 0
    for edge in range(_RING):
        if floors[depth + 1, edge] < 0:
            return False
        key += min(floors[depth + 1, edge], _CLIPS - 1) * _DIGITS[edge]
        backs |= (count.backs[edge] > (edge == rank and table.heights[place] == 1)) << edge
    if not count.ends[key]:
        count.ends[key] = _possible_ends(key) | _KNOWN
    return bool(not backs or count.ends[key] & backs)


@inlined
def _run(table: Table, count: _Count, free: int, place: int, sight: int) -> int:
    """How many cards can follow this one, up to `sight`. Clearing the table counts as that."""
    frees, untried, depth, longest = count.frees, table.untried, 0, 0
    while depth >= 0:
        frees[depth] = free = free ^ table.flips[place]
        longest = max(longest, depth)
        if depth == sight or not free:
            return sight
        untried[depth] = free & table.fitting[table.ranks[place]]
        while depth >= 0 and not untried[depth]:
            depth -= 1
        if depth >= 0:
            place, free = trailing_zeros(untried[depth]), frees[depth]
            untried[depth] ^= 1 << place
            depth += 1
    return longest


@inlined
def _digging(table: Table, count: _Count, free: int, places: int) -> int:
    best, least = 0, np.inf
    while places:
        place = trailing_zeros(places)
        places &= places - 1
        count.depths.fill(0)
        fronts = free ^ table.flips[place]
        while fronts:
            front = trailing_zeros(fronts)
            fronts &= fronts - 1
            for depth in range(table.heights[front]):
                count.depths[table.ranks[front - depth]] += depth
        cost = 12 * fraction(table.luck)
        for rank in range(_RING):
            left = table.plenty[rank] - (rank == table.ranks[place])
            cost += count.depths[rank] ** 2 / max(left, 1) + 3 * left**2
        if cost < least:
            best, least = place, cost
    return best


@inlined
def _choice(table: Table, count: _Count, player: CountingPlayer, depth: int, free: int) -> int:
    """The place to play, or -1 if the player is stuck."""
    places = free & table.fitting[table.ranks[table.line[depth - 1]] if depth else -1]
    sight, kept, longest = player.sight if places & places - 1 else 0, 0, 0
    while places:
        place = trailing_zeros(places)
        places &= places - 1
        if not player.counts or _adds_up(table, count, depth, place):
            run = _run(table, count, free, place, sight)
            if run > longest:
                kept, longest = 0, run
            if run == longest:
                kept |= 1 << place
    if not kept:
        return -1
    if player.digs:
        return _digging(table, count, free, kept)
    return favourite(table, kept, player.whim)


@inlined
def _note(table: Table, count: _Count, place: int, change: int) -> None:
    table.plenty[table.ranks[place]] += change
    count.backs[table.ranks[place]] += change * (table.heights[place] == 1)


@compiled
def _wins(table: Table, count: _Count, player: CountingPlayer, games: int) -> int:
    wins = 0
    for _ in range(games):
        table.plenty.fill(0)
        count.backs.fill(0)
        for place in range(len(table.ranks)):
            _note(table, count, place, 1)
        free, depth, tries = table.free, 0, player.tries
        while free and tries:
            place = _choice(table, count, player, depth, free)
            if place >= 0:
                _adds_up(table, count, depth, place)
                _note(table, count, place, -1)
                table.line[depth] = place
                free, depth = free ^ table.flips[place], depth + 1
            else:
                tries -= 1
                for _ in range(depth - int(fraction(table.luck) * depth)):
                    depth -= 1
                    _note(table, count, table.line[depth], 1)
                    free ^= table.flips[table.line[depth]]
        wins += not free
    return wins
