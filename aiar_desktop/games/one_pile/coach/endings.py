"""Proofs from cards that must come last. For tables with nothing face down."""

from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.coach.census import Census
from aiar_desktop.games.one_pile.coach.crossings import Cut
from aiar_desktop.games.one_pile.coach.neighbours import Demand, counting
from aiar_desktop.games.one_pile.coach.reasons import Fault, Why
from aiar_desktop.games.one_pile.coach.words import (
    Naming,
    any_rank,
    counted,
    group,
    just_played,
    named,
    plurals,
    the_ranks,
)

_MOST_NAMED = 8
"""If more cards than this must come last, it may be plainer to say that the others go first."""


class Ending(NamedTuple):
    why: Why
    sentences: list[Phrase]
    late: list[Card]
    """Once one of these is played, no other card can be."""
    last: list[Card]
    """The last card is one of these. Empty if the sentences speak of the cards that go first."""
    effort: int


def endings(census: Census, demands: Iterable[Demand], cuts: Iterable[Cut]) -> list[Ending]:
    return [
        *(_all_needed(census, demand) for demand in demands if not demand.spare),
        *(_one_gate(cut) for cut in cuts if len(cut.gates) == 1),
    ]


def _all_needed(census: Census, demand: Demand) -> Ending:
    late, bases = demand.cards + demand.bases, demand.base_name
    if len(demand.cards) == 1:
        card = named(demand.cards[0])
        claim = Phrase("Just one {bases} is left for the {card}", bases=bases, card=card)
        so = Phrase("Nothing could follow the {card} then, so those two must come last.", card=card)
        sentences = [counting(census, claim, demand.bases), Naming(so, late)]
    else:
        claim = Phrase("For that you have just {cards}", cards=counted(demand.bases))
        each = Phrase(
            "So each {bases} must be followed by one {ranks}.",
            bases=bases,
            ranks=any_rank(demand.span[1::2], demand.cards),
        )
        so = Phrase("These cards then lead only to each other, so they must come last.")
        sentences = [demand.need, counting(census, claim, demand.bases), each, Naming(so, late)]
    return Ending(Why.LAST_CARD, sentences, late, demand.cards, demand.effort + 4)


def _one_gate(cut: Cut) -> Ending:
    only = Phrase(
        "The {gate} is the only {ranks} left.", gate=named(cut.gates[0]), ranks=any_rank(cut.ranks)
    )
    last = cut.far if len(cut.far) <= max(_MOST_NAMED, len(cut.near)) else []
    side, gates = group(last or cut.near), plurals(cut.ranks, cut.gates)
    link = Phrase("Only {gates} link {group} to the other cards.", gates=gates, group=side)
    if last:
        so = Phrase("Once you reach {group}, you cannot get back: they must come last.", group=side)
    else:
        so = Phrase("Once you leave {group}, you cannot get back: they must go first.", group=side)
    return Ending(Why.ONE_WAY, [link, only, so], cut.gates + cut.far, last, 16 + cut.gaps)


def impossible_endings(census: Census, found: list[Ending]) -> Iterator[Fault]:
    for ending in found:
        if clash := _clash(census, ending):
            yield Fault(ending.why, [*ending.sentences, *clash], ending.effort + 5)
    for one, other in combinations(found, 2):
        if one.last and other.last and set(one.late).isdisjoint(other.late):
            end = Naming(Phrase("But a game has only one end."), one.last + other.last)
            sentences = [*one.sentences, *other.sentences, end]
            yield Fault(Why.LAST_CARD, sentences, one.effort + other.effort)


def _clash(census: Census, ending: Ending) -> list[Phrase]:
    if census.top in ending.late:
        for card in reversed(census.table):
            if card not in ending.late:
                text = Phrase(
                    "But those last cards begin with {top}, and the {card} is still on the table.",
                    top=just_played(census.top),
                    card=named(card),
                )
                return [text]
    for column in census.columns:
        for lower, upper in pairwise(column):
            if upper in ending.late and lower not in ending.late:
                text = Phrase(
                    "But the {upper} cannot wait until then: it covers the {lower}.",
                    lower=named(lower),
                    upper=named(upper),
                )
                return [text]
    deepest = {column[0] for column in census.columns}
    if ending.why is Why.LAST_CARD and deepest.isdisjoint(ending.last):
        end = Phrase("So the game would have to end with {cards}.", cards=the_ranks(ending.last))
        if ending.last[1:]:
            return [end, Naming(Phrase("But each of them covers another card."), ending.last)]
        return [end, Naming(Phrase("But it covers another card."), ending.last)]
    return []
