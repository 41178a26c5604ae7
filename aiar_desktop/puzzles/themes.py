"""What a puzzle is about, going by the coach's reason for its wrong moves."""

from collections.abc import Sequence
from enum import StrEnum

from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.one_pile.position import PilePosition
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.solver.one_pile.analysis.reasons import Why, reason_lost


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
    **dict.fromkeys((Why.STRANDED, Why.OUTNUMBERED, Why.SPLIT, Why.COUNTS), Theme.STRANDED),
    **dict.fromkeys((Why.BURIED, Why.NEVER_FREE, Why.BLOCKED), Theme.BURIED),
}


def theme_of(position: PilePosition, line: Sequence[Move]) -> str:
    """For a position that only `line[0]` wins. Empty if no wrong move has a proof with a theme."""
    wrong = (position.play(move) for move in position.legal_moves if move != line[0])
    theme = next(filter(None, (THEME_OF.get(reason_lost(each).why) for each in wrong)), "")
    # Going one way strands a rank, and the win goes the other way for just one card.
    back = position.replay(line[:2]).top
    turns = position.top and back and back.rank == position.top.rank
    return Theme.TURNING if turns and theme == Theme.STRANDED else theme
