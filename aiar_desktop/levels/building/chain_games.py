"""Easy and Medium for games that are one chain. Picking among shuffles gives neither."""

from collections.abc import Iterator

from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.building.annealing import Stage, annealed, layered_deal
from aiar_desktop.levels.building.fast_players import AIMLESS, FastPlayer
from aiar_desktop.levels.building.shuffles import any_shuffle
from aiar_desktop.levels.players import LOOSE, MODEL, RESTARTER, STEADY, TAKE_BACKS

# Players with few take-backs reward a deal in which a wrong turn wins too, or soon shows itself.
_HASTY = FastPlayer(float(LOOSE.whim), take_backs=30, for_undoing=0.6)
_STUBBORN = _HASTY._replace(keeps_opening=True)
_WANDERING = _STUBBORN._replace(whim=AIMLESS)
_IMPATIENT = (_STUBBORN, _HASTY, _STUBBORN, _HASTY, _WANDERING, _STUBBORN, _HASTY, _WANDERING)

_LOOSE = FastPlayer(float(LOOSE.whim), TAKE_BACKS, for_undoing=0.2)
_MIXED = (
    *(_LOOSE, _LOOSE, _LOOSE, _LOOSE._replace(keeps_opening=True), _LOOSE),
    _LOOSE._replace(whim=STEADY.whim),
    FastPlayer(float(LOOSE.whim), tries=RESTARTER.tries),
    FastPlayer(MODEL.whim),
)

_ROUGH = Stage(_IMPATIENT, games=600, swaps=120_000, enough=0.52)
_FINE = Stage(_MIXED, games=3000, swaps=25_000, enough=0.8)
_MIDDLING = Stage(_MIXED, games=400, swaps=20_000, enough=0.34)
_PROMISING = 0.6
_FINE_STAGES = 3


def forgiving_deals(rules: Rules, dice: Dice) -> Iterator[Position]:
    """Runs differ widely, so only a promising one is refined further."""
    deal, _ = annealed(layered_deal(rules, dice), _ROUGH, dice)
    for _ in range(_FINE_STAGES):
        deal, score = annealed(deal, _FINE, dice)
        if score < _PROMISING:
            return
        yield deal


def middling_deals(rules: Rules, dice: Dice) -> Iterator[Position]:
    yield annealed(any_shuffle(rules, dice), _MIDDLING, dice)[0]
