"""Altering a deal a card at a time, towards the result that its players are to have."""

from math import log
from typing import Final, NamedTuple

import numpy as np

from aiar_desktop.engine.cards import DECK
from aiar_desktop.games.accordion.position import LEAPS
from builders.accordion.players import PLAYERS, Table, below, fewest_piles, set_out
from builders.compiling import Integers, compiled

# Limits that keep a deal looking shuffled. Nine shuffles in ten are within them all.
_LONGEST_FLUSH: Final = 4
_MOST_ON_OWN_SUIT: Final = 18
_MOST_ON_OWN_RANK: Final = 6
_ROW: Final = 13
_MOST_OF_A_SUIT_IN_A_ROW: Final = 8

_LOSS: Final = np.array([0, 0, *(round(log(piles) + 0.3, 3) for piles in range(2, len(DECK) + 1))])
"""By the piles left. It still tells deals apart while no game is won."""
_TAKE_BACKS: Final = 20
"""So few that a wrong turn must often win too."""
_BATCHES: Final = (16, 16, 32, 64, 128)
_GAMES: Final = sum(_BATCHES)
_DOUBT: Final = 0.5
"""About the spread of one game's loss."""
_HEAT: Final = 0.015


class Aim(NamedTuple):
    loss: float
    """The players' mean, at which to stop."""
    games: int
    """The most to spend."""
    openings: int = 2 * len(DECK)
    """The most first moves. With few, the moves open up one another, and so lead the way."""


@compiled
def looks_dealt(cards: Integers) -> bool:
    on_suit = on_rank = flush = in_row = 0
    for place in range(len(cards)):
        suit, before = cards[place] & 3, cards[place - 1] if place else -1
        flush = flush + 1 if before & 3 == suit else 1
        on_suit += flush > 1
        on_rank += before >> 2 == cards[place] >> 2
        in_row += 1 << 8 * suit  # a byte for each suit
        if place >= _ROW:
            in_row -= 1 << 8 * (cards[place - _ROW] & 3)
        if flush > _LONGEST_FLUSH or in_row >> 8 * suit & 255 > _MOST_OF_A_SUIT_IN_A_ROW:
            return False
    return on_suit <= _MOST_ON_OWN_SUIT and on_rank <= _MOST_ON_OWN_RANK


@compiled
def anneal(table: Table, kept: Integers, aim: Aim) -> None:
    """`kept` starts as a copy of the table's cards, and ends as the new deal."""
    while _opening_moves(kept) > aim.openings:
        _alter(table, kept, _opening_moves(kept))
        _copy(table.cards, kept)
    loss, games = _mean_loss(table, _GAMES), 0
    way = 1 if aim.loss < loss else -1
    while games < aim.games and way * loss > way * aim.loss:
        _alter(table, kept, aim.openings)
        limit = way * loss + _HEAT * (1 - games / aim.games)
        total, played = 0.0, 0
        for batch in _BATCHES:
            total += way * _mean_loss(table, batch) * batch
            played += batch
            if total / played > limit + (_DOUBT / np.sqrt(played) if played < _GAMES else 0):
                break
        else:
            _copy(table.cards, kept)
            # The games that chose a deal flatter it.
            loss, games = _mean_loss(table, _GAMES), games + _GAMES
        games += played
        if not below(20, table.luck):  # nor may one lucky measure hold a deal in place
            _copy(kept, table.cards)
            loss, games = (loss + _mean_loss(table, _GAMES // 2)) / 2, games + _GAMES // 2


@compiled
def _mean_loss(table: Table, games: int) -> float:
    saved, total = set_out(table), 0.0
    for game in range(games):
        total += _LOSS[fewest_piles(table, saved, PLAYERS[game % len(PLAYERS)], _TAKE_BACKS)]
    return total / games


@compiled
def _alter(table: Table, kept: Integers, openings: int) -> None:
    """Swap two cards of the kept deal, or slide one to another place."""
    cards = table.cards
    while True:
        _copy(kept, cards)
        one, other = below(len(cards), table.luck), below(len(cards), table.luck)
        if one == other:
            continue
        step = other - one if below(2, table.luck) else 1 if one < other else -1
        for place in range(one, other, step):
            cards[place], cards[place + step] = cards[place + step], cards[place]
        if looks_dealt(cards) and _opening_moves(cards) <= openings:
            return


@compiled
def _opening_moves(cards: Integers) -> int:
    moves = 0
    for leap in LEAPS:
        for place in range(leap, len(cards)):
            differences = cards[place] ^ cards[place - leap]
            moves += differences & 3 == 0 or differences >> 2 == 0
    return moves


@compiled
def _copy(cards: Integers, to: Integers) -> None:
    for place in range(len(cards)):
        to[place] = cards[place]
