"""The kinds of mistake: those that have a proof, and those that a rule of thumb warns of."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.solver.coach import NO_ORDER, Coach


class Why(StrEnum):
    """The values are stored with the player's games."""

    STRANDED = "stranded"
    BURIED = "buried"
    OUTNUMBERED = "outnumbered"
    SPLIT = "split"
    WALLED = "walled"
    LAST_CARD = "last-card"
    ONE_WAY = "one-way"
    RUNS_OUT = "runs-out"
    DIG = "dig"
    EVEN = "even"
    NARROW = "narrow"
    OPENING = "opening"
    NO_ORDER = NO_ORDER
    # These are no longer given, but stored games have them.
    COUNTS = "counts"
    NEVER_FREE = "never-free"
    BLOCKED = "blocked"
    RIVALS = "rivals"
    TOO_COSTLY = "too-costly"


KINDS: dict[str, Phrase] = {
    Why.STRANDED: Phrase("Stranded rank"),
    Why.BURIED: Phrase("Buried neighbour"),
    Why.OUTNUMBERED: Phrase("Too few neighbours"),
    Why.SPLIT: Phrase("Split ranks"),
    Why.WALLED: Phrase("No way out"),
    Why.LAST_CARD: Phrase("Must come last"),
    Why.ONE_WAY: Phrase("No way back"),
    Why.RUNS_OUT: Phrase("Quick dead end"),
    Why.DIG: Phrase("Dug too late"),
    Why.EVEN: Phrase("Spent a scarce rank"),
    Why.NARROW: Phrase("Too few ways on"),
    Why.OPENING: Phrase("Weak opening"),
    Why.COUNTS: Phrase("Uneven ranks"),
    Why.NEVER_FREE: Phrase("Card out of reach"),
    Why.BLOCKED: Phrase("Blocked columns"),
    Why.RIVALS: Phrase("One card or the other"),
    Why.TOO_COSTLY: Phrase("Card too costly"),
    Why.NO_ORDER: Coach.kinds[NO_ORDER],
}


class Fault(NamedTuple):
    """A proof that the cards, as they lie, cannot all be played."""

    why: Why
    sentences: Sequence[Phrase]
    effort: int
    """An estimate of the seconds that a player needs to confirm it."""
