"""Proofs from the ranks that play must pass through.

Any two ranks part the ring into two sides, and play gets from one side to the other only by a
card of those two ranks: a *gate*.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.coach.census import Census, Ranks
from aiar_desktop.games.one_pile.coach.neighbours import Demand, cannot_be_last, counted_too
from aiar_desktop.games.one_pile.coach.reasons import Reason, Why
from aiar_desktop.games.one_pile.coach.words import (
    all_of,
    all_ranks,
    any_rank,
    group,
    just_played,
    range_of,
    remark,
    the,
)
from aiar_desktop.solver.coach import Remark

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


def split(census: Census, cut: Cut) -> Iterator[Reason]:
    if not cut.gates:
        text = Phrase(
            "No {gates} is left on the table, so nothing links {group} to the other cards.",
            gates=any_rank(cut.ranks),
            group=group(cut.far) if census.unseen else cut.smaller_side,
        )
        notes = [*counted_too(census, ())]
        if census.top.rank in cut.ranks:
            top = just_played(census.top)
            notes.append(Phrase("And {top} can lead to only one of the two groups.", top=top))
        yield Reason(Why.SPLIT, (remark(text, *notes),), 10 + cut.gaps + len(notes))


def walled_in(census: Census) -> Iterator[Reason]:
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


def _wall(census: Census, low: int, high: int) -> Reason:
    gates, beyond = census.cards((low, high)), census.between(high, low)
    name, effort = any_rank((low, high), gates), 8 + 3 * len(gates)
    if len(beyond) == 1:
        text = Phrase(
            "Every {gates} that is left is covered by one of the {ranks}, "
            "and those have nothing else to be played on.",
            gates=name,
            ranks=all_ranks(census.cards(beyond)),
        )
        return Reason(Why.BURIED, (remark(text),), effort)
    text = Phrase(
        "Play can never leave the ranks {ranks}. The only way out is by {gates}, "
        "and each one not yet played is covered by a card from outside those ranks.",
        ranks=range_of(census.between(low, high)),
        gates=name,
    )
    return Reason(Why.WALLED, (remark(text),), effort)


def too_many_crossings(census: Census, cut: Cut) -> Iterator[Reason]:
    """A column goes from side to side more often than there are gates."""
    for column in census.columns:
        if 1 < len(cut.gates) < len(column):
            turns = _turns([card for card in column if card not in cut.gates], cut.far, False)
            if len(turns) > len(cut.gates):
                limit = Phrase(
                    "Each crossing between {group} and the other cards uses up one {gates}, "
                    "and only {count} are left.",
                    group=cut.smaller_side,
                    gates=any_rank(cut.ranks, cut.gates),
                    count=len(cut.gates),
                )
                need = Phrase(
                    "But one column alone takes {count} crossings. "
                    "After {top}, play must reach {cards}, in that order.",
                    count=len(turns),
                    top=just_played(census.top),
                    cards=all_of([*map(the, turns)]),
                )
                effort = 14 + cut.gaps + 5 * len(turns)
                yield Reason(Why.ONE_WAY, (remark(limit), remark(need)), effort)


def too_many_exits(census: Census, demand: Demand) -> Iterator[Reason]:
    """Only a base that no card needs can lead out of a demand's ranks, and there is just one."""
    if demand.spare != 1 or len(demand.span) > _WIDEST_LEFT:
        return
    inside, there = census.cards(demand.span), census.top.rank in demand.span
    can_end = any(column[0] in demand.cards for column in census.columns)
    for column in census.columns:
        turns = _turns(column, inside, there)
        if len(turns) + there >= (4 if can_end else 3):
            stops = [just_played(census.top)] * there + [*map(the, turns)]
            steps = _one_exit(census, demand), *_second_exit(demand, stops)
            yield Reason(Why.ONE_WAY, steps, demand.effort + 6 * len(steps) + 6)


def _one_exit(census: Census, demand: Demand) -> Remark:
    need = Phrase(
        "Each {ranks} needs its own {bases} to be played on. That takes {needed} out of {count}.",
        ranks=any_rank(demand.span[1::2], demand.cards),
        bases=demand.base_name,
        needed=len(demand.cards),
        count=len(demand.bases),
    )
    once = Phrase(
        "Only the spare one can lead out of the ranks {span}, so play leaves them just once.",
        span=range_of(demand.span),
    )
    return remark(need, *counted_too(census, demand.bases), once)


def _second_exit(demand: Demand, stops: list[Phrase]) -> Iterator[Remark]:
    """The stops lie inside the demand's ranks and outside them, by turns."""
    names = dict(zip(("first", "second", "third", "fourth"), stops, strict=False))
    names["span"] = range_of(demand.span)
    if len(stops) > 3:
        twice = Phrase(
            "But one column makes play leave {span} twice. Some time after {first} it must "
            "go out to {second}, then back to {third}, and out again to {fourth}.",
            **names,
        )
        yield remark(twice)
        return
    once = Phrase(
        "One column makes play leave {span} and come back. Some time after {first} it must "
        "go out to {second}, and then back to {third}.",
        **names,
    )
    spent = Phrase(
        "With the spare one gone, every {bases} is needed to play another card on.",
        bases=demand.base_name,
    )
    yield from (remark(once), remark(spent, cannot_be_last(demand.cards)))


def _turns(column: Sequence[Card], side: list[Card], there: bool) -> list[Card]:
    """From the front, the cards for which play must change sides."""
    turns = []
    for card in reversed(column):
        if (card in side) != there:
            turns.append(card)
            there = not there
    return turns
