"""Which deals of a catalogue a player meets first."""

from statistics import fmean
from typing import cast

from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.one_pile.position import PilePosition
from aiar_desktop.levels.catalogue import Catalogue
from aiar_desktop.levels.grade import opening_verdicts
from aiar_desktop.levels.one_pile.bit_table import BitTable
from aiar_desktop.levels.one_pile.players import LOOKING_PLAYERS, LOOSE, win_rate

_FIRST_DEALS = 10
_GAMES = 8


def gentlest_bases(catalogue: Catalogue) -> list[int]:
    gentleness = [_gentleness(cast("PilePosition", base.deal)) for base in catalogue]
    return sorted(range(len(catalogue)), key=gentleness.__getitem__, reverse=True)[:_FIRST_DEALS]


def _gentleness(deal: PilePosition) -> tuple[float, float]:
    """How often the players win, by the share of openings that can; then how far they get."""
    dice, table = Dice("gentlest"), BitTable(deal)
    margins = [each.margin(table, dice) for each in LOOKING_PLAYERS.values() for _ in range(_GAMES)]
    wins = fmean(margin >= 0 for margin in margins)
    if deal.rules.is_one_chain:
        wins += win_rate(LOOSE, deal, 3 * _GAMES, dice)
        wins *= wins and fmean(map(bool, opening_verdicts(deal)))
    return wins, fmean(margins)
