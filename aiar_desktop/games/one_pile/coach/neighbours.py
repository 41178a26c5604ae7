"""Proofs from the rule that each card needs a neighbour of its own to be played on."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.coach.census import GAP, Census, Ranks
from aiar_desktop.games.one_pile.coach.reasons import Reason, Why
from aiar_desktop.games.one_pile.coach.words import (
    all_ranks,
    any_rank,
    just_played,
    named,
    remark,
    the_ranks,
)

_MOST_RANKS = 3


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


def counted_too(census: Census, bases: Sequence[Card], unseen: int = 0) -> Iterator[Phrase]:
    """What a count of bases says of the cards that are not face up on the table."""
    if census.top in bases:
        yield Phrase("That counts {top}.", top=just_played(census.top))
    if unseen:
        yield Phrase("That counts those still face down.")
    elif census.unseen:
        yield Phrase("None is face down, for the rest have been played.")


def cannot_be_last(cards: Sequence[Card]) -> Phrase:
    return Phrase(
        "So the game would have to end with {cards}. But each of them covers another card, "
        "which the last card cannot do.",
        cards=the_ranks(cards),
    )


def too_few(census: Census, demand: Demand) -> Iterator[Reason]:
    cards, bases, count = demand.cards, demand.base_name, len(demand.bases) + demand.unseen
    if demand.spare >= 0 or (not count and len(demand.span) > 3):
        return
    if count:
        text = Phrase(
            "The {needed} {ranks} each need their own {bases} to be played on, "
            "but there are too few: only {count}.",
            needed=len(cards),
            ranks=all_ranks(cards),
            bases=bases,
            count=count,
        )
    elif len(cards) > 1:
        text = Phrase(
            "The {ranks} are stranded: no {bases} is left to play them on.",
            ranks=all_ranks(cards),
            bases=bases,
        )
    else:
        text = Phrase(
            "The {card} is stranded: no {bases} is left to play it on.",
            card=named(cards[0]),
            bases=bases,
        )
    step = remark(text, *counted_too(census, demand.bases, demand.unseen))
    yield Reason(Why.OUTNUMBERED if count else Why.STRANDED, (step,), demand.effort)


def buried(census: Census) -> Iterator[Reason]:
    """A card whose every neighbour lies beneath it."""
    elsewhere = {card.rank for card in (census.top, *census.unseen)}
    for column in census.columns:
        for height, card in enumerate(column[1:], 1):
            ranks = census.beside(card.rank)
            bases = census.cards(ranks)
            if bases and elsewhere.isdisjoint(ranks) and set(bases) <= set(column[:height]):
                text = Phrase(
                    "The {card} can never be played: it covers every {bases} that is left.",
                    card=named(card),
                    bases=any_rank(ranks, bases),
                )
                yield Reason(Why.BURIED, (remark(text, *counted_too(census, bases)),), 8)
