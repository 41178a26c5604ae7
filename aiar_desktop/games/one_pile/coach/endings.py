"""Proofs from cards that must come last. For tables with nothing face down."""

from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.coach.census import Census
from aiar_desktop.games.one_pile.coach.crossings import Cut
from aiar_desktop.games.one_pile.coach.neighbours import Demand, cannot_be_last, counted_too
from aiar_desktop.games.one_pile.coach.reasons import Reason, Why
from aiar_desktop.games.one_pile.coach.words import (
    all_ranks,
    any_rank,
    group,
    just_played,
    named,
    remark,
)
from aiar_desktop.solver.coach import Remark

_MOST_NAMED = 8
"""If more cards than this must come last, it may be plainer to say that the others go first."""


class Ending(NamedTuple):
    why: Why
    step: Remark
    late: list[Card]
    """Once one of these is played, no other card can be."""
    last: list[Card]
    """The last card is one of these. Empty if the step speaks of the cards that go first."""
    effort: int


def endings(census: Census, demands: Iterable[Demand], cuts: Iterable[Cut]) -> list[Ending]:
    return [
        *(_all_needed(census, demand) for demand in demands if not demand.spare),
        *(_one_gate(cut) for cut in cuts if len(cut.gates) == 1),
    ]


def _all_needed(census: Census, demand: Demand) -> Ending:
    if len(demand.cards) == 1:
        text = Phrase(
            "Just one {bases} is left for the {card} to be played on, and none to follow it. "
            "So those two must be the last cards.",
            bases=demand.base_name,
            card=named(demand.cards[0]),
        )
    else:
        text = Phrase(
            "The {count} {ranks} each need their own {bases}, and just {count} are left. "
            "None is spare to lead to another rank, so these cards must come last.",
            count=len(demand.cards),
            ranks=all_ranks(demand.cards),
            bases=demand.base_name,
        )
    step = remark(text, *counted_too(census, demand.bases))
    return Ending(Why.LAST_CARD, step, demand.cards + demand.bases, demand.cards, demand.effort + 4)


def _one_gate(cut: Cut) -> Ending:
    gate, ranks, last = named(cut.gates[0]), any_rank(cut.ranks), cut.far
    if len(cut.far) <= max(_MOST_NAMED, len(cut.near)):
        text = Phrase(
            "The {gate} is the only {ranks} left, so it is the only way to {group}. "
            "There is no way back, so these cards must come last.",
            gate=gate,
            ranks=ranks,
            group=group(cut.far),
        )
    else:
        last = []
        text = Phrase(
            "The {gate} is the only {ranks} left, so it is the only way out of {group}. "
            "There is no way back, so they must go before it and before all other cards.",
            gate=gate,
            ranks=ranks,
            group=group(cut.near),
        )
    return Ending(Why.ONE_WAY, remark(text), cut.gates + cut.far, last, 16 + cut.gaps)


def impossible_endings(census: Census, found: list[Ending]) -> Iterator[Reason]:
    for ending in found:
        if clash := _clash(census, ending):
            yield Reason(ending.why, (ending.step, remark(clash)), ending.effort + 5)
    for one, other in combinations(found, 2):
        if one.last and other.last and set(one.late).isdisjoint(other.late):
            second = remark(other.step.text, Phrase("But the game has only one end."))
            yield Reason(Why.LAST_CARD, (one.step, second), one.effort + other.effort)


def _clash(census: Census, ending: Ending) -> Phrase | None:
    if census.top in ending.late:
        for card in reversed(census.table):
            if card not in ending.late:
                return Phrase(
                    "But those last cards begin with {top}, and the {card} is still on the table.",
                    top=just_played(census.top),
                    card=named(card),
                )
    for column in census.columns:
        for lower, upper in pairwise(column):
            if upper in ending.late and lower not in ending.late:
                return Phrase(
                    "The {lower} must then go before the {upper}, but is covered by it.",
                    lower=named(lower),
                    upper=named(upper),
                )
    deepest = {column[0] for column in census.columns}
    if ending.why is Why.LAST_CARD and deepest.isdisjoint(ending.last):
        return cannot_be_last(ending.last)
    return None
