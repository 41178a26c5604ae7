"""Which deals of a catalogue a player meets first."""

from itertools import pairwise
from statistics import fmean
from typing import cast

from aiar_desktop.engine.cards import RANKS, cards_of
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.levels.catalogue import BaseDeal, Catalogue
from aiar_desktop.levels.grade import opening_outlooks
from aiar_desktop.levels.level import Level
from builders.one_pile.bit_table import BitTable
from builders.one_pile.players import LOOKING_PLAYERS, LOOSE, one_way_wins, win_rate

_FIRST_DEALS = 10
_GAMES = 8
_MOST_ALIKE = 0.7
_MOST_ONE_WAY_WINS = 0.05


def gentlest_bases(catalogue: Catalogue) -> list[int]:
    """Easy's first deals of a game without a stock must also differ, and need some turning."""
    deals = [cast("PilePosition", base.deal) for base in catalogue]
    order = sorted(range(len(deals)), key=lambda index: _gentleness(deals[index]), reverse=True)
    if not (catalogue.level is Level.EASY and deals[0].rules.is_one_chain):
        return order[:_FIRST_DEALS]
    chosen: list[int] = []
    for index in order:
        if (
            len(chosen) < _FIRST_DEALS
            and all(likeness(catalogue[index], catalogue[each]) <= _MOST_ALIKE for each in chosen)
            and one_way_wins(deals[index]) <= _MOST_ONE_WAY_WINS
        ):
            chosen.append(index)
    return chosen


def likeness(one: BaseDeal, other: BaseDeal) -> float:
    """The share of moves at which their winning lines go the same way, or else opposite ways."""
    same = fmean(a == b for a, b in zip(_rises(one), _rises(other), strict=True))
    return max(same, 1 - same)


def _rises(base: BaseDeal) -> list[bool]:
    ranks = [card.rank for move in base.line for card in cards_of(move)]
    return [(after - before) % len(RANKS) == 1 for before, after in pairwise(ranks)]


def _gentleness(deal: PilePosition) -> tuple[float, float]:
    """How often the players win, by the share of openings that can; then how far they get."""
    dice, table = Dice("gentlest"), BitTable(deal)
    margins = [each.margin(table, dice) for each in LOOKING_PLAYERS.values() for _ in range(_GAMES)]
    wins = fmean(margin >= 0 for margin in margins)
    if deal.rules.is_one_chain:
        wins += win_rate(LOOSE, deal, 3 * _GAMES, dice)
        wins *= wins and fmean(map(bool, opening_outlooks(deal)))
    return wins, fmean(margins)
