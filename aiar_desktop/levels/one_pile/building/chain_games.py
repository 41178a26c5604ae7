"""Easy and Medium for games that are one chain. Picking among shuffles gives neither."""

from collections.abc import Iterator

from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.one_pile.position import PilePosition
from aiar_desktop.engine.one_pile.rules import PileRules
from aiar_desktop.levels.one_pile.building.annealing import Stage, annealed, layered_deal
from aiar_desktop.levels.one_pile.building.fast_players import AIMLESS, FastPlayer
from aiar_desktop.levels.one_pile.building.shuffles import any_shuffle
from aiar_desktop.levels.one_pile.players import LOOSE, MODEL, RESTARTER, TAKE_BACKS

# Players with few take-backs reward a deal in which a wrong turn wins too, or soon shows itself.
_HASTY = FastPlayer(float(LOOSE.whim), take_backs=30, for_undoing=0.6)
_STUBBORN = _HASTY._replace(keeps_opening=True)
_WANDERING = _STUBBORN._replace(whim=AIMLESS)
_IMPATIENT = (_STUBBORN, _HASTY, _STUBBORN, _HASTY, _WANDERING, _STUBBORN, _HASTY, _WANDERING)

_BRISK = FastPlayer(float(LOOSE.whim), take_backs=60, for_undoing=0.3)
_CHOOSY = (*[_BRISK] * 6, _BRISK._replace(keeps_opening=True), _BRISK._replace(whim=AIMLESS))

_LOOSE = FastPlayer(float(LOOSE.whim), TAKE_BACKS, for_undoing=0.2)
_MIXED = (
    *[_LOOSE] * 5,
    _LOOSE._replace(keeps_opening=True),
    FastPlayer(float(LOOSE.whim), tries=RESTARTER.tries),
    FastPlayer(MODEL.whim),
)

_FROM_LAYERS = Stage(_IMPATIENT, games=600, swaps=90_000, enough=0.5)
_FROM_A_SHUFFLE = Stage(_CHOOSY, games=400, swaps=60_000, enough=0.6)
_FINE = Stage(_MIXED, games=1600, swaps=20_000, enough=0.75)
_MIDDLING = Stage(_MIXED, games=400, swaps=20_000, enough=0.33)
_PROMISING = 0.8
"""Runs differ widely. One that falls short of this share of its aim is given up."""


def forgiving_deals(rules: PileRules, dice: Dice) -> Iterator[PilePosition]:
    """From layers, nearly every opening wins. From a shuffle fewer do, but less must be undone."""
    from_layers = [(layered_deal, _FROM_LAYERS)] * rules.pile_starts_empty
    start, stage = dice.choice([*from_layers, (any_shuffle, _FROM_A_SHUFFLE)])
    deal, score = annealed(start(rules, dice), stage, dice)
    if score >= _PROMISING * stage.enough:
        yield annealed(deal, _FINE, dice)[0]


def middling_deals(rules: PileRules, dice: Dice) -> Iterator[PilePosition]:
    yield annealed(any_shuffle(rules, dice), _MIDDLING, dice)[0]
