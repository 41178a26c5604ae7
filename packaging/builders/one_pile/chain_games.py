"""Easy and Medium for games that are one chain. Picking among shuffles gives neither."""

from collections.abc import Iterator
from itertools import pairwise
from typing import cast

from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import PileRules
from aiar_desktop.levels.catalogue import Catalogue
from aiar_desktop.levels.grade import opening_outlooks
from aiar_desktop.levels.level import Level
from aiar_desktop.solver.answers import Outlook
from builders.one_pile.annealing import Stage, annealed
from builders.one_pile.counting import MIDDLING
from builders.one_pile.fast_players import AIMLESS, FastPlayer
from builders.one_pile.patterns import excess
from builders.one_pile.players import LOOSE, MODEL, TAKE_BACKS
from builders.one_pile.shuffles import any_shuffle
from builders.one_pile.standards import Standard

# Players with few take-backs reward a deal in which a wrong turn wins too, or soon shows itself.
_BRISK = FastPlayer(float(LOOSE.whim), take_backs=60, for_undoing=0.3)
_STUBBORN = _BRISK._replace(keeps_opening=True)
_IMPATIENT = (*[_STUBBORN, _BRISK] * 3, _STUBBORN._replace(whim=AIMLESS), _BRISK)

_LOOSE = FastPlayer(float(LOOSE.whim), TAKE_BACKS, for_undoing=0.2)
_LOOSE_AND_STUBBORN = _LOOSE._replace(keeps_opening=True)
_LOOKING = (FastPlayer(float(LOOSE.whim), tries=6), FastPlayer(MODEL.whim))
_MIXED = (*[_LOOSE] * 5, _LOOSE_AND_STUBBORN, *_LOOKING)
_FROM_ANY_OPENING = (*[_LOOSE_AND_STUBBORN, _LOOSE] * 3, *_LOOKING)

_HOT = Stage(_IMPATIENT, games=100, swaps=8_000, for_a_pattern=0.02)
"""With so few games the cards move freely, while the ways through the deal tend to stay open."""
_COOL = Stage(_IMPATIENT, games=400, swaps=10_000, enough=0.7, for_a_pattern=0.02)
_FINE = Stage(_FROM_ANY_OPENING, games=1600, swaps=10_000, enough=0.75)
_WIDENING = Stage(
    (*[_STUBBORN] * 7, _STUBBORN._replace(whim=AIMLESS)),
    games=700,
    swaps=20_000,
    enough=0.62,
    for_a_pattern=0.02,
)
"""Makes more of the openings win."""
_POLISH = _FINE._replace(
    players=(*_FROM_ANY_OPENING[:3], _LOOKING[1], *_FROM_ANY_OPENING[4:]), for_three_alike=0.1
)
_MIDDLING = Stage(_MIXED, games=400, swaps=20_000, enough=0.33)
_NUDGE, _MOST_NUDGES = _MIDDLING._replace(games=120, swaps=60, enough=1), 60
_MIDDLING_WINS, _NEAR = (0.81, 0.72, 0.63, 0.54, 0.45), 0.05
_ON_STEP = Standard((7, 20), forgiven=0.45, one_way=0.2, annealed=True)
_PROMISING = 0.45
_MOST_SHARED = 0.45
"""Of its pairs of touching ranks, with the deal that it grew from. Two shuffles share a fifth."""
_WIDE = 9
"""Winning openings that need no widening."""


def forgiving_deals(rules: PileRules, dice: Dice, edition: int) -> Iterator[PilePosition]:
    """Grown from a good deal of an earlier edition, which is quicker than from a shuffle."""
    earlier = Catalogue(rules, Level.EASY, edition)
    parent = deal = cast("PilePosition", earlier[dice.below(len(earlier))].deal)
    if excess(parent) > 1 or _is_narrow(parent):
        return
    while _shared(deal, parent) > _MOST_SHARED:
        deal = annealed(deal, _HOT, dice)[0]
    deal, score = annealed(deal, _COOL, dice)
    if score >= _PROMISING:
        grown = forgiving_again(deal, dice)
        yield from (each for each in grown if _shared(each, parent) <= _MOST_SHARED)


def forgiving_again(deal: PilePosition, dice: Dice) -> Iterator[PilePosition]:
    deal = annealed(deal, _FINE, dice)[0]
    if _is_narrow(deal):
        yield annealed(annealed(deal, _WIDENING, dice)[0], _FINE, dice)[0]
    yield deal


def polished(deal: PilePosition, dice: Dice) -> PilePosition:
    """A little kinder to a player who looks ahead, and with no three of a rank together."""
    return annealed(deal, _POLISH, dice)[0]


def middling_deals(rules: PileRules, dice: Dice) -> Iterator[PilePosition]:
    yield from middling_again(any_shuffle(rules, dice), dice)


def middling_again(deal: PilePosition, dice: Dice) -> Iterator[PilePosition]:
    yield annealed(deal, _MIDDLING, dice)[0]


def middling_on_step(rules: PileRules, index: int, dice: Dice) -> PilePosition:
    """A shuffle that was made easier until the middling player wins as often as its step asks."""
    wanted = _MIDDLING_WINS[index % len(_MIDDLING_WINS)]
    while True:
        deal, wins = any_shuffle(rules, dice), 0.0
        for _ in range(_MOST_NUDGES):
            deal = annealed(deal, _NUDGE, dice)[0]
            if (wins := MIDDLING.win_rate(deal, 60, dice)) >= wanted - _NEAR:
                wins = MIDDLING.win_rate(deal, 300, dice)
                if wins >= wanted - _NEAR:
                    break
        if abs(wins - wanted) <= _NEAR and _ON_STEP.is_met(deal, dice):
            return deal


def _is_narrow(deal: PilePosition) -> bool:
    return deal.top is None and opening_outlooks(deal).count(Outlook.WINNABLE) < _WIDE


def _shared(deal: PilePosition, other: PilePosition) -> float:
    own, theirs = (
        [(back.rank, front.rank) for column in each.columns for back, front in pairwise(column)]
        for each in (deal, other)
    )
    return sum(pair in theirs for pair in own) / len(own)
