"""Proofs from the rule that each card needs a neighbour of its own to be played on."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.coach.census import GAP, Census, Ranks
from aiar_desktop.games.one_pile.coach.reasons import Fault, Why
from aiar_desktop.games.one_pile.coach.words import (
    Naming,
    all_ranks,
    any_rank,
    counted,
    just_played,
    named,
)

_MOST_RANKS = 3
_NOTE_EFFORT = 4


class Demand(NamedTuple):
    """The cards of one rank, or of a few that lie two apart, and what they could be played on."""

    cards: list[Card]
    bases: list[Card]
    """Face up, the pile's card included."""
    unseen: int
    """How many more bases lie face down."""
    base_ranks: Ranks
    span: Ranks
    """The ranks of both, in order."""

    @property
    def spare(self) -> int:
        return len(self.bases) + self.unseen - len(self.cards)

    @property
    def effort(self) -> int:
        return 2 * len(self.span) + len(self.cards) + len(self.bases)

    @property
    def base_name(self) -> Phrase:
        return any_rank(self.base_ranks, self.bases)

    @property
    def need(self) -> Phrase:
        if not self.cards[1:]:
            card, bases = named(self.cards[0]), self.base_name
            return Phrase(
                "The {card} must come straight after one {bases}.", card=card, bases=bases
            )
        return Phrase(
            "You have {cards} left, and each must come straight after its own {bases}.",
            cards=counted(self.cards),
            bases=self.base_name,
        )


def demands(census: Census) -> Iterator[Demand]:
    """Those with at most one base to spare."""
    counts = [len(cards) for cards in census.of_rank]
    supply = counts.copy()
    for card in (census.top, *census.unseen):
        supply[card.rank] += 1
    for span in _spans(census.ring):
        needed, base_ranks = [counts[rank] for rank in span[1::2]], span[::2]
        if all(needed) and sum(supply[rank] for rank in base_ranks) <= sum(needed) + 1:
            bases = census.cards(base_ranks) + [census.top] * (census.top.rank in base_ranks)
            unseen = sum(card.rank in base_ranks for card in census.unseen)
            yield Demand(census.cards(span[1::2]), bases, unseen, base_ranks, span)


@cache
def _spans(ring: Ranks) -> list[Ranks]:
    sizes = range(3, 2 * _MOST_RANKS + 2, 2)
    spans = ((ring * 2)[at : at + size] for size in sizes for at in range(len(ring)))
    return [span for span in spans if GAP not in span[1:-1]]


def counting(census: Census, claim: Phrase, bases: Sequence[Card], unseen: int = 0) -> Phrase:
    """The claim as a sentence, which says what it counts beside the cards face up on the table."""
    top = just_played(census.top)
    if census.top in bases and unseen:
        return Phrase("{claim}, counting {top} and those face down.", claim=claim, top=top)
    if unseen:
        return Phrase("{claim}, counting those face down.", claim=claim)
    if census.top in bases:
        claim = Phrase("{claim}, counting {top}", claim=claim, top=top)
    if census.unseen:
        return Phrase("{claim}, and none is face down.", claim=claim)
    return Phrase("{claim}.", claim=claim)


def none_free(census: Census) -> Phrase:
    ranks, top = census.beside(census.top.rank), just_played(census.top)
    wanted = any_rank(ranks, census.cards(ranks))
    return Phrase("Then no {ranks} is free to go on {top}.", ranks=wanted, top=top)


def too_few(census: Census, demand: Demand) -> Iterator[Fault]:
    notes = []
    if not demand.spare and census.top in demand.bases:
        if not set(demand.cards).isdisjoint(census.playable):
            return
        # The next move, often a forced draw, covers the pile's card before it can be of use.
        demand = demand._replace(bases=[card for card in demand.bases if card != census.top])
        unused = Phrase(
            "No free {ranks} can go on {top}.",
            ranks=any_rank(demand.span[1::2]),
            top=just_played(census.top),
        )
        notes.append(unused)
    cards, bases, count = demand.cards, demand.base_name, len(demand.bases) + demand.unseen
    if demand.spare >= 0 or (not count and len(demand.span) > 3):
        return
    if notes:
        bases = Phrase("other {bases}", bases=bases)
    if count:
        claim = (
            Phrase("That leaves too few of those: only {count}", count=count)
            if notes
            else Phrase("But there are too few of those: only {count}", count=count)
        )
        few = counting(census, claim, demand.bases, demand.unseen)
        sentences = [demand.need, *notes, Naming(few, demand.bases or cards)]
    else:
        claim = (
            Phrase(
                "The {ranks} are stranded: no {bases} is left", ranks=all_ranks(cards), bases=bases
            )
            if cards[1:]
            else Phrase(
                "The {card} is stranded: no {bases} is left", card=named(cards[0]), bases=bases
            )
        )
        sentences = [*notes, counting(census, claim, ())]
    why = Why.OUTNUMBERED if count else Why.STRANDED
    yield Fault(why, sentences, demand.effort + _NOTE_EFFORT * len(notes))


def buried(census: Census) -> Iterator[Fault]:
    """A card whose every neighbour lies beneath it, but for one on the pile that it cannot use."""
    unseen = {card.rank for card in census.unseen}
    for column in census.columns:
        for height, card in enumerate(column[1:], 1):
            ranks = census.beside(card.rank)
            bases = census.cards(ranks)
            beneath = bases and unseen.isdisjoint(ranks) and set(bases) <= set(column[:height])
            if not beneath or card in census.playable:
                continue
            name = any_rank(ranks, bases)
            if census.top.rank in ranks:
                top = just_played(census.top)
                notes = [
                    Phrase("The {card} is not free to go on {top}.", card=named(card), top=top)
                ]
                claim = Phrase("And it covers every other {bases} that is left", bases=name)
            else:
                notes = []
                claim = Phrase(
                    "The {card} can never be played: it covers every {bases} that is left",
                    card=named(card),
                    bases=name,
                )
            sentences = [*notes, counting(census, claim, bases)]
            yield Fault(Why.BURIED, sentences, 8 + _NOTE_EFFORT * len(notes))
