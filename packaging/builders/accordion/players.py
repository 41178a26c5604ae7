"""Simulated players as compiled loops, since one Easy deal takes millions of games.

None looks ahead. Each takes the first move that its eye meets, and when stuck takes one back.

A card is the number `4 * rank + suit`, both from 0. A snake is six integers, one for each bit of
that number, in which bit `p` belongs to the pile at place `p`.
"""

from typing import Final, NamedTuple, Self

import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros

from aiar_desktop.engine.cards import ACE, DECK, RANKS, Card, Suit
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.accordion.position import LEAPS, AccordionPosition
from builders.compiling import Integers, Luck, compiled, fraction, inlined

CARDS: Final = tuple(Card(rank, suit) for rank in RANKS for suit in Suit)
"""By their numbers."""
TAKE_BACKS: Final = 100

_SUIT_PLANES, _PLANES = 2, 6
_NEAR, _FAR = LEAPS
_NEAR_MOVES, _FAR_MOVES = _PLANES, _PLANES + 1
_RANK_COUNT = len(RANKS)


class Player(NamedTuple):
    """It looks for a move from a random place, except for these shares of its moves."""

    from_start: float = 0.0
    from_end: float = 0.0
    sweeps: bool = False
    """Whether it saves the rank that lies nearest the end, and moves those cards last."""


STEADY: Final = Player()
ORDERLY: Final = Player(from_start=0.75)
BACKWARD: Final = Player(from_end=0.4)
SWEEPER: Final = Player(sweeps=True)
PLAYERS: Final = (STEADY, ORDERLY, BACKWARD, SWEEPER)


class Table(NamedTuple):
    """A deal, and the working space for playing it."""

    cards: Integers
    line: Integers
    """By the number of piles: the snake, then the targets of its untried near and far moves."""
    luck: Luck

    @classmethod
    def of(cls, deal: AccordionPosition, dice: Dice) -> Self:
        return cls(
            np.array([4 * (card.rank - ACE) + list(Suit).index(card.suit) for card in deal.tops]),
            np.zeros((len(DECK) + 1, _PLANES + len(LEAPS)), np.int64),
            np.array([dice.below(1 << 64)], np.uint64),
        )


@inlined
def below(limit: int, luck: Luck) -> int:
    return int(fraction(luck) * limit)


@compiled
def set_out(table: Table) -> int:
    """Get ready to play the table's cards. Gives the rank that a sweeper would save."""
    piles = len(table.cards)
    table.line[piles, :] = 0
    for place in range(piles):
        for plane in range(_PLANES):
            table.line[piles, plane] |= (table.cards[place] >> plane & 1) << place
    saved = latest = 0
    for rank in range(_RANK_COUNT):
        lateness, places = 0, _places_of(table.line, piles, rank)
        while places:
            lateness += trailing_zeros(places)
            places &= places - 1
        if lateness > latest:
            saved, latest = rank, lateness
    return saved


@compiled
def fewest_piles(table: Table, saved: int, player: Player, take_backs: int) -> int:
    """One game on a table that is set out. A win is 1."""
    line = table.line
    piles = fewest = len(table.cards)
    _list_moves(line, piles)
    while fewest > 1:
        if line[piles, _NEAR_MOVES] | line[piles, _FAR_MOVES]:
            target, leap = _choose(table, piles, saved, player)
            _move(line, piles, target, leap)
            piles -= 1
            fewest = min(fewest, piles)
        elif take_backs and piles < len(table.cards):
            take_backs -= 1
            piles += 1
        else:
            break
    return fewest


def win_rate(player: Player, deal: AccordionPosition, games: int, dice: Dice) -> float:
    table = Table.of(deal, dice)
    saved = set_out(table)
    return sum(fewest_piles(table, saved, player, TAKE_BACKS) == 1 for _ in range(games)) / games


@inlined
def _places_of(line: Integers, piles: int, rank: int) -> int:
    places = (1 << piles) - 1
    for plane in range(_SUIT_PLANES, _PLANES):
        places &= line[piles, plane] ^ (rank >> plane - _SUIT_PLANES & 1) - 1
    return places


@inlined
def _targets(line: Integers, piles: int, leap: int) -> int:
    other_suit = other_rank = 0
    for plane in range(_SUIT_PLANES):
        other_suit |= line[piles, plane] ^ line[piles, plane] >> leap
    for plane in range(_SUIT_PLANES, _PLANES):
        other_rank |= line[piles, plane] ^ line[piles, plane] >> leap
    return ~(other_suit & other_rank) & (1 << piles) - 1 >> leap


@inlined
def _list_moves(line: Integers, piles: int) -> None:
    line[piles, _NEAR_MOVES] = _targets(line, piles, _NEAR)
    line[piles, _FAR_MOVES] = _targets(line, piles, _FAR)


@inlined
def _choose(table: Table, piles: int, saved: int, player: Player) -> tuple[int, int]:
    near, far = table.line[piles, _NEAR_MOVES], table.line[piles, _FAR_MOVES]
    if player.sweeps:
        others = ~_places_of(table.line, piles, saved)
        if (near | far) & others:
            near, far = near & others, far & others
        if near & others >> _NEAR | far & others >> _FAR:
            near, far = near & others >> _NEAR, far & others >> _FAR
    targets, habit = near | far, fraction(table.luck)
    if habit < player.from_start:
        target = trailing_zeros(targets)
    elif habit < player.from_start + player.from_end:
        target = 63 - leading_zeros(targets)
    else:
        onwards = targets & -1 << below(piles, table.luck)
        target = trailing_zeros(onwards if onwards else targets)
    if near >> target & 1 and (not far >> target & 1 or below(2, table.luck)):
        return target, _NEAR
    return target, _FAR


@inlined
def _move(line: Integers, piles: int, target: int, leap: int) -> None:
    line[piles, _NEAR_MOVES if leap == _NEAR else _FAR_MOVES] ^= 1 << target
    ahead = (1 << target + leap) - 1
    for plane in range(_PLANES):
        bits = line[piles, plane]
        bits ^= (bits ^ bits >> leap) & 1 << target
        line[piles - 1, plane] = bits & ahead | bits >> 1 & ~ahead
    _list_moves(line, piles - 1)
