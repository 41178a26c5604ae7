"""What a puzzle is about, going by the coach's reason for its wrong moves."""

from enum import StrEnum

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.solver.analysis.reasons import Why


class Theme(StrEnum):
    STRANDED = "stranded"
    BURIED = "buried"
    TURNING = "turning"


THEME_NAMES = {
    Theme.STRANDED: Phrase("A stranded rank"),
    Theme.BURIED: Phrase("A buried neighbour"),
    Theme.TURNING: Phrase("Turning in time"),
}

THEME_OF = {
    Why.STRANDED: Theme.STRANDED,
    Why.OUTNUMBERED: Theme.STRANDED,
    Why.SPLIT: Theme.STRANDED,
    Why.BURIED: Theme.BURIED,
    Why.NEVER_FREE: Theme.BURIED,
    Why.BLOCKED: Theme.BURIED,
    # The chain has gone on past ranks that it cannot come back for.
    Why.COUNTS: Theme.TURNING,
}
