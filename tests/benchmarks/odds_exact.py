"""Exact values of Golf for a player who cannot see the stock's order, to measure the odds by.

It sweeps every table that can be left, for every multiset of ranks that can be left in the stock.
"""

from itertools import product
from math import prod

import numpy as np
from numba import njit

from aiar_desktop import DRAW
from aiar_desktop.engine.cards import RANKS

NEVER = 99


def stops(position):
    """The positions in which a run from here can stop, to draw."""
    plays = (move for move in position.legal_moves if move is not DRAW)
    return [position, *(stop for move in plays for stop in stops(position.play(move)))]


def exact_scores(start, positions):
    """For each of some positions that follow from `start`, the score to expect after each move."""
    drawing = scores_of_drawing(start, [stop for each in positions for stop in stops(each)])
    return [
        {
            move: drawing[each] if move is DRAW else max(map(drawing.get, stops(each.play(move))))
            for move in each.legal_moves
        }
        for each in positions
    ]


def scores_of_drawing(start, positions):
    rules, heights = start.rules, np.array([*map(len, start.columns)])
    strides = np.array([prod(heights[:at] + 1) for at in range(len(heights) + 1)])
    ranks = np.zeros((len(heights), rules.column_height + 2), np.intp)
    for row, column in zip(ranks, start.columns, strict=True):
        row[1 : len(column) + 1] = [card.rank for card in column]
    fits = np.zeros((len(RANKS) + 1,) * 2, bool)
    fits[1:, 1:] = [[rules.fits(one, other) for other in RANKS] for one in RANKS]
    stocks = np.array(sorted(product(*(range(n + 1) for n in _counts(start))), key=sum))
    numbers = {stock: at for at, stock in enumerate(map(tuple, stocks.tolist()))}
    sizes = stocks.sum(axis=1)
    asked = sorted(
        {(strides[:-1] @ [*map(len, each.columns)], numbers[_counts(each)]) for each in positions}
    )
    drawable = (fits[:, 1:] & (stocks[-1] > 0)).any(axis=1)
    fewest = _fewest_draws(ranks, strides, fits, drawable, start.top.rank)
    layers = np.maximum(0, len(start.stock) + 1 - fewest)
    firsts = sizes.searchsorted(np.arange(sizes[-1] + 2))
    # The worth of a clear with each stock, and of an ending with each number of cards left.
    won = rules.table_size + sizes
    lost = rules.table_size - np.arange(heights.sum() + 1)
    shape = (ranks, strides, fits, layers, firsts)
    found = _sweep(*shape, *_draws(stocks), won.astype(np.float32), lost, np.array(asked))
    values = dict(zip(asked, found.tolist(), strict=True))
    return {
        each: values[strides[:-1] @ [*map(len, each.columns)], numbers[_counts(each)]]
        for each in positions
    }


def _counts(position):
    return tuple(sum(card.rank == rank for card in position.stock) for rank in RANKS)


def _draws(stocks):
    """Each draw's stock before and after, and its chance; and where a size and rank begin."""
    sizes, digits = stocks.sum(axis=1), np.cumprod([1, *(stocks[-1, :-1] + 1)])
    codes = stocks @ digits
    before, rank = np.nonzero(stocks)
    order = np.lexsort((rank, sizes[before]))
    before, rank = before[order], rank[order]
    after = codes.argsort()[codes[before] - digits[rank]]
    kinds = sizes[before] * len(RANKS) + rank
    begins = kinds.searchsorted(np.arange((sizes[-1] + 1) * len(RANKS) + 1))
    chance = (stocks[before, rank] / sizes[before]).astype(np.float32)
    return before.astype(np.uint32), after.astype(np.uint32), chance, begins.astype(np.uint32)


@njit(cache=True)
def _fewest_draws(ranks, strides, fits, drawable, top):
    """At least so many draws come before each table. Larger stocks need not be swept there."""
    columns, tables = len(ranks), strides[-1]
    by_top = np.full((tables, len(fits)), NEVER, np.int8)
    by_top[-1, top] = 0
    fewest = np.empty(tables, np.intp)
    for table in range(tables - 1, -1, -1):
        fewest[table] = by_top[table].min()
        for column in range(columns):
            rank = ranks[column, table % strides[column + 1] // strides[column]]
            if rank:
                draws = fewest[table] + 1 if drawable[rank] else NEVER
                for other in range(len(fits)):
                    if fits[rank, other]:
                        draws = min(draws, by_top[table, other])
                after = table - strides[column]
                by_top[after, rank] = min(by_top[after, rank], draws)
    return fewest


@njit(cache=True, fastmath=True, inline="always")
def _raise(values, others, count):
    for at in range(count):
        values[at] = max(values[at], others[at])


@njit(cache=True, fastmath=True)
def _sweep(ranks, strides, fits, layers, firsts, before, after, chance, begins, won, lost, asked):
    """From the empty table up. A value is kept only until the table with one more card needs it."""
    columns, offsets = len(ranks), np.cumsum(strides) - strides
    kept = np.zeros((offsets[-1], len(won)), np.float32)
    playing, drawing = np.zeros((len(fits), len(won)), np.float32), won.copy()
    found, answered = np.zeros(len(asked)), 0
    for table in range(strides[-1]):
        count = firsts[layers[table]]
        if not count:
            continue
        heights, slots = table % strides[1:] // strides[:-1], offsets[:-1] + table % strides[:-1]
        playing[:, :count] = 0
        for column in range(columns):
            for top in range(len(fits)):
                if fits[ranks[column, heights[column]], top]:
                    _raise(playing[top], kept[slots[column]], count)
        if table:
            drawing[:count] = 0
            drawing[0] = lost[heights.sum()]
            for kind in range(layers[table] * (len(fits) - 1)):
                best = playing[kind % (len(fits) - 1) + 1]
                for at in range(begins[kind], begins[kind + 1]):
                    drawing[before[at]] += chance[at] * max(drawing[after[at]], best[after[at]])
        for column in range(columns):
            top = ranks[column, heights[column] + 1]
            if top:
                kept[slots[column], :count] = 0
                _raise(kept[slots[column]], playing[top], count)
                _raise(kept[slots[column]], drawing, count)
        while answered < len(asked) and asked[answered, 0] == table:
            found[answered] = drawing[asked[answered, 1]]
            answered += 1
    return found
