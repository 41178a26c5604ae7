"""Proofs from the ranks that play must pass through.

Any two ranks part the ring into two sides, and play gets from one side to the other only by a
card of those two ranks: a *gate*.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from aiar_desktop.engine.card_names import rank_name
from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.coach.census import Census, Ranks
from aiar_desktop.games.one_pile.coach.neighbours import Demand, counting
from aiar_desktop.games.one_pile.coach.reasons import Fault, Why
from aiar_desktop.games.one_pile.coach.words import (
    Naming,
    all_of,
    all_ranks,
    any_rank,
    counted,
    group,
    just_played,
    plurals,
    range_of,
    the,
)

_MOST_GATES = 3
_WIDEST_LEFT = 5
"""In ranks. To count the ways out of more takes over a minute."""


class Cut(NamedTuple):
    ranks: Ranks
    gates: list[Card]
    near: list[Card]
    """The cards on the pile's side."""
    far: list[Card]
    gaps: int
    """Empty ranks on the smaller side. A cut that fits it closely is the plainest."""

    @property
    def smaller_side(self) -> Phrase:
        return group(min(self.far, self.near, key=len))


def cuts(census: Census) -> Iterator[Cut]:
    """Those with few gates and cards on both sides. All gates and far cards lie face up."""
    top, unseen = census.top.rank, {card.rank for card in census.unseen}
    scarce = [rank for rank in census.ring if len(census.of_rank[rank]) <= _MOST_GATES]
    for ranks in combinations(scarce, 2):
        gates = census.cards(ranks)
        if len(gates) > (0 if top in ranks else _MOST_GATES):
            continue
        near, far = census.between(*ranks), census.between(*ranks[::-1])
        if top in far:
            near, far = far, near
        if unseen and (top in ranks or not unseen.issubset(near)):
            continue
        sides = census.cards(near), census.cards(far)
        if all(sides):
            smaller = near if len(sides[0]) < len(sides[1]) else far
            yield Cut(ranks, gates, *sides, sum(not census.of_rank[rank] for rank in smaller))


def split(census: Census, cut: Cut) -> Iterator[Fault]:
    if not cut.gates:
        gone = Phrase("No {gates} is left on the table", gates=any_rank(cut.ranks))
        apart = group(cut.far) if census.unseen else cut.smaller_side
        sentences = [
            counting(census, gone, ()),
            Phrase("So nothing links {group} to the other cards.", group=apart),
        ]
        if census.top.rank in cut.ranks:
            either = Phrase(
                "From {top} you can go on to {group} or to the other cards, but never to both.",
                top=just_played(census.top),
                group=apart,
            )
            sentences.append(either)
        yield Fault(Why.SPLIT, sentences, 8 + cut.gaps + len(sentences))


def walled_in(census: Census) -> Iterator[Fault]:
    """Widens the ranks that play can reach, until every gate lies under a card beyond them."""
    inside = {census.top.rank}
    ends = list(census.beside(census.top.rank))
    while len(inside) < len(census.ring) - 2:
        for way, rank in enumerate(ends):
            covers = map(census.on_top_of, census.of_rank[rank])
            if any(all(card.rank in inside for card in each) for each in covers):
                inside.add(rank)
                ends[way] = census.beside(rank)[way]
                break
        else:
            if len(inside) > 1 and census.cards(ends):
                yield _wall(census, *ends)
            return


def _wall(census: Census, low: int, high: int) -> Fault:
    gates, beyond = census.cards((low, high)), census.between(high, low)
    name, effort = any_rank((low, high), gates), 8 + 3 * len(gates)
    if len(beyond) == 1:
        ranks = all_ranks(census.cards(beyond))
        sentences = [
            Phrase("Every {gates} left is covered by one of the {ranks}.", gates=name, ranks=ranks),
            Naming(Phrase("And those have nothing else to be played on."), census.cards(beyond)),
        ]
        return Fault(Why.BURIED, sentences, effort)
    inside, ways = range_of(census.between(low, high)), plurals((low, high), gates)
    stuck = Phrase("You are stuck among {ranks}: only {gates} lead out.", ranks=inside, gates=ways)
    under = Phrase(
        "But each {gates} lies under a card that is not among {ranks}, so you cannot free it.",
        gates=name,
        ranks=inside,
    )
    covers = (card for gate in gates for card in census.on_top_of(gate) if card.rank in beyond)
    return Fault(Why.WALLED, [stuck, Naming(under, covers)], effort)


def too_many_crossings(census: Census, cut: Cut) -> Iterator[Fault]:
    """A column goes from side to side more often than there are gates."""
    for column in census.columns:
        if 1 < len(cut.gates) < len(column):
            turns = _turns([card for card in column if card not in cut.gates], cut.far, False)
            if len(turns) > len(cut.gates):
                limit = Phrase(
                    "Each crossing between {group} and the other cards uses up one {gates}.",
                    group=cut.smaller_side,
                    gates=any_rank(cut.ranks, cut.gates),
                )
                left = Naming(Phrase("Only {count} are left.", count=len(cut.gates)), cut.gates)
                need = Phrase(
                    "But one column takes {count} crossings: from {top} to its {cards}.",
                    count=len(turns),
                    top=just_played(census.top),
                    cards=Naming(all_of([rank_name(card.rank) for card in turns]), turns),
                )
                yield Fault(Why.ONE_WAY, [limit, left, need], 14 + cut.gaps + 5 * len(turns))


def too_many_exits(census: Census, demand: Demand) -> Iterator[Fault]:
    """Only a base that no card needs can lead out of a demand's ranks, and there is just one."""
    if demand.spare != 1 or len(demand.span) > _WIDEST_LEFT:
        return
    inside, there = census.cards(demand.span), census.top.rank in demand.span
    for column in census.columns:
        turns = _turns(column, inside, there)
        if len(turns) + there >= 4:
            stops = [just_played(census.top)] * there + [*map(the, turns)]
            claim = Phrase("For that you have just {cards}", cards=counted(demand.bases))
            once = Phrase(
                "All but one of those must be followed by a card of rank {ranks}. "
                "So play can leave the ranks {span} only once.",
                ranks=any_rank(demand.span[1::2]),
                span=range_of(demand.span),
            )
            twice = Phrase(
                "One column makes you leave twice: from {first} to {second}, "
                "and from {third} to {fourth}.",
                **dict(zip(("first", "second", "third", "fourth"), stops, strict=False)),
            )
            spare = counting(census, claim, demand.bases)
            sentences = [demand.need, spare, Naming(once, inside), twice]
            yield Fault(Why.ONE_WAY, sentences, demand.effort + 18)


def _turns(column: Sequence[Card], side: list[Card], there: bool) -> list[Card]:
    """From the front, the cards for which play must change sides."""
    turns = []
    for card in reversed(column):
        if (card in side) != there:
            turns.append(card)
            there = not there
    return turns
