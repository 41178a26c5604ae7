"""Swap the cards of a game without a stock until several kinds of player do well on it."""

from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aiar_desktop.engine.cards import ACE, RANKS
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.position import PilePosition
from builders.compiling import Integers, Luck, compiled, fraction
from builders.one_pile.appearance import MOST_ON_NEIGHBOURS, MOST_ON_OWN_RANK
from builders.one_pile.fast_players import FastPlayer, Table, result
from builders.one_pile.patterns import count_patterns, limits, room_to_count

_Results = NDArray[np.float64]
_Room = tuple[_Results, _Results, Integers, Luck]
_Players = tuple[FastPlayer, ...]

_SWAPS_PER_SEED = 300
_DOUBT = 0.7
"""A swap is given up once it trails by so many standard errors."""
_MOST_DEAD_OPENINGS = 2
_FOR_A_DEAD_OPENING = 0.003


class Stage(NamedTuple):
    players: _Players
    """They take the games in turn."""
    games: int
    """For each comparison. Their luck is the annealing's heat: the more games, the colder."""
    swaps: int
    enough: float = 1.0
    """The mean result at which it ends early."""
    for_a_pattern: float = 0.1
    """The price of each card too many in a pattern. A low one lets the best cure be found."""
    for_three_alike: float = 0.0
    """The price of three cards of one rank that lie on one another, as in few shuffles."""
    most_on_neighbours: int = MOST_ON_NEIGHBOURS


class _Looks(NamedTuple):
    fits: Integers
    limits: Integers
    counts: Integers


def annealed(deal: PilePosition, stage: Stage, dice: Dice) -> tuple[PilePosition, float]:
    """The deal after this stage, and its players' mean result."""
    rules, cards = deal.rules, deal.table_cards
    table = Table.of(deal, dice)
    fits = [[rules.fits(rank, top) for rank in RANKS] for top in RANKS]
    fits.append([deal.top is None or rules.fits(rank, deal.top.rank) for rank in RANKS])
    room = (np.zeros(stage.games), np.zeros(stage.games), table.ranks.copy(), table.luck.copy())
    looks = _Looks(np.array(fits, np.int64), limits(rules), room_to_count())
    score = _anneal(table, looks, stage, dice.below(1 << 60), room)
    suits = {rank: [card for card in cards if card.rank == rank] for rank in RANKS}
    swapped = [suits[rank + ACE].pop() for rank in table.ranks.tolist()]
    return rules.lay_out([*swapped, *filter(None, [deal.top])]), score


@compiled
def _anneal(table: Table, looks: _Looks, stage: Stage, seed: int, room: _Room) -> float:
    """Both deals of a comparison get the same luck, which changes now and then."""
    results, trial, before, luck = room
    penalty = 0.0
    for swap in range(stage.swaps + 1):
        if swap % _SWAPS_PER_SEED == 0 or swap == stage.swaps:
            seed += stage.games
            penalty = _prepare(table, looks, stage)
            _gain(table, stage.players, seed, trial, results, -np.inf)
            if results.mean() - penalty >= stage.enough or swap == stage.swaps:
                break
        _copy(table.ranks, before)
        _swap(table, luck)
        new_penalty = _prepare(table, looks, stage)
        needed = new_penalty - penalty
        if _gain(table, stage.players, seed, results, trial, needed) >= needed:
            results, trial, penalty = trial, results, new_penalty
        else:
            _copy(before, table.ranks)
    return float(results.mean() - penalty)


@compiled
def _gain(
    table: Table,
    players: _Players,
    seed: int,
    old: _Results,
    new: _Results,
    needed: float,
) -> float:
    """Fills `new`, and gives its mean gain on `old`. Stops once `needed` looks out of reach."""
    total = squares = 0.0
    for game in range(len(new)):
        if game % 5 == 0:
            hope = (total + _DOUBT * sqrt(squares + 0.1)) / game if game else 0.1
            if hope < needed:
                return -np.inf
        new[game] = result(table, players[game % len(players)], seed + game)
        total += new[game] - old[game]
        squares += (new[game] - old[game]) ** 2
    return total / len(new)


@compiled
def _copy(source: Integers, target: Integers) -> None:
    for place, rank in enumerate(source):
        target[place] = rank


@compiled
def _swap(table: Table, luck: Luck) -> None:
    """Two cards, usually at one height; sometimes with all the cards beneath them."""
    ranks, size, height = table.ranks, len(table.ranks), table.heights[-1]
    one, other, way = 0, 0, 0.0
    while ranks[one] == ranks[other]:
        one, other = int(fraction(luck) * size), int(fraction(luck) * size)
        way = fraction(luck)
        if way < 0.8:
            other += one % height - other % height
    for down in range(table.heights[one] if way < 0.3 else 1):
        ranks[one - down], ranks[other - down] = ranks[other - down], ranks[one - down]


@compiled
def _prepare(table: Table, looks: _Looks, stage: Stage) -> float:
    """Works out what fits on what, and gives the penalty for the deal's faults."""
    free, dead, fits = table.free, 0, looks.fits
    table.fitting.fill(0)
    for place, rank in enumerate(table.ranks):
        for top in range(len(fits)):
            table.fitting[top] |= fits[top, rank] << place
    for place, rank in enumerate(table.ranks):
        if (free & table.fitting[-1]) >> place & 1:
            dead += not (free ^ table.flips[place]) & table.fitting[rank]
    faults = _sortedness(table, fits, stage.most_on_neighbours) + max(0, dead - _MOST_DEAD_OPENINGS)
    count_patterns(table.ranks, table.heights[-1], looks.counts)
    excess = 0
    for pattern, most in enumerate(looks.limits):
        excess += max(0, looks.counts[pattern] - most)
    penalty = faults + _FOR_A_DEAD_OPENING * dead + stage.for_a_pattern * excess
    for place, rank in enumerate(table.ranks):
        if table.heights[place] > 2 and rank == table.ranks[place - 1] == table.ranks[place - 2]:
            penalty += stage.for_three_alike
    return penalty


@compiled
def _sortedness(table: Table, fits: Integers, most_on_neighbours: int) -> int:
    """By how many cards the deal fails to look shuffled."""
    on_neighbours = on_own_rank = runs = 0
    linked = False
    for place in range(1, len(table.ranks)):
        rank, lower = table.ranks[place], table.ranks[place - 1]
        stacked = table.heights[place] > 1
        runs += linked and stacked and fits[lower, rank] == 1
        linked = stacked and fits[lower, rank] == 1
        on_neighbours += linked
        on_own_rank += stacked and rank == lower
    too_many = max(0, on_neighbours - most_on_neighbours) + max(0, on_own_rank - MOST_ON_OWN_RANK)
    return runs + too_many
