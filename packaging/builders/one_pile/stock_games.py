"""Easy and Medium for games with a stock, built against players who cannot see what is hidden."""

from collections.abc import Iterator
from statistics import fmean

from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import PileRules
from builders.one_pile.appearance import looks_shuffled
from builders.one_pile.bit_table import BitTable
from builders.one_pile.players import LOOKING_PLAYERS
from builders.one_pile.shuffles import any_shuffle, with_two_cards_swapped

_STEPS = 600
_GAMES = 4
"""For each player, at each step."""


def deals_with_margin(rules: PileRules, dice: Dice, enough: float) -> Iterator[PilePosition]:
    """Swap cards of a shuffle until the players' mean margin is `enough`.

    Building stops there, so that a careless game can still be lost.
    """
    deal = any_shuffle(rules, dice)
    margin = _mean_margin(deal, dice)
    for _ in range(_STEPS):
        altered = with_two_cards_swapped(deal, dice)
        if looks_shuffled(altered) and _mean_margin(altered, dice) >= margin:
            # Measured afresh, or one lucky result would bar all further progress.
            deal, margin = altered, _mean_margin(altered, dice)
            if margin >= enough:
                break
    yield deal


def _mean_margin(deal: PilePosition, dice: Dice) -> float:
    table = BitTable(deal)
    games = [player for player in LOOKING_PLAYERS.values() for _ in range(_GAMES)]
    return fmean([player.margin(table, dice) for player in games])
