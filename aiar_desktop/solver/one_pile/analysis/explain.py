"""A reason for a loss, in a player's words."""

from aiar_desktop.engine.card_names import card_name, either_rank, rank_name
from aiar_desktop.engine.one_pile.rules import PileRules
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.solver.one_pile.analysis.reasons import Reason, Why

KINDS: dict[str, Phrase] = {
    Why.STRANDED: Phrase("Stranded rank"),
    Why.BURIED: Phrase("Buried neighbour"),
    Why.OUTNUMBERED: Phrase("Too few neighbours"),
    Why.SPLIT: Phrase("Split ranks"),
    Why.RUNS_OUT: Phrase("Quick dead end"),
    Why.COUNTS: Phrase("Uneven ranks"),
    Why.NEVER_FREE: Phrase("Card out of reach"),
    Why.BLOCKED: Phrase("Blocked columns"),
    Why.RIVALS: Phrase("One card or the other"),
    Why.TOO_COSTLY: Phrase("Card too costly"),
    Why.NO_ORDER: Phrase("No short reason"),
}


def explain(reason: Reason, rules: PileRules) -> Phrase:
    match reason.why:
        case Why.STRANDED | Why.BURIED | Why.OUTNUMBERED:
            return _lacking_neighbours(reason, rules)
        case Why.SPLIT:
            return Phrase("The ranks have split into two groups with no way between them.")
        case Why.RUNS_OUT:
            return _running_out(reason.count)
        case Why.COUNTS:
            return Phrase(
                "Count the ranks that are left: even if every card were free, "
                "no order would use them all."
            )
        case Why.NEVER_FREE if len(reason.cards) > 1:
            return Phrase(
                "Whatever you play, the {beneath} never comes free: the {card} on it cannot go.",
                card=card_name(reason.cards[0]),
                beneath=card_name(reason.cards[1]),
            )
        case Why.NEVER_FREE:
            card = card_name(reason.cards[0])
            return Phrase("Whatever you play, the {card} stays on the table.", card=card)
        case Why.BLOCKED:
            return _blocked(reason)
        case Why.RIVALS:
            one, other = map(card_name, reason.cards)
            return Phrase(
                "Whatever you play, you can get the {one} or the {other}, but never both.",
                one=one,
                other=other,
            )
        case Why.TOO_COSTLY:
            return Phrase(
                "Every way of playing the {card} uses up ranks that the other cards need.",
                card=card_name(reason.cards[0]),
            )
    return Phrase("No order of the remaining cards clears the table.")


def _running_out(moves: int) -> Phrase:
    if moves > 1:
        return Phrase("At most {count} more moves are possible.", count=moves)
    return Phrase("Only one more move is possible.") if moves else Phrase("No free card fits.")


def _lacking_neighbours(reason: Reason, rules: PileRules) -> Phrase:
    cards = reason.cards[:1] if reason.why is Why.BURIED else reason.cards
    ranks = sorted({card.rank for card in cards})
    if len(ranks) > 1:
        return Phrase(
            "The {one} and {other} need {needed} neighbours between them, and have only {count}.",
            one=rank_name(ranks[0], plural=True),
            other=rank_name(ranks[1], plural=True),
            needed=len(cards),
            count=reason.count,
        )
    names = {
        "rank": rank_name(ranks[0], plural=len(cards) > 1),
        "neighbour": either_rank(rules.neighbours(ranks[0])),
    }
    if reason.why is Why.BURIED:
        return Phrase(
            "Every remaining {neighbour} lies beneath the {rank} that needs one.", **names
        )
    if reason.why is Why.OUTNUMBERED:
        return Phrase("The {rank} each need their own {neighbour}, and too few are left.", **names)
    if len(cards) > 1:
        return Phrase("The {rank} are stranded: no {neighbour} is left.", **names)
    return Phrase("The last {rank} is stranded: no {neighbour} is left.", **names)


def _blocked(reason: Reason) -> Phrase:
    if reason.count > 1:
        return Phrase(
            "Even if every other card were free, these {count} columns block each other.",
            count=reason.count,
        )
    upper, lower = card_name(reason.cards[0]), card_name(reason.cards[-1])
    if len(reason.cards) == 2:
        return Phrase(
            "Even if every other card were free, the {lower} would have to be played before "
            "the {upper} that lies above it.",
            upper=upper,
            lower=lower,
        )
    return Phrase(
        "Even if every other card were free, the ranks that are left could not clear the column "
        "from the {upper} down to the {lower}.",
        upper=upper,
        lower=lower,
    )
