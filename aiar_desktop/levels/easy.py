"""Building Easy deals. Picking among shuffles does not give one that a person would call easy."""

from math import log
from statistics import fmean

from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.decoys import Walk
from aiar_desktop.levels.drafts import first_draft
from aiar_desktop.levels.looks import looks_shuffled
from aiar_desktop.levels.players import PLAYERS, play_out
from aiar_desktop.levels.shuffles import any_shuffle, with_two_cards_swapped
from aiar_desktop.levels.sketch import Sketch

_STEPS = 150_000
_WARMTH = 0.17
"""How much worse a draft may be and still be taken, at first; it falls to an eighth of that."""
_SLACK = 0.7
_TURN_ONE_IN = 12

_GOLF_STEPS = 600
_GOLF_GAMES = 4
"""For each player, at each step."""
_GOLF_MARGIN = 3
"""Stock to spare. Building stops there, so that a careless game can still be lost."""


def easy_chain(rules: Rules, dice: Dice) -> Position:
    """Anneal a draft until its decoys are few, harmless, or plain dead ends."""
    draft = first_draft(rules, dice, _TURN_ONE_IN)
    walk = Walk(draft)
    walk.go()
    for step in range(_STEPS):
        if dice.below(6):
            altered = draft.with_cards_swapped(walk.quiet_decoys, dice)
        elif rerouted := draft.with_chain_rerouted(dice):
            altered = rerouted
        else:
            continue
        allowance = -_WARMTH * (1 - step / _STEPS * 7 / 8) * log(1 - dice.fraction())
        trial = Walk(altered)
        if (
            trial.go(walk.strayings, allowance + _SLACK)
            and trial.strayings[-1] <= walk.strayings[-1] + allowance
        ):
            draft, walk = altered, trial
    return draft.deal()


def easy_golf(rules: Rules, dice: Dice) -> Position:
    """Swap cards of a shuffle until players who cannot see the stock win with some to spare."""
    deal = any_shuffle(rules, dice)
    margin = _mean_margin(deal, dice)
    for _ in range(_GOLF_STEPS):
        altered = with_two_cards_swapped(deal, dice)
        if looks_shuffled(altered) and _mean_margin(altered, dice) >= margin:
            # Measured afresh, or one lucky result would bar all further progress.
            deal, margin = altered, _mean_margin(altered, dice)
            if margin >= _GOLF_MARGIN:
                break
    return deal


def _mean_margin(deal: Position, dice: Dice) -> float:
    sketch = Sketch(deal)
    games = [player for player in PLAYERS.values() for _ in range(_GOLF_GAMES)]
    return fmean([play_out(player, sketch, dice) for player in games])
