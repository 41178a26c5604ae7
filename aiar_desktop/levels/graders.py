"""The registry of families that can count a deal's traps. Each is imported only when asked."""

from pkgutil import resolve_name

from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.grade import Grader

_REGISTRY = dict.fromkeys(("chain", "golf", "peaks"), "one_pile.traps:grade")
"""By `Rules.solver`, as `module:name` within this package."""


def grader_for(rules: Rules) -> Grader | None:
    name = _REGISTRY.get(rules.solver)
    return resolve_name(f"{__package__}.{name}") if name else None
