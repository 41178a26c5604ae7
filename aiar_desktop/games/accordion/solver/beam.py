"""A beam search: one move at a time, it keeps the few snakes that look best.

It plays as people do, by saving the cards of one rank, the sweepers, at the end of the snake.
A beam that never had to drop a snake has tried everything, so the same search gives the proofs.
"""

from collections.abc import Container, Iterator
from heapq import heapify, heappop
from typing import Final, NamedTuple

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.cards import ACE, Card
from aiar_desktop.games.accordion.position import LEAPS
from aiar_desktop.games.accordion.solver.bits import (
    BEFORE,
    FIELD,
    FIELD_BITS,
    IN_EVERY_FIELD,
    SAME_RANK,
    SET_BIT,
    CardSet,
    Snake,
    links,
    set_of,
    snake_of,
)

Step = tuple[int, int]
"""The place of the pile that moves, and of the one that it covers."""
_Trail = tuple["_Trail", int, int] | None
_Node = tuple[int, Snake, int, CardSet, _Trail]
"""Its cost, the snake, the part of the cost that it passes on, its cards, and the way to it."""

# What a snake is worth. A pair of one rank is worth 1, and so is each place that a sweeper is
# nearer to the end.
_NEAR_MOVE: Final = 1
_FAR_MOVE: Final = 2
_SWEEPER: Final = 50
_NEAR, _FAR = (FIELD * leap for leap in LEAPS)

_ENDING: Final = 22
_WIDER_IN_ENDING: Final = 12
"""Nearly every loss comes in the ending, where a snake also has few moves to try."""
_NODES_PER_CHECKPOINT: Final = 128


class Beam(NamedTuple):
    width: int
    sweepers: int
    """Their rank."""


class Found(NamedTuple):
    steps: list[Step]
    """The longest line that it found."""
    won: bool
    """Whether that ends in one pile, or in a snake that was known to win."""
    complete: bool
    """Whether it dropped no snake."""
    positions: int
    """How many it looked at."""
    keys: list[Snake]
    """Those that it kept, if it is complete."""


def sweeper_ranks(tops: tuple[Card, ...]) -> list[int]:
    """The ranks, those with most cards near the end first."""
    worth = dict.fromkeys((card.rank for card in tops), 0)
    for place, card in enumerate(tops):
        worth[card.rank] += _SWEEPER + place
    return sorted(worth, key=worth.__getitem__, reverse=True)


def search(
    tops: tuple[Card, ...],
    beam: Beam,
    checkpoint: Checkpoint,
    won: Container[Snake] = (),
    lost: Container[Snake] = (),
    only_wins: bool = True,
) -> Found:
    """With `only_wins`, it follows no snake whose cards are not all linked."""
    kept: list[_Node] = [(0, snake_of(tops), 0, set_of(tops), None)]
    keys: list[Snake] = []
    complete, positions = True, 0
    for piles in range(len(tops) - 1, 0, -1):
        found: dict[Snake, _Node] = {}
        for first in range(0, len(kept), _NODES_PER_CHECKPOINT):
            checkpoint()
            _add_moves(kept[first : first + _NODES_PER_CHECKPOINT], piles, beam.sweepers, found)
        positions += len(found)
        width = beam.width * (_WIDER_IN_ENDING if piles <= _ENDING else 1)
        best: dict[Snake, _Node] = {}
        for node in _cheapest_first(list(found.values()), checkpoint):
            shared, linked = links(node[3])
            key = node[1] & shared
            if linked and key in won:
                return Found(_steps(node), True, False, positions, [])
            if (only_wins and not linked) or key in best or key in lost:
                continue
            if len(best) == width:
                complete = False
                break
            best[key] = node
        if not best:
            return Found(_steps(kept[0]), False, complete, positions, keys if complete else [])
        kept = list(best.values())
        if complete:
            keys += best
    return Found(_steps(kept[0]), True, complete, positions, [])


def _add_moves(nodes: list[_Node], piles: int, rank: int, found: dict[Snake, _Node]) -> None:
    """Each move leaves that many piles."""
    sweeper = 1 << rank - ACE
    sweepers = sweeper * IN_EVERY_FIELD
    for _, snake, so_far, cards, trail in nodes:
        for leap in LEAPS:
            matches = snake & snake >> FIELD * leap
            while matches:
                target = (matches.bit_length() - 1) // FIELD
                matches &= BEFORE[target]
                source = target + leap
                moved = snake >> FIELD * source & FIELD_BITS
                covered = snake >> FIELD * target & FIELD_BITS
                ahead = snake & BEFORE[source]
                closed = ahead | snake >> FIELD * (source + 1) << FIELD * source
                after = closed ^ (moved ^ covered) << FIELD * target
                if after in found:
                    continue
                lasting = so_far + (after & SAME_RANK[covered]).bit_count()
                lasting -= (ahead & sweepers).bit_count()
                if moved & sweeper:
                    lasting += leap - 1
                if covered & sweeper:
                    lasting += _SWEEPER - (piles - 1 - target)
                cost = (
                    lasting
                    - _NEAR_MOVE * (after & after >> _NEAR).bit_count()
                    - _FAR_MOVE * (after & after >> _FAR).bit_count()
                )
                left = cards ^ SET_BIT[covered]
                found[after] = cost, after, lasting, left, (trail, source, target)


def _cheapest_first(nodes: list[_Node], checkpoint: Checkpoint) -> Iterator[_Node]:
    heapify(nodes)
    while nodes:
        if not len(nodes) % (4 * _NODES_PER_CHECKPOINT):
            checkpoint()
        yield heappop(nodes)


def _steps(node: _Node) -> list[Step]:
    steps, trail = [], node[4]
    while trail:
        trail, source, target = trail
        steps.append((source, target))
    return steps[::-1]
