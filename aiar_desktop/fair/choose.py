"""The registry of advisers. Each is imported, with numpy, only when it is first asked."""

from functools import cache
from pkgutil import resolve_name
from threading import Lock
from typing import NamedTuple

from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.fair.answers import Adviser, Counsel, Odds
from aiar_desktop.fair.knowledge import Knowledge
from aiar_desktop.solver.answers import Checkpoint, carry_on


class _Entry(NamedTuple):
    adviser: str
    """As `module:name`, within this package. The class takes the rules."""
    scores: bool = True
    """Whether every prospect has a score, by which a game can be split into choices and luck."""


_REGISTRY = {
    "golf": _Entry("one_pile.adviser:PileAdviser"),
    "peaks": _Entry("one_pile.adviser:PileAdviser"),
    "calculation": _Entry("calculation.adviser:CalculationAdviser", scores=False),
}
"""By `Rules.solver`."""

_MOST_KEPT = 200
_kept: dict[Knowledge, Counsel] = {}
"""A game's hints, its review and its appraisal ask about the same positions."""
_keeping = Lock()


def has_odds(rules: Rules) -> bool:
    return rules.solver in _REGISTRY


def expects_scores(rules: Rules) -> bool:
    return has_odds(rules) and _REGISTRY[rules.solver].scores


@cache
def adviser_for(rules: Rules) -> Adviser:
    adviser: Adviser = resolve_name(f"{__package__}.{_REGISTRY[rules.solver].adviser}")(rules)
    return adviser


def counsel_on(known: Knowledge, checkpoint: Checkpoint = carry_on) -> Counsel:
    if not known.legal_moves:
        return Counsel(len(known.unseen))
    if (counsel := _kept.get(known)) is None:
        adviser = adviser_for(known.rules)
        found = adviser.odds(known, checkpoint)
        counsel = Counsel(len(known.unseen), found, adviser.why_best(known, found))
        with _keeping:
            _kept[known] = counsel
            if len(_kept) > _MOST_KEPT:
                del _kept[next(iter(_kept))]
    return counsel


def odds(position: Position) -> Odds:
    """What each move leads to, on what can be seen. Raises ValueError if there are no odds."""
    rules = position.rules
    if not rules.hides_cards:
        raise ValueError(
            f"{rules.title} has no hidden cards that matter, so it has no odds: solve it instead"
        )
    if not has_odds(rules):
        raise ValueError(f"there are no odds for {rules.title}: solve it instead")
    if not position.legal_moves:
        ending = "it is won" if position.is_won else "no move is left"
        raise ValueError(f"the game is finished: {ending}")
    return adviser_for(rules).odds(Knowledge.of(position))
