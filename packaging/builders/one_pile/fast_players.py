"""Simulated players as compiled loops, for games without a stock.

Annealing one deal takes millions of games, which Python cannot play in a day. These players only
steer the annealing, and no reported figure comes from them.
"""

from typing import NamedTuple, Self

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from aiar_desktop.engine.cards import DECK, RANKS
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.position import PilePosition
from builders.compiling import Integers, Luck, compiled, fraction, inlined
from builders.one_pile.places import coverings, fitting_places, ranks_of

AIMLESS = 1e6
"""So much whim that nothing else counts."""


class FastPlayer(NamedTuple):
    whim: float
    take_backs: int = 0
    """If it has none, it looks three cards ahead instead."""
    for_undoing: float = 0.0
    """What a win is docked if it needs every take-back."""
    tries: int = 1
    """For one that looks ahead. When stuck it goes back a random way, and tries again."""
    keeps_opening: bool = False
    """Whether it must keep to an opening chosen at random, so that every opening comes to win."""


class Table(NamedTuple):
    """A deal, and the working space for playing it."""

    ranks: Integers
    heights: Integers
    flips: Integers
    """For each place, what changes among the free places when its card is played."""
    fitting: Integers
    """For each rank, the places whose cards fit on it. The last entry is for the first move."""
    free: int
    """The places that are free at the start."""
    plenty: Integers
    line: Integers
    untried: Integers
    luck: Luck

    @classmethod
    def of(cls, deal: PilePosition, dice: Dice) -> Self:
        flips = 1 << np.arange(deal.cards_left)
        for low, high in coverings(deal):
            flips[high] |= 1 << low
        return cls(
            ranks=np.array(ranks_of(deal)),
            heights=np.array([at + 1 for column in deal.columns for at in range(len(column))]),
            flips=flips,
            fitting=np.array(fitting_places(deal)),
            free=sum(1 << at for at in map(deal.table_cards.index, deal.free_cards)),
            plenty=np.zeros(len(RANKS), np.int64),
            line=np.zeros(len(DECK) + 1, np.int64),
            untried=np.zeros(len(DECK) + 1, np.int64),
            luck=np.array([dice.below(1 << 63)], np.uint64),
        )


@inlined
def favourite(table: Table, places: int, whim: float) -> int:
    best: int = trailing_zeros(places)
    if places & places - 1:
        best_liking = -1.0
        while places:
            place = trailing_zeros(places)
            places &= places - 1
            liking = table.heights[place] + table.plenty[table.ranks[place]]
            liking += whim * fraction(table.luck)
            if liking > best_liking:
                best, best_liking = place, liking
    return best


@inlined
def _run(table: Table, place: int, free: int) -> int:
    """How many cards can follow this one, up to three. Clearing the table counts as three."""
    ranks, flips, fitting = table.ranks, table.flips, table.fitting
    free ^= flips[place]
    firsts, run = free & fitting[ranks[place]], 0 if free else 3
    while firsts and run < 3:
        first = trailing_zeros(firsts)
        firsts &= firsts - 1
        then = free ^ flips[first]
        seconds, run = then & fitting[ranks[first]], max(run, 1) if then else 3
        while seconds and run < 3:
            second = trailing_zeros(seconds)
            seconds &= seconds - 1
            last = then ^ flips[second]
            run = 3 if not last or last & fitting[ranks[second]] else 2
    return run


@inlined
def _longest_runs(table: Table, places: int, free: int) -> int:
    if not places & places - 1:
        return places
    kept, longest = 0, 0
    while places:
        place = trailing_zeros(places)
        places &= places - 1
        run = _run(table, place, free)
        if run > longest:
            kept, longest = 0, run
        if run == longest:
            kept |= 1 << place
    return kept


@inlined
def _loss(table: Table, deepest: int) -> float:
    share = deepest / len(table.ranks)
    return 0.25 * share * share * share


@compiled
def _undoing(table: Table, free: int, openings: int, player: FastPlayer) -> float:
    """Takes one card back when stuck. A win is worth more for each take-back not needed."""
    depth, deepest, take_backs = 0, 0, player.take_backs
    table.untried[0] = openings
    while free:
        if table.untried[depth]:
            place = favourite(table, table.untried[depth], player.whim if depth else AIMLESS)
            table.untried[depth] ^= 1 << place
            table.line[depth] = place
            table.plenty[table.ranks[place]] -= 1
            free ^= table.flips[place]
            depth += 1
            deepest = max(deepest, depth)
            table.untried[depth] = free & table.fitting[table.ranks[place]]
        elif depth and take_backs:
            depth, take_backs = depth - 1, take_backs - 1
            table.plenty[table.ranks[table.line[depth]]] += 1
            free ^= table.flips[table.line[depth]]
        else:
            return _loss(table, deepest)
    return 1 - player.for_undoing * (1 - take_backs / player.take_backs)


@compiled
def _looking(table: Table, free: int, openings: int, player: FastPlayer) -> float:
    depth, deepest, tried = 0, 0, 1
    while free:
        places = free & table.fitting[table.ranks[table.line[depth - 1]]] if depth else openings
        if places:
            place = favourite(table, _longest_runs(table, places, free), player.whim)
            table.line[depth] = place
            table.plenty[table.ranks[place]] -= 1
            free ^= table.flips[place]
            depth += 1
            deepest = max(deepest, depth)
        elif tried < player.tries:
            tried += 1
            back_to = int(fraction(table.luck) * depth)
            while depth > back_to:
                depth -= 1
                table.plenty[table.ranks[table.line[depth]]] += 1
                free ^= table.flips[table.line[depth]]
        else:
            return _loss(table, deepest)
    return 1 - 0.4 * (tried - 1) / player.tries


@compiled
def result(table: Table, player: FastPlayer, seed: int) -> float:
    """What one game is worth, from 0 to 1. A loss is worth more the further it got."""
    table.luck[0] = seed * 0x2545F4914F6CDD1D
    table.luck[0] ^= table.luck[0] >> np.uint64(29)
    table.plenty.fill(0)
    for rank in table.ranks:
        table.plenty[rank] += 1
    openings = table.free & table.fitting[-1]
    if openings and player.keeps_opening:
        openings = 1 << favourite(table, openings, AIMLESS)
    if player.take_backs:
        return _undoing(table, table.free, openings, player)
    return _looking(table, table.free, openings, player)
