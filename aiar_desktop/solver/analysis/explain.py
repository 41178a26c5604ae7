"""A reason for a loss, in a player's words."""

from aiar_desktop.engine.card_names import either_rank, rank_name
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.rules import Rules
from aiar_desktop.solver.analysis.reasons import Reason, Why

_NAMES = {
    Why.STRANDED: Phrase("Stranded rank"),
    Why.BURIED: Phrase("Buried neighbour"),
    Why.OUTNUMBERED: Phrase("Too few neighbours"),
    Why.SPLIT: Phrase("Split ranks"),
    Why.RUNS_OUT: Phrase("Quick dead end"),
    Why.NO_ORDER: Phrase("No short reason"),
}


def why_name(why: Why) -> Phrase:
    """Two or three words, for a chart."""
    return _NAMES[why]


def explain(reason: Reason, rules: Rules) -> Phrase:
    match reason.why:
        case Why.SPLIT:
            return Phrase("The ranks have split into two groups with no way between them.")
        case Why.RUNS_OUT if reason.count == 0:
            return Phrase("No free card fits.")
        case Why.RUNS_OUT if reason.count == 1:
            return Phrase("Only one more move is possible.")
        case Why.RUNS_OUT:
            return Phrase("At most {count} more moves are possible.", count=reason.count)
        case Why.NO_ORDER:
            return Phrase("No order of the remaining cards clears the table.")
    several = reason.why is not Why.BURIED and len(reason.cards) > 1
    names = {
        "rank": rank_name(reason.rank, plural=several),
        "neighbour": either_rank(rules.neighbours(reason.rank)),
    }
    if reason.why is Why.BURIED:
        return Phrase(
            "Every remaining {neighbour} lies beneath the {rank} that needs one.", **names
        )
    if reason.why is Why.OUTNUMBERED:
        return Phrase("The {rank} each need their own {neighbour}, and too few are left.", **names)
    if several:
        return Phrase("The {rank} are stranded: no {neighbour} is left.", **names)
    return Phrase("The last {rank} is stranded: no {neighbour} is left.", **names)
