"""A game's odds. They are imported, with numpy, only when they are first asked for."""

from functools import cache
from threading import Lock

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules, load
from aiar_desktop.engine.seen import Seen
from aiar_desktop.odds.answers import Estimate, Estimator, Odds

_MOST_KEPT = 200
_kept: dict[Seen, Estimate] = {}
"""A game's hints, its review and its appraisal ask about the same positions."""
_keeping = Lock()


def has_odds(rules: Rules) -> bool:
    return bool(rules.parts.odds)


@cache
def estimator_for(rules: Rules) -> Estimator:
    estimator: Estimator = load(rules.parts.odds)(rules)
    return estimator


def estimate_on(seen: Seen, checkpoint: Checkpoint = carry_on) -> Estimate:
    if not seen.legal_moves:
        return Estimate(len(seen.unseen))
    if (estimate := _kept.get(seen)) is None:
        estimator = estimator_for(seen.rules)
        found = estimator.odds(seen, checkpoint)
        estimate = Estimate(len(seen.unseen), found, estimator.why_best(seen, found))
        with _keeping:
            _kept[seen] = estimate
            if len(_kept) > _MOST_KEPT:
                del _kept[next(iter(_kept))]
    return estimate


def odds(position: Position) -> Odds:
    """What each move leads to, on what can be seen. Raises ValueError if there are no odds."""
    rules = position.rules
    if not has_odds(rules):
        raise ValueError(
            f"{rules.title} has no hidden cards that matter, so it has no odds: solve it instead"
        )
    if not position.legal_moves:
        ending = "it is won" if position.is_won else "no move is left"
        raise ValueError(f"the game is finished: {ending}")
    return estimator_for(rules).odds(Seen.at(position))
